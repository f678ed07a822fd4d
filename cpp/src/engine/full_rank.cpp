// unbraid::full_rank.
#include "unbraid/full_rank.hpp"

#include "core/layouts.hpp"
#include "models/cacgmm.hpp"
#include "models/covariance_root.hpp"
#include "models/full_rank.hpp"
#include "runtime/finite.hpp"
#include "scene/discovery.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXXf;

// A source has no variance where it is not active.
class ActiveModel final : public FullRankModel {
 public:
  ActiveModel(const Spectrogram<float>& x, Cacgmm start, const ArrayXXf& activity)
      : FullRankModel(x, std::move(start.covariances), speech_neighbourhood,
                      std::move(start.masks)),
        active_((activity > 0).cast<float>().reshaped()) {}

 private:
  void make_variances(Index i, float* variances) const override {
    FullRankModel::make_variances(i, variances);
    ArrayXXf::MapAligned(variances, x_.lanes(), active_.size()).rowwise() *= active_.transpose();
  }

  Eigen::ArrayXf active_;
};

Index count_of(SpectraView<float> spectra, const FullRankOptions& options) {
  const auto [channels, bins, frames] = spectra.shape;
  require(channels <= limits::channels, "the first axis has ", channels,
          " channels, past the limit of ", limits::channels, ": pass (channels, bins, frames)");
  require_channels(channels, frames);
  require(bins > 16 && frames >= 2 * channels, "there are ", bins, " bins and ", frames,
          " frames, which is too few: pass (channels, bins, frames) of a longer signal");
  require(options.sources || options.start || options.activity,
          "give the number of sources, a start or an activity");
  const Index n = options.sources ? *options.sources
                  : options.start ? options.start->shape[0]
                                  : options.activity->rows();
  require_range("sources", n, 1, limits::room_sources);
  require_range("iterations", options.iterations, 0, limits::iterations);
  require_range("reference", options.reference, 0, channels - 1);
  require_rate(options.rate);
  require(!options.start || options.start->shape == decltype(spectra.shape){n, bins, frames},
          "start must be (sources, bins, frames): (", n, ", ", bins, ", ", frames, ")");
  require(
      !options.activity || (options.activity->rows() == n && options.activity->cols() == frames),
      "activity must be (sources, frames): (", n, ", ", frames, ")");
  if (options.start) require_finite(*options.start, "start");
  if (options.activity) require_finite(*options.activity, "activity");
  return n;
}

// Brings the spectra to a peak of about 1, and returns what they were divided by.
float normalise(Spectrogram<float>& x, SpectraView<float> spectra) {
  Eigen::ArrayXf peaks(x.count());
  x.for_each(
      [&](Index i) { peaks(i) = kernels_for<float>().peak(x.tile(i), x.frames() * x.rows()); });
  if (peaks.minCoeff() < 0) require_finite(spectra, "the spectrogram");
  require(peaks.maxCoeff() > 1e-30f, "the spectrogram is all zeros");
  const float unit = std::ldexp(1.f, std::ilogb(peaks.maxCoeff()));
  x.for_each([&](Index i) { values_of(x, i) /= unit; });
  return unit;
}

// The caller's masks or else equal ones, under the activity. A last row may be the background.
Field first_masks(const Spectrogram<float>& x, const FullRankOptions& options,
                  const ArrayXXf& activity) {
  Field masks(x.bins(), x.frames(), activity.rows(), 1.f);
  masks.for_each([&](Index i) {
    for (Index t = 0; t < x.frames() && options.start; ++t)
      for (Index s = 0; s < options.start->shape[0]; ++s)
        for (Index lane = 0; lane < masks.bins_in(i); ++lane)
          masks.row(i, t, s)[lane] = std::max(1e-6f, (*options.start)(s, i * x.lanes() + lane, t));
    lanes_of(masks, i).rowwise() *= activity.reshaped().transpose();
  });
  return masks;
}

// The framing under which the spectra are those of some audio, if there is a usual one.
std::optional<Framing> framing_of(const Spectrogram<float>& x) {
  const Index window = 2 * (x.bins() - 1);
  for (Index overlap : {4, 2, 8}) {
    const Framing framing{window, window / overlap};
    if (window % overlap != 0) continue;
    const Spectrogram<float> first =
        multiply(in_every_bin(MatrixXd::Identity(1, x.channels()), x.bins()), x);
    const Spectrogram<float> again =
        analyse(synthesise(first, framing, (x.frames() - 1) * framing.hop), framing);
    Eigen::Array3d sums = Eigen::Array3d::Zero();
    for (Index i = 0; i < x.count(); ++i) {
      const auto a = lanes_of(first, i).topRows(x.bins_in(i)),
                 b = lanes_of(again, i).topRows(x.bins_in(i));
      sums += Eigen::Array3d((a * b).sum(), a.square().sum(), b.square().sum());
    }
    if (sums(0) > 0.97 * std::sqrt(sums(1) * sums(2))) return framing;
  }
  return std::nullopt;
}

