#include "models/iva/online.hpp"

#include <cmath>

#include "core/fields.hpp"

namespace unbraid {
namespace {

// As shares of the mean: a bin fainter than the first has less say, and no source is taken to be
// quieter than the second. Both were chosen on measured rooms.
constexpr float faint_bin = 0.03f, least_variance = 0.005f;

}  // namespace

OnlineIva::OnlineIva(const Settings& settings)
    : settings_(settings),
      models_(std::min(settings.channels, settings.sources + 1)),
      covariances_(settings.bins, models_, settings.channels),
      demixing_(settings.bins, settings.channels, settings.channels),
      filters_(settings.bins, settings.sources, settings.channels),
      bin_levels_(settings.bins),
      recent_(settings.bins, settings.period, settings.channels),
      weights_(models_, settings.period),
      rates_(settings.period),
      scratch_({covariances_.tile_size() + demixing_.tile_size() +
                (1 + kernels::matrix_scratch(settings.channels)) * kernels_.lanes}) {}

void OnlineIva::reset(const Index* channels) {
  heard_ = 0, frames_ = 0;
  weights_.setZero(), rates_.setZero();
  for (Index i = 0; i < demixing_.count(); ++i) {
    for (Tiles<float>* tiles : std::initializer_list<Tiles<float>*>{
             &covariances_, &demixing_, &filters_, &bin_levels_, &recent_})
      values_of(*tiles, i).setZero();
    for (Index s = 0; s < settings_.channels; ++s)
      std::fill_n(demixing_.row(i, channels[s], 2 * s), kernels_.lanes, 1.f);
    // Until something is learnt, the first track is the first channel.
    std::fill_n(filters_.row(i, channels[0], 0), kernels_.lanes, 1.f);
  }
}

// The Gauss model, on the sources' powers relative to each bin's usual level.
void OnlineIva::weigh(const Spectrogram<float>& frame, float rate, float* weights) {
  const Index lanes = kernels_.lanes, n = settings_.sources, m = settings_.channels;
  const Index active = std::min(frame.bins(), settings_.active_count);
  float *y = scratch_.data(), *power = y + frame.tile_size();
  auto sums = Eigen::ArrayXXf::MapAligned(power + n * lanes, lanes, n).setZero();
  const bool untrained = frames_ <= settings_.period;
  for (Index i = 0; i * lanes < active; ++i) {
    spatial_kernels().share_level(mixture_of(frame, i, 1), nullptr, 0, power);
    values_of(bin_levels_, i) +=
        rate * (Eigen::ArrayXf::MapAligned(power, lanes) - values_of(bin_levels_, i));
    kernels_.transform((untrained ? demixing_ : filters_).tile(i), untrained ? m : n, m,
                       frame.tile(i), 1, y);
    kernels_.tally(y, n, {power});
    for (Index s = 0; s < n; ++s)
      sums.col(s) += Eigen::ArrayXf::MapAligned(power + s * lanes, lanes) /
                     (values_of(bin_levels_, i) + faint_bin);
  }
  for (Index s = 0; s < n; ++s)
    weights[s] = rate / (sums.col(s).sum() / static_cast<float>(active) + least_variance);
  if (models_ > n) weights[n] = rate;
}

void OnlineIva::step(Index tile, float kept) {
  const Index m = settings_.channels;
  auto running = values_of(covariances_, tile);
  auto fresh = Eigen::ArrayXf::MapAligned(scratch_.data(), running.size());
  kernels_.covariances(recent_.tile(tile), m, recent_.frames(), {weights_.data()}, models_,
                       fresh.data());
  // They are spread a little: more while few frames have been heard.
  const auto diagonal_loading = static_cast<float>(1e-3 + 1 / (heard_ * heard_));
  kernels_.track_covariances(kept, m, models_, diagonal_loading, running.data(), fresh.data());
  kernels_.project_sources(fresh.data(), m, settings_.sources, frames_ / settings_.period,
                           demixing_.tile(tile), fresh.data() + fresh.size());
}

void OnlineIva::project_back(Index tile, Index reference) {
  kernels_.project_rows_back(demixing_.tile(tile), settings_.channels, settings_.sources, reference,
                             filters_.tile(tile), scratch_.data());
}

void OnlineIva::learn(const Spectrogram<float>& frame, double presence, Index reference) {
  heard_ += presence;
  // The first frames were weighed with a poor filter, so they are forgotten sooner.
  const auto rate = static_cast<float>(
      presence * std::min(1.0, std::max(1 / settings_.memory, 4 / (heard_ + 1))));
  const Index slot = frames_++ % settings_.period;
  weights_ *= 1 - rate;
  rates_(slot) = rate;
  weigh(frame, rate, &weights_(0, slot));
  const float kept = (1 - rates_).prod();
  for (Index i = 0; i < frame.count(); ++i) {
    std::copy_n(frame.tile(i), frame.tile_size(), recent_.row(i, slot, 0));
    if (i * frame.lanes() / band_bins % settings_.period != slot) continue;
    step(i, kept);
    project_back(i, reference);
  }
}

}  // namespace unbraid
