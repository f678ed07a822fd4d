#include "pipeline/channels.hpp"

#include <limits>

#include "runtime/quantile.hpp"
#include "runtime/require.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;

// A mean over this share of a channel's level is an offset, not part of the sound.
constexpr double offset_share = 0.03;
// What is left of a channel that others explain, as a share of its power.
constexpr double redundant_share = 1e-6;
constexpr Index chunk = 2048;

auto row_of(Audio& audio, Index c) { return ArrayXf::Map(&audio(c, 0), audio.cols()); }

// Sums a chunk at a time, so that float32 loses nothing over a long take.
template <class Values>
double total_of(const Values& values) {
  double total = 0;
  for (Index start = 0; start < values.size(); start += chunk)
    total += values.segment(start, std::min(chunk, values.size() - start)).sum();
  return total;
}

// Calls visit(start, stop) for each run of at least `least` samples that are zero in all channels.
template <class Visit>
void for_each_silence(const Audio& audio, Index least, const Visit& visit) {
  const auto silent = [&](Index t) {
    for (Index c = 0; c < audio.rows(); ++c)
      if (audio(c, t) != 0) return false;
    return true;
  };
  for (Index probe = 0; probe < audio.cols(); probe += least) {
    if (!silent(probe)) continue;
    Index start = probe;
    while (start > 0 && silent(start - 1)) --start;
    while (probe < audio.cols() && silent(probe)) ++probe;
    if (probe - start >= least) visit(start, probe);
  }
}

struct Centred {
  Audio audio;
  VectorXd peaks, means, levels;  // the rows of `audio` have been divided by their peaks
};

// Copies these channels to a peak of 1, where no square overflows, and takes out any offset.
Centred centre(AudioView audio, const std::vector<Index>& channels) {
  const auto count = static_cast<Index>(channels.size());
  Centred result{Audio({count, audio.cols()}), VectorXd(count), VectorXd(count), VectorXd(count)};
  runtime::parallel_for(count, [&](Index c) {
    auto row = row_of(result.audio, c);
    const float* from = &audio(channels[c], 0);
    if (audio.strides[1] == 1)
      std::copy_n(from, row.size(), row.data());
    else
      for (Index t = 0; t < row.size(); ++t) row(t) = from[t * audio.strides[1]];
    const float peak = row.abs().maxCoeff();
    result.peaks(c) = peak < std::numeric_limits<float>::min() ? 0 : peak;
    row *= result.peaks(c) > 0 ? 1 / peak : 0;
    result.means(c) = total_of(row);
    result.levels(c) = total_of(row.square());
  });
  std::vector<std::pair<Index, Index>> silences;
  double sounding = static_cast<double>(audio.cols());
  for_each_silence(result.audio, 256, [&](Index start, Index stop) {
    silences.emplace_back(start, stop);
    sounding -= static_cast<double>(stop - start);
  });
  sounding = std::max(sounding, 1.0);
  result.means /= sounding;
  result.levels = (result.levels / sounding).cwiseSqrt();
  if ((result.means.array().abs() <= offset_share * result.levels.array()).all()) {
    result.means.setZero();
    return result;
  }
  runtime::parallel_for(count, [&](Index c) {
    auto row = row_of(result.audio, c);
    row -= static_cast<float>(result.means(c));
    for (const auto& [start, stop] : silences) row.segment(start, stop - start).setZero();
    result.levels(c) = std::sqrt(total_of(row.square()) / sounding);
    // All that is left of a constant channel is rounding.
    if (result.levels(c) < 1e-6) row.setZero(), result.levels(c) = 0;
  });
  return result;
}

// The hiss of an unplugged input is as loud in one moment as in the next.
bool is_steady(Audio& audio, Index c, double rate) {
  const auto length = static_cast<Index>(0.1 * rate);
  std::vector<double> powers;
  for (Index start = 0; start + length <= audio.cols(); start += length)
    if (const float power = row_of(audio, c).segment(start, length).square().sum(); power > 0)
      powers.push_back(power);
  return powers.size() >= 4 && quantile(powers, 0.9) < 1.5 * median(powers);
}