// The masks of a whole separation, with the background's last. It needs the audio, and finds turns
// and echo that one window cannot show.
Field masks_from_audio(const Spectrogram<float>& x, Framing framing, Index n, double rate) {
  Options options;
  options.sources = static_cast<int>(n), options.reference = 0;
  const Index length = (x.frames() - 1) * framing.hop;
  const Result result = separate(synthesise(x, framing, length), rate, options);
  Audio all({n + 1, length});
  std::copy_n(result.background.data(), length,
              std::copy_n(result.sources.data(), n * length, all.data()));
  return masks_of(analyse(all, framing), x.bins());
}

Array<std::complex<float>, 4> covariances_of(const FullRankModel& model, Index n,
                                             const Matrices<float>& backward) {
  const Index bins = backward.bins(), m = backward.outputs();
  Array<std::complex<float>, 4> result({n, bins, m, m});
  runtime::parallel_for(n, [&](Index s) {
    const Root root = root_of(model.covariances, s, backward);
    for (Index bin = 0; bin < bins; ++bin) {
      const MatrixXcd own = bin_matrix(root, bin).normalized();
      Eigen::MatrixXcf::Map(result.data() + (s * bins + bin) * m * m, m, m) =
          own.conjugate().lazyProduct(own.transpose()).cast<std::complex<float>>();
    }
  });
  return result;
}

}  // namespace

FullRankFit full_rank(SpectraView<float> spectra, const FullRankOptions& options) {
  return runtime::call(options, [&] {
    const Index n = count_of(spectra, options), bins = spectra.shape[1], frames = spectra.shape[2];
    Spectrogram<float> tiles = to_tiles(spectra);
    const float unit = normalise(tiles, spectra);
    Field learnt;
    if (!options.start && !options.activity)
      if (const std::optional<Framing> framing = framing_of(tiles);
          framing && static_cast<double>(frames * framing->hop) > options.rate) {
        const runtime::Stage stage(0, 0.5);
        learnt = masks_from_audio(tiles, *framing, n, options.rate);
      }
    const bool background = options.activity || learnt.count() > 0;
    const runtime::Stage stage(0.5, 1);
    const Observation seen(std::move(tiles), Framing::of(2 * (bins - 1)), options.rate,
                           background ? most_directions : n + 1);
    const Spectrogram<float>& x = seen.x();

    ArrayXXf activity = ArrayXXf::Ones(n + background, frames);
    if (options.activity) {
      activity.topRows(n) = as_matrix(*options.activity).array().max(0).min(1);
      activity.row(n) = 0.1f;
    }
    Cacgmm start = learnt.count() > 0 ? cacgmm_under(x, std::move(learnt))
                   : options.start || options.activity
                       ? cacgmm_under(x, first_masks(x, options, activity))
                       : fit_cacgmm(seen, n);
    if (options.activity) refit_cacgmm(x, activity, 3, start);
    ActiveModel model(x, std::move(start), activity);
    FullRankFit fit;
    model.fit(options.iterations, true, &fit.cost);

    const Matrices<float>& backward = seen.white.backward;
    const Spectrogram<float> heard = model.estimates(
        multiply(VectorXd::Unit(spectra.shape[0], options.reference).transpose(), backward));
    const Spectra<float> all = from_tiles(heard);
    const Field masks = masks_of(heard, bins);
    fit.sources = Spectra<float>({n, bins, frames});
    fit.masks = Array<float, 3>({n, bins, frames});
    runtime::parallel_ranges(bins, 16, [&](Index first, Index last) {
      for (Index s = 0; s < n; ++s)
        for (Index bin = first; bin < last; ++bin)
          for (Index t = 0; t < frames; ++t) {
            const bool active = activity(s, t) > 0;
            fit.sources(s, bin, t) = active ? unit * all(s, bin, t) : 0;
            fit.masks(s, bin, t) = active ? masks.at(bin, t, s) : 0;
          }
    });
    fit.covariances = covariances_of(model, n, backward);
    return fit;
  });
}

}  // namespace unbraid
