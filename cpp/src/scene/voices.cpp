#include "scene/voices.hpp"

#include "core/fields.hpp"
#include "dsp/framing.hpp"
#include "dsp/levels.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;

// Fine enough to show the pitch, and the colour that the room gives each seat.
constexpr double top_hertz = 4000;
constexpr Index most_shapes = 300, smoothing_frames = 24;

struct Frames {
  Frames(AudioView channel, double rate) {
    const Framing framing = Framing::for_measuring(rate);
    const Field field = power_of(analyse(channel, framing, framing.bins_to(top_hertz, rate)));
    ArrayXXf powers(field.count() * field.lanes(), field.frames());
    for (Index i = 0; i < field.count(); ++i)
      powers.middleRows(i * field.lanes(), field.lanes()) = lanes_of(field, i);
    powers.conservativeResize(field.bins(), Eigen::NoChange);
    power = powers.colwise().sum();
    shapes = ((powers.rowwise() / (power.transpose() + 1e-20f)) + 3e-5f).log();
    shapes.rowwise() -= shapes.colwise().mean().eval();
    for (auto shape : shapes.colwise()) shape.normalize();
  }

  Eigen::MatrixXf shapes;
  ArrayXf power;
};

}  // namespace

Voices::Voices(AudioView tracks, double rate) : rate_(rate) {
  for (Index s = 0; s < tracks.rows(); ++s) {
    const Frames frames({&tracks(s, 0), 1, tracks.cols()}, rate);
    const float loud = 0.02f * level_at(frames.power, 0.98);
    const Index stride = 1 + (frames.power > loud).count() / most_shapes;
    std::vector<Index> kept;
    for (Index t = 0, k = 0; t < frames.power.size(); ++t)
      if (frames.power(t) > loud && k++ % stride == 0) kept.push_back(t);
    shapes_.push_back(frames.shapes(Eigen::placeholders::all, kept));
  }
}

Voices::Voices(ArchiveReader& in, Index sources, double rate) : rate_(rate) {
  const Index bins = Framing::for_measuring(rate).bins_to(top_hertz, rate);
  for (Index s = 0; s < sources; ++s)
    shapes_.push_back(in.matrix(bins, in.whole(0, most_shapes)).cast<float>());
}

void Voices::save(ArchiveWriter& out) const {
  for (const Eigen::MatrixXf& shapes : shapes_) out(shapes.cols(), MatrixXd(shapes.cast<double>()));
}

Audio Voices::share(AudioView channel) const {
  const Frames frames(channel, rate_);
  const auto n = static_cast<Index>(shapes_.size());
  const Index count = frames.power.size(), hop = Framing::for_measuring(rate_).hop;
  const ArrayXf weights = frames.power / (frames.power + 0.05f * frames.power.mean() + 1e-20f);
  ArrayXXf likeness = ArrayXXf::Zero(count, n);
  runtime::parallel_for(n, [&](Index s) {
    if (shapes_[s].cols() > 0)
      likeness.col(s) =
          (frames.shapes.transpose() * shapes_[s]).rowwise().maxCoeff().array() * weights;
  });
  std::vector<Index> owners(count);
  for (Index t = 0; t < count; ++t) {
    const Index start = std::max<Index>(0, t - smoothing_frames);
    likeness.middleRows(start, std::min(count, t + smoothing_frames) - start)
        .colwise()
        .sum()
        .maxCoeff(&owners[t]);
  }
  Audio tracks({n, channel.cols()}, 0.f);
  for (Index t = 0; t < channel.cols(); ++t) {
    const float late = static_cast<float>(t % hop) / static_cast<float>(hop);
    tracks(owners[t / hop], t) += (1 - late) * channel(0, t);
    tracks(owners[t / hop + 1], t) += late * channel(0, t);
  }
  return tracks;
}

}  // namespace unbraid
