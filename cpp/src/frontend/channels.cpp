#include "frontend/channels.hpp"

#include "core/quantile.hpp"
#include "dsp/levels.hpp"
#include "dsp/mix.hpp"
#include "scene/mixture_kind.hpp"

namespace unbraid {
namespace {

// What is left of a channel that others explain, as a share of its power.
constexpr double redundant_share = 1e-6;
// A channel under this share of the loudest's level may be unplugged.
constexpr double faint_level = 0.03;

// The hiss of an unplugged input is as loud in one moment as in the next.
bool is_steady(const Centred& audio, Index c, double rate) {
  Eigen::ArrayXf moment(static_cast<Index>(0.1 * rate));
  const double gain = 1 / audio.levels()(c);
  std::vector<double> powers;
  for (Index start = 0; start + moment.size() <= audio.cols(); start += moment.size()) {
    audio.read(c, {start, start + moment.size()}, gain, moment.data());
    if (const float power = moment.square().sum(); power > 0) powers.push_back(power);
  }
  return powers.size() >= 4 && quantile(powers, 0.9) < 1.5 * median(powers);
}

// A codec's noise rises and falls with the sound, and unlike a second source or a second
// microphone, it never lines up with that sound.
bool is_dual_mono(const Centred& part, double rate) {
  const VectorXd levels = part.levels();
  if (part.rows() != 2 || levels.minCoeff() == 0) return false;
  const double alike = part.products()(0, 1) / levels.prod();
  if (1 - alike * alike < redundant_share) return true;
  if (std::abs(alike) < 0.97) return false;
  const Audio both = part.scaled(levels.cwiseInverse());
  const AudioView start =
      both.view().middle_cols(0, std::min(both.cols(), static_cast<Index>(30 * rate)));
  const Levels parts(mix((MatrixXd(2, 2) << 1, alike, 1, -alike).finished(), start),
                     std::lround(3 * level_seconds * rate));
  if (parts.whole.rows() < 30) return false;
  const Eigen::ArrayXf sum = parts.whole.col(0), under = sum - parts.whole.col(1);
  const auto loud = (sum > level_at(sum, 0.6)).eval(),
             quiet = (sum < level_at(sum, 0.95) - 20).eval();
  const auto mean = [](const auto& values, const auto& flags) {
    return flags.select(values, 0).sum() / static_cast<float>(flags.count());
  };
  return mean(parts.correlation.col(0).abs(), loud) < 0.4f && !(mean(under, quiet) < 15) &&
         phases_of(start, rate) == Phases::alike;
}

}  // namespace

void ChannelStatistics::add(const Centred& part, double rate) {
  dual_mono = dual_mono && is_dual_mono(part, rate);
  const AudioView audio = part.recorded();
  lfe = lfe && may_have_lfe(part.rows()) && part.levels()(lfe_channel) > 0 &&
        has_lfe(Levels(audio.middle_cols(0, std::min(audio.cols(), static_cast<Index>(20 * rate))),
                       std::lround(level_seconds * rate)));
  products += part.products() * static_cast<double>(part.sounding());
  Index loudest = 0;
  const double most = products.diagonal().maxCoeff(&loudest);
  const auto check = [&](Index c) {
    varies[c] = varies[c] || (part.levels()(c) > 0 && !is_steady(part, c, rate));
  };
  for (Index c = 0; c < part.rows(); ++c)
    if (products(c, c) < faint_level * faint_level * most) check(c), check(loudest);
}

Channels::Channels(const ChannelStatistics& statistics)
    : levels_(statistics.products.diagonal().cwiseSqrt()) {
  using Eigen::placeholders::all;
  const VectorXd units = (levels_.array() > 0).select(levels_.cwiseInverse(), 0);
  const MatrixXd products = units.asDiagonal() * statistics.products * units.asDiagonal();
  Index loudest = 0;
  levels_ /= levels_.maxCoeff(&loudest);

  if (statistics.lfe) lfe_ = lfe_channel;
  MatrixXd unexplained = products;
  for (Index c = 0; c < levels_.size(); ++c) {
    dead_.push_back(
        is_lfe(c) || levels_(c) < 1e-12 ||
        (levels_(c) < faint_level && !statistics.varies[c] && statistics.varies[loudest]));
    if (dead_[c] || unexplained(c, c) < redundant_share || (statistics.dual_mono && !kept_.empty()))
      continue;
    kept_.push_back(c);
    unexplained -= MatrixXd(unexplained.col(c) * unexplained.row(c) / unexplained(c, c));
  }

  expansion_ = levels_.asDiagonal() * products(all, kept_) * pseudo_inverse(products(kept_, kept_));
  for (Index c = 0; c < recorded(); ++c)
    if (dead_[c]) expansion_.row(c).setZero();
  expansion_(kept_, all) = MatrixXd(levels_(kept_).asDiagonal());
}

Channels::Channels(ArchiveReader& in) : expansion_(in.matrix(-1, -1)) {
  levels_ = in.matrix(recorded(), 1);
  kept_ = in.wholes(0, recorded() - 1);
  for (Index dead : in.wholes(0, 1)) dead_.push_back(dead == 1);
  if (const Index lfe = in.whole(-1, recorded() - 1); lfe >= 0) lfe_ = lfe;
  in.expect(static_cast<Index>(kept_.size()) == usable() &&
            static_cast<Index>(dead_.size()) == recorded() && (levels_(kept_).array() > 0).all());
}

void Channels::save(ArchiveWriter& out) const {
  out(expansion_, MatrixXd(levels_), kept_, std::vector<Index>(dead_.begin(), dead_.end()),
      lfe_.value_or(-1));
}

MatrixXd Channels::selection() const {
  MatrixXd matrix = MatrixXd::Zero(usable(), recorded());
  for (Index k = 0; k < usable(); ++k) matrix(k, kept_[k]) = 1 / levels_(kept_[k]);
  return matrix;
}

Conditioned Channels::take_of(const Centred& kept) const {
  VectorXd gains = levels_(kept_).cwiseInverse();
  const double scale = gains.cwiseProduct(kept.levels()).maxCoeff();
  gains *= scale > 0 ? 1 / scale : 0;
  return {kept.scaled(gains), kept.offsets().cwiseProduct(gains), scale};
}

std::optional<Conditioned> without_silence(const Conditioned& take, double rate) {
  const Audio& audio = take.audio;
  std::vector<Stretch> cuts =
      silences_of(audio, all_channels(audio), static_cast<Index>(0.1 * rate));
  if (cuts.empty()) return std::nullopt;
  cuts.push_back({audio.cols(), audio.cols()});
  std::vector<Stretch> kept;
  std::vector<AudioView> pieces;
  Index from = 0;
  for (const auto& [start, stop] : cuts) {
    kept.push_back({from, start});
    pieces.push_back(audio.view().middle_cols(from, start - from));
    from = stop;
  }
  return Conditioned{joined(pieces), take.offset, take.scale, guide_within(take.guide, kept, rate)};
}

}  // namespace unbraid
