#include "models/guided.hpp"

namespace unbraid {

Timetable::Timetable(const std::vector<Run>& all, Index frames, Framing framing, Index longest)
    : idle(frames, true), runs(all), bounds{0, frames} {
  std::vector<Index> free_from, row_of_part;
  for (const auto& [source, start, stop] : runs) {
    Index row = 0;
    while (row < rows && free_from[row] > start) ++row;
    free_from.resize(rows = std::max(rows, row + 1));
    free_from[row] = stop + runtime::ceil_div(framing.window, framing.hop);
    row_of_run.push_back(row);
    std::fill(idle.begin() + start, idle.begin() + stop, false);
    const Index length = stop - start, count = runtime::ceil_div(length, longest);
    for (Index k = 0; k < count; ++k) {
      parts.push_back({source, start + k * length / count, start + (k + 1) * length / count});
      row_of_part.push_back(row);
      bounds.insert(bounds.end(), {parts.back().start, parts.back().stop});
    }
  }
  ++rows;
  std::sort(bounds.begin(), bounds.end());
  bounds.erase(std::unique(bounds.begin(), bounds.end()), bounds.end());

  const auto stretches = static_cast<Index>(bounds.size()) - 1,
             count = static_cast<Index>(parts.size());
  holders.assign(stretches * rows, -1);
  for (Index k = 0; k < stretches; ++k) {
    for (Index p = 0; p < count; ++p)
      if (parts[p].start <= bounds[k] && bounds[k] < parts[p].stop)
        holders[k * rows + row_of_part[p]] = p;
    holders[k * rows + rows - 1] = count;
  }
}

kernels::SpatialKernels::Schedule Timetable::schedule() const {
  return {static_cast<Index>(bounds.size()) - 1, static_cast<Index>(parts.size()) + 1,
          bounds.data(), holders.data()};
}

namespace {

// The background stays between these multiples of its usual level.
constexpr float least_swell = 0.6f, most_swell = 4;

Covariances starts_of(const std::vector<Covariances>& sources, const std::vector<Run>& parts,
                      const Covariances& background) {
  Covariances starts(background.bins(), static_cast<Index>(parts.size()) + 1,
                     background.channels());
  starts.for_each([&](Index i) {
    for (std::size_t p = 0; p <= parts.size(); ++p)
      std::copy_n((p < parts.size() ? sources[parts[p].source] : background).tile(i),
                  starts.matrix_size(), starts.matrix(i, static_cast<Index>(p)));
  });
  return starts;
}

}  // namespace

GuidedModel::GuidedModel(const Spectrogram<float>& x, const std::vector<Covariances>& sources,
                         const Timetable& timetable, Background background, GuidedSettings settings)
    : FullRankModel(x, starts_of(sources, timetable.parts, background.covariance),
                    speech_neighbourhood, {}, timetable.schedule(), timetable.rows),
      timetable_(timetable),
      sources_(static_cast<Index>(sources.size())),
      settings_(settings),
      priors_(covariances),
      floor_(std::move(background.level)),
      swells_(Eigen::ArrayXXf::Ones(x.frames(), runtime::ceil_div(x.bins(), band_bins))) {}

void GuidedModel::fit(const PerBin<float>& power, std::vector<double>* costs) {
  const Index all = settings_.variance_rounds + settings_.rounds;
  const double share = settings_.full_hertz / settings_.bin_width / static_cast<double>(x_.bins());
  for (Index round = 0; round < all; ++round) {
    const auto stage = runtime::Stage::step(round, all);
    const Index learnt = round - settings_.variance_rounds;
    if (learnt == 1 || learnt == 3) narrow(power, std::min(1.0, learnt == 1 ? share : share / 3));
    FullRankModel::fit(1, learnt >= 0, costs);
    follow_noise();
  }
}

// If each point of the background were fitted, the sources would take the noise from it. So it
// keeps its spectrum, and only whole bands swell and fade.
void GuidedModel::follow_noise() {
  const Index frames = x_.frames(), lanes = x_.lanes(), rows = timetable_.rows,
              tiles = band_bins / lanes;
  runtime::parallel_for(swells_.cols(), [&](Index band) {
    if (!is_fitted(band * tiles)) return;
    Eigen::ArrayXf found = Eigen::ArrayXf::Zero(frames + 2), due = found;
    for (Index i = band * tiles; i < std::min(x_.count(), (band + 1) * tiles); ++i) {
      Eigen::ArrayXf used = Eigen::ArrayXf::Zero(lanes);
      used.head(x_.bins_in(i)) = 1;
      const Eigen::ArrayXf units = used / (values_of(floor_, i) + 1e-12f);
      spatial_kernels().add_last_row(numerators_.tile(i), frames, rows, units.data(), &found(1));
      spatial_kernels().add_last_row(denominators_.tile(i), frames, rows, used.data(), &due(1));
    }
    const auto around = [&](const Eigen::ArrayXf& padded) {
      return padded.head(frames) + padded.segment(1, frames) + padded.tail(frames);
    };
    swells_.col(band) = (settings_.noise.boost * around(found) / (around(due) + 1e-9f))
                            .max(least_swell)
                            .min(most_swell);
  });
}

void GuidedModel::make_variances(Index i, float* variances) const {
  FullRankModel::make_variances(i, variances);
  const Index lanes = x_.lanes(), rows = timetable_.rows;
  Eigen::MatrixXf::Map(variances + (rows - 1) * lanes, lanes, x_.frames(),
                       Eigen::OuterStride<>(rows * lanes))
      .noalias() =
      values_of(floor_, i).matrix() * swells_.col(i * lanes / band_bins).matrix().transpose();
}

kernels::SpatialKernels::Prior GuidedModel::prior(Index tile) const {
  return {priors_.tile(tile), settings_.prior_frames};
}

Audio GuidedModel::tracks(const Matrices<float>& reference_row, Framing framing,
                          Index length) const {
  const Audio rows = synthesise(estimates(reference_row, timetable_.rows - 1), framing, length);
  Audio result({sources_, length});
  runtime::parallel_for(sources_, [&](Index s) {
    std::fill_n(&result(s, 0), length, 0.f);
    for (std::size_t k = 0; k < timetable_.runs.size(); ++k) {
      const Run& run = timetable_.runs[k];
      // The runs of a row are so far apart that their windows do not meet.
      const Index from = std::max<Index>(0, run.start * framing.hop - framing.window / 2);
      const Index to = std::min(length, (run.stop - 1) * framing.hop + framing.window / 2);
      if (run.source == s && from < to)
        as_matrix(result).row(s).segment(from, to - from) +=
            as_matrix(rows).row(timetable_.row_of_run[k]).segment(from, to - from);
    }
  });
  return result;
}

}  // namespace unbraid
