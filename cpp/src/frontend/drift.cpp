#include "frontend/drift.hpp"

#include "dsp/correlation.hpp"
#include "frontend/reading.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXcf;
using Eigen::ArrayXd;
using Eigen::ArrayXf;
using Eigen::ArrayXXcf;

constexpr double tau = 6.283185307179586;
// A frame holds most of a room's echo. Frames come in runs, spread over the shared time.
constexpr double longest_frame_seconds = 0.48, top_hertz = 3000;
constexpr Index run_frames = 16, most_runs = 24;
constexpr double most_drift = 4e-4;
// By how many standard deviations the phases must be steadier than chance.
constexpr double least_evidence = 7;

// (frames, bins): the phases of frames that start at these times, to a fraction of a sample.
ArrayXXcf phases_of(const Recorder& recorder, const ArrayXd& starts, double seconds, Index bins) {
  const Recording& recording = recorder.recording;
  const Index size = std::lround(seconds * recording.rate);
  const ArrayXf window = sine_window(size);
  const auto first_of = [&](Index t) {
    return std::clamp<Index>(std::lround(starts(t) * recording.rate), 0, recording.samples - size);
  };
  ArrayXXcf phases(starts.size(), bins);
  for (Index run = 0; run < starts.size(); run += run_frames) {
    const Index count = std::min(run_frames, starts.size() - run), origin = first_of(run);
    const AudioView audio =
        read_checked(recording, origin, first_of(run + count - 1) + size - origin);
    runtime::parallel_for(count, [&](Index k) {
      const Index first = first_of(run + k);
      ArrayXf frame(size);
      for (Index t = 0; t < size; ++t)
        frame(t) = audio(recorder.envelope.loudest_channel, first - origin + t);
      frame /= frame.abs().maxCoeff() + 1e-37f;
      const ArrayXcf spectrum = spectrum_of((frame - frame.mean()) * window, size).head(bins);
      const double early = starts(run + k) * recording.rate - static_cast<double>(first);
      const std::complex<double> step = std::polar(1.0, tau * early / static_cast<double>(size));
      std::complex<double> turn = 1;
      for (Index bin = 0; bin < bins; ++bin, turn *= step)
        phases(run + k, bin) = spectrum(bin) * std::complex<float>(turn) /
                               (std::sqrt(std::norm(spectrum(bin))) + 1e-12f);
    });
  }
  return phases;
}

class CrossPhases {
 public:
  CrossPhases(ArrayXXcf phases, ArrayXd times, double frame_seconds)
      : phases_(std::move(phases)), times_(std::move(times)), frame_seconds_(frame_seconds) {}

  // (groups, bins): the sums over each `group` frames, once this drift is undone.
  ArrayXXcf sums(double drift, Index group) const {
    const ArrayXcf step = (times_ * std::complex<double>(0, tau * drift / frame_seconds_))
                              .exp()
                              .cast<std::complex<float>>();
    ArrayXcf turn = ArrayXcf::Ones(step.size());
    ArrayXXcf result(runtime::ceil_div(step.size(), group), phases_.cols());
    for (Index bin = 0; bin < phases_.cols(); ++bin, turn *= step)
      for (Index g = 0; g < result.rows(); ++g)
        result(g, bin) = (phases_.col(bin) * turn)
                             .segment(g * group, std::min(group, step.size() - g * group))
                             .sum();
    return result;
  }

  // 0 for chance, and more the steadier the phases are within each group.
  double steadiness(double drift, Index group) const {
    return sums(drift, group).abs2().sum() / chance_ - 1;
  }