MatrixXd correlations(Audio& audio, const VectorXd& levels) {
  MatrixXd products(audio.rows(), audio.rows());
  runtime::parallel_for(audio.rows(), [&](Index i) {
    for (Index j = 0; j <= i; ++j) {
      const double both = levels(i) * levels(j);
      products(i, j) = products(j, i) =
          both > 0 ? total_of(row_of(audio, i) * row_of(audio, j)) / both : 0;
    }
  });
  return products / products.diagonal().maxCoeff();
}

}  // namespace

Channels::Channels(AudioView audio, double rate, Summary& summary) {
  using Eigen::placeholders::all;
  std::vector<Index> every(audio.rows());
  for (Index c = 0; c < audio.rows(); ++c) every[c] = c;
  Centred centred = centre(audio, every);
  levels_ = centred.levels.cwiseProduct(centred.peaks);
  require(levels_.maxCoeff() > 0,
          "the audio is silent throughout: check that it is the right recording");
  levels_ /= levels_.maxCoeff();

  const MatrixXd products = correlations(centred.audio, centred.levels);
  MatrixXd unexplained = products;
  Index loudest = 0;
  levels_.maxCoeff(&loudest);
  for (Index c = 0; c < audio.rows(); ++c) {
    dead_.push_back(levels_(c) < 1e-12 || (levels_(c) < 0.03 && is_steady(centred.audio, c, rate) &&
                                           !is_steady(centred.audio, loudest, rate)));
    if (dead_[c]) {
      summary.reasons.push_back(text("Channel ", c, " is dead, so it was left out."));
    } else if (unexplained(c, c) < redundant_share) {
      summary.reasons.push_back(text("Channel ", c, " only repeats what earlier channels hold."));
    } else {
      kept_.push_back(c);
      unexplained -= MatrixXd(unexplained.col(c) * unexplained.row(c) / unexplained(c, c));
    }
  }
  expansion_ = levels_.asDiagonal() * products(all, kept_) * pseudo_inverse(products(kept_, kept_));
  for (Index c = 0; c < recorded(); ++c)
    if (dead_[c]) expansion_.row(c).setZero();
  expansion_(kept_, all) = MatrixXd(levels_(kept_).asDiagonal());
}

MatrixXd Channels::selection() const {
  MatrixXd matrix = MatrixXd::Zero(usable(), recorded());
  for (Index k = 0; k < usable(); ++k) matrix(k, kept_[k]) = 1 / levels_(kept_[k]);
  return matrix;
}

Take Channels::prepare(AudioView audio) const {
  Centred centred = centre(audio, kept_);
  VectorXd gains = centred.peaks.cwiseQuotient(levels_(kept_));
  const double scale = gains.cwiseProduct(centred.levels).maxCoeff();
  gains *= scale > 0 ? 1 / scale : 0;
  runtime::parallel_for(usable(), [&](Index c) {
    row_of(centred.audio, c) *= centred.levels(c) > 0 ? static_cast<float>(gains(c)) : 0.f;
  });
  return {std::move(centred.audio), centred.means.cwiseProduct(gains), scale};
}

std::optional<Take> without_silence(const Take& take, double rate) {
  const Audio& audio = take.audio;
  std::vector<std::pair<Index, Index>> cuts;
  Index length = audio.cols();
  for_each_silence(audio, static_cast<Index>(0.1 * rate), [&](Index start, Index stop) {
    cuts.emplace_back(start, stop);
    length -= stop - start;
  });
  if (cuts.empty()) return std::nullopt;
  cuts.emplace_back(audio.cols(), audio.cols());
  Audio shorter({audio.rows(), length});
  for (Index c = 0; c < audio.rows(); ++c) {
    float* to = shorter.data() + c * length;
    Index from = 0;
    for (const auto& [start, stop] : cuts)
      to = std::copy(&audio(c, 0) + std::exchange(from, stop), &audio(c, 0) + start, to);
  }
  return Take{std::move(shorter), take.offset, take.scale};
}

}  // namespace unbraid