  // Each stage compares frames further apart, which narrows the peak and so the next search.
  double best_drift(double reach) const {
    double best = 0;
    for (Index group = run_frames, finished = 0;; group *= 3) {
      const double span = times_(std::min(group, times_.size()) - 1) - times_(0);
      const double step = std::min(reach, (finished ? 0.08 : 0.4) / top_hertz / span);
      const auto side = static_cast<Index>(std::ceil(reach / step));
      ArrayXd scores(2 * side + 1);
      runtime::parallel_for(scores.size(), [&](Index k) {
        scores(k) = steadiness(best + static_cast<double>(k - side) * step, group);
      });
      Index k = 0;
      scores.segment(1, 2 * side - 1).maxCoeff(&k);
      const double curve = 2 * scores(k + 1) - scores(k) - scores(k + 2);
      const double fraction = curve > 0 ? (scores(k + 2) - scores(k)) / (2 * curve) : 0;
      best += (static_cast<double>(k + 1 - side) + std::clamp(fraction, -1.0, 1.0)) * step;
      if (finished) return best;
      finished = group >= times_.size();
      reach = std::min(reach, (finished ? 0.5 : 1.5) * step);
    }
  }

  // Each talker is nearer to one recorder, so the clocks' own lag lies amid theirs.
  double lag(double drift) const {
    const Index size = 4 * phases_.cols();
    const ArrayXf heights = signal_of(sums(drift, times_.size()).row(0).transpose(), size).abs();
    const double unit = frame_seconds_ / static_cast<double>(size);
    Index top = 0;
    const float least = 0.55f * heights.maxCoeff(&top);
    const auto reach = std::min(size / 4, static_cast<Index>(0.008 / unit));
    Index first = top, last = top;
    for (Index k = top - reach; k <= top + reach; ++k)
      if (heights((k + size) % size) > least) first = std::min(first, k), last = std::max(last, k);
    return static_cast<double>(first + last - (top > size / 2 ? 2 * size : 0)) * unit / 2;
  }

 private:
  ArrayXXcf phases_;
  ArrayXd times_;
  double frame_seconds_;
  double chance_ = phases_.abs2().sum() + 1e-9;
};

}  // namespace

std::optional<Clock> fine_clock(const Recorder& other, const Recorder& own, Clock rough) {
  const double start = std::max(0.0, rough.offset);
  const double shared = std::min(seconds_of(other.recording),
                                 rough.offset + seconds_of(own.recording) / (1 + rough.drift)) -
                        start;
  // A multiple of 40 ms is a whole number of samples at all the usual rates.
  const double frame = std::min(longest_frame_seconds, 0.04 * std::floor(shared / 12 / 0.04));
  if (frame <= 0) return std::nullopt;
  const Index frames = std::min(run_frames * most_runs, static_cast<Index>(shared / frame));
  const double gap = (shared - static_cast<double>(frames) * frame) /
                     static_cast<double>(runtime::ceil_div(frames, run_frames));
  const ArrayXd times = ArrayXd::NullaryExpr(frames, [&](Index t) {
    return start + static_cast<double>(t) * frame + static_cast<double>(t / run_frames) * gap;
  });
  const auto bins = static_cast<Index>(
      frame * std::min({top_hertz, 0.45 * other.recording.rate, 0.45 * own.recording.rate}));
  const double middle = times.mean();
  const CrossPhases cross(phases_of(own, (times - rough.offset) * (1 + rough.drift), frame, bins) *
                              phases_of(other, times, frame, bins).conjugate(),
                          times - middle, frame);

  double drift =
      cross.best_drift(std::min(most_drift + std::abs(rough.drift), 1e-5 + 0.1 / shared));
  // Talkers lean and devices are moved, so only runs are sure to be steady.
  const double evidence =
      cross.steadiness(drift, run_frames) *
      std::sqrt(static_cast<double>(bins * runtime::ceil_div(frames, run_frames)) / 2);
  if (evidence < least_evidence) return std::nullopt;
  // One clock is far likelier than two that nearly agree.
  if (cross.steadiness(-rough.drift, frames) > 0.85 * cross.steadiness(drift, frames))
    drift = -rough.drift;
  const double all = rough.drift + drift;
  return Clock{middle - (rough.own_time(middle) + cross.lag(drift)) / (1 + all), all};
}

}  // namespace unbraid
