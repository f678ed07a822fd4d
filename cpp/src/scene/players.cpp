#include "scene/players.hpp"

#include <numeric>

#include "core/product.hpp"
#include "core/quantile.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::MatrixXf;

// Delays are tried in steps of 1/64 ms, up to microphones that are 1.1 m apart.
constexpr double lag_step = 1.0 / 64'000;
constexpr Index reach = 208, lags = 2 * reach + 1;
// Closer delays, in seconds, are one player's.
constexpr double same_place = 8e-5;
// In squared standard deviations for each note. A missed player costs more than a false one.
constexpr double least_support = 0.22;
// Of the loudest player's power.
constexpr float least_share = 0.03f;
constexpr double note_seconds = 0.5;
constexpr Index notes_at_once = 24, most_candidates = 7, proposals = 100;

// The GCC-PHAT of single notes, each over its own partials. A column is a note.
class NoteCorrelations {
 public:
  explicit NoteCorrelations(const Notes& notes);

  // The delays that the notes support most, and that support. Those notes then lose their votes.
  std::pair<Eigen::VectorXi, double> take_best() {
    const auto pairs = static_cast<Index>(values_.size());
    Eigen::MatrixXi peaks(pairs, weights_.size() + 1);
    ArrayXf heights = ArrayXf::Zero(weights_.size());
    runtime::parallel_ranges(heights.size(), 64, [&](Index start, Index stop) {
      for (Index c = 0; c < pairs; ++c)
        for (Index k = start; k < stop; ++k)
          heights(k) += (values_[c].col(k).array() * taper_).maxCoeff(&peaks(c, k));
    });
    runtime::parallel_for(pairs, [&](Index c) {
      ArrayXf sum = ArrayXf::Zero(lags);
      for (const auto note : values_[c].colwise()) sum += note.array().max(0).square();
      (sum * taper_.square()).maxCoeff(&peaks(c, heights.size()));
    });
    const double least =
        quantile({heights.begin(), heights.end()},
                 std::max(0.0, 1 - proposals / static_cast<double>(heights.size())));
    Eigen::VectorXi best = peaks.rightCols(1);
    float most = merit(best);
    for (Index k = 0; k < heights.size(); ++k)
      if (const float own = heights(k) < least ? 0 : merit(peaks.col(k)); own > most)
        most = own, best = peaks.col(k);
    for (int round = 0; round < 2; ++round) {
      const Eigen::VectorXf votes = support(best).square();
      for (Index c = 0; c < pairs; ++c)
        (product(values_[c], votes).col(0).array() * taper_).maxCoeff(&best(c));
    }

    most = merit(best);
    const ArrayXf found = support(best), agreement = (found / weights_).min(1);
    runtime::parallel_for(pairs, [&](Index c) {
      for (Index k = 0; k < found.size(); ++k)
        values_[c].col(k) =
            (values_[c].col(k) - agreement(k) * shapes_.col(k).segment(2 * reach - best(c), lags)) *
            (1 - agreement(k));
    });
    return {best, most};
  }

 private:
  ArrayXf support(const Eigen::VectorXi& at) const {
    ArrayXf sum = ArrayXf::Zero(weights_.size());
    for (Index c = 0; c < at.size(); ++c) sum += values_[c].row(at(c)).transpose().array();
    return sum.max(0) / static_cast<float>(at.size());
  }

  float merit(const Eigen::VectorXi& at) const {
    return (support(at) * taper_(at).minCoeff()).square().mean();
  }

  // A note matches itself one period later, so a long delay needs more support.
  const ArrayXf taper_ =
      (1 + (ArrayXf::LinSpaced(lags, -reach, reach) * (lag_step / 3e-3)).square()).inverse();
  // In units of what chance would give. There is one matrix for each channel after the first.
  std::vector<MatrixXf> values_;
  // What each note would give with no delay and no echo, over twice the lags, and its peak.
  MatrixXf shapes_;
  ArrayXf weights_;
};

NoteCorrelations::NoteCorrelations(const Notes& notes) {
  const Index bins = notes.total.rows(), frames = notes.total.cols();
  const auto pairs = static_cast<Index>(notes.cosines.size());
  const Index span = std::lround(note_seconds / notes.frame_seconds);
  const Index pieces = runtime::ceil_div(frames, span), components = notes.basis.cols();
  const ArrayXXf votes = notes.trust / notes.total.array();
  // A note is one component in one piece of time. Only the strongest are worth their cost.
  const MatrixXf sums =
      product(notes.basis.transpose(), votes.matrix()).cwiseProduct(notes.activations);
  MatrixXf strengths(components, pieces);
  for (Index p = 0; p < pieces; ++p)
    strengths.col(p) = sums.middleCols(p * span, std::min(span, frames - p * span)).rowwise().sum();
  const double weakest = quantile({strengths.data(), strengths.data() + strengths.size()},
                                  1 - static_cast<double>(notes_at_once) / components);
  std::vector<std::vector<Index>> kept(components);
  std::vector<Index> firsts{0};
  for (Index k = 0; k < components; ++k) {
    for (Index p = 0; p < pieces; ++p)
      if (strengths(k, p) >= weakest) kept[k].push_back(p);
    firsts.push_back(firsts.back() + static_cast<Index>(kept[k].size()));
  }

  MatrixXf cosines(lags, bins), sines(reach + 1, bins);
  runtime::parallel_ranges(bins, 64, [&](Index start, Index stop) {
    for (Index bin = start; bin < stop; ++bin) {
      const auto step = static_cast<float>(2 * EIGEN_PI * lag_step * notes.bin_width * bin);
      const ArrayXf angles = ArrayXf::LinSpaced(lags, 0, lags - 1) * step;
      cosines.col(bin) = angles.cos(), sines.col(bin) = angles.head(reach + 1).sin();
    }
  });
  values_.assign(pairs, MatrixXf(lags, firsts.back()));
  shapes_.resize(2 * lags - 1, firsts.back());
  runtime::parallel_for(components, [&](Index k) {
    std::vector<Index> own;
    for (Index bin = 0; bin < bins; ++bin)
      if (notes.basis(bin, k) > 1e-3f * notes.basis.col(k).maxCoeff()) own.push_back(bin);
    const auto count = static_cast<Index>(kept[k].size()), size = static_cast<Index>(own.size());
    if (count == 0) return;
    MatrixXf weights = MatrixXf::Zero(size, count), re = MatrixXf::Zero(size, pairs * count),
             im = re;
    for (Index j = 0; j < count; ++j) {
      for (Index t = kept[k][j] * span; t < std::min(frames, (kept[k][j] + 1) * span); ++t) {
        const ArrayXf weight =
            votes.col(t)(own) * notes.basis.col(k)(own).array() * notes.activations(k, t);
        weights.col(j).array() += weight;
        for (Index c = 0; c < pairs; ++c) {
          re.col(j * pairs + c).array() += weight * notes.cosines[c].col(t)(own);
          im.col(j * pairs + c).array() += weight * notes.sines[c].col(t)(own);
        }
      }
      const float unit = 1 / (weights.col(j).norm() + 1e-20f);
      weights.col(j) *= unit, re.middleCols(j * pairs, pairs) *= unit;
      im.middleCols(j * pairs, pairs) *= unit;
    }
    const MatrixXf table = cosines(Eigen::placeholders::all, own), shape = product(table, weights);
    shapes_.middleCols(firsts[k], count) << shape.bottomRows(lags - 1).colwise().reverse(), shape;
    const MatrixXf even = product(table.topRows(reach + 1), re);
    const MatrixXf odd = product(sines(Eigen::placeholders::all, own), im);
    for (Index j = 0; j < pairs * count; ++j)
      values_[j % pairs].col(firsts[k] + j / pairs)
          << (even.col(j) + odd.col(j)).tail(reach).reverse(),
          even.col(j) - odd.col(j);
  });
  weights_ = shapes_.row(lags - 1).array() + 1e-20f;
}

}  // namespace

double steadiness(AudioView audio, double rate) {
  const Index window = Notes::framing_for(rate).window;
  const Framing framing{window, window / 2};
  const Index length = std::min(audio.cols(), static_cast<Index>(12 * rate));
  const Field power = power_of(analyse({&audio(0, (audio.cols() - length) / 2), 1, length}, framing,
                                       framing.bins_to(3000, rate)));
  const Index frames = power.frames(), lowest = framing.bins_to(45, rate);
  if (frames < 24) return 0;
  ArrayXXf roots(power.count() * power.lanes(), frames);
  for (Index i = 0; i < power.count(); ++i)
    roots.middleRows(i * power.lanes(), power.lanes()) = lanes_of(power, i).sqrt().sqrt();
  const auto from = [&](Index bin) { return roots.middleRows(bin, power.bins() - lowest - 4); };
  ArrayXXf ripple = from(lowest + 2) - (from(lowest) + from(lowest + 4)) / 2;
  ripple.colwise() -= ArrayXf(ripple.rowwise().mean());
  return (ripple.leftCols(frames - 2) * ripple.rightCols(frames - 2)).sum() /
         (ripple.square().sum() + 1e-30f);
}

Players find_players(const Notes& notes, Index wanted) {
  NoteCorrelations correlations(notes);
  const Index count = std::max(wanted, most_candidates);
  Players players{MatrixXd(notes.cosines.size(), count)};
  VectorXd supports(count);
  for (Index s = 0; s < count; ++s) {
    const auto [at, support] = correlations.take_best();
    players.delays.col(s) = (at.array() - reach).cast<double>() * lag_step;
    supports(s) = support;
  }
  // The last candidates show what chance gives in this room.
  const double chance = std::max<double>(least_support, 2 * supports.tail(2).mean());
  std::vector<Index> order, doubtful;
  for (Index s = 0; s < count; ++s) {
    const auto is_near = [&](Index other) {
      return (players.delays.col(s) - players.delays.col(other)).cwiseAbs().mean() < same_place;
    };
    const bool clear = supports(s) > chance && std::none_of(order.begin(), order.end(), is_near);
    players.unsure |= supports(s) > chance && supports(s) < 2 * chance;
    (clear ? order : doubtful).push_back(s);
  }
  players.clear = static_cast<Index>(order.size());
  order.insert(order.end(), doubtful.begin(), doubtful.end());
  players.delays = players.delays(Eigen::placeholders::all, order).eval();
  return players;
}

void drop_faint_players(Players& players, const Notes& notes, const Spectrogram<float>& x) {
  if (players.clear < 3) return;
  const Field masks = masks_of(notes, players.delays.leftCols(players.clear), x.bins());
  const Field level = level_of(x);
  ArrayXf powers = ArrayXf::Zero(players.clear);
  for (Index i = 0; i < x.count(); ++i)
    for (Index t = 0; t < x.frames(); ++t)
      powers += (ArrayXXf::Map(masks.row(i, t, 0), x.lanes(), players.clear).square().colwise() *
                 lanes_of(level, i).col(t))
                    .colwise()
                    .sum()
                    .transpose();
  std::vector<Index> kept;
  for (Index s = 0; s < players.clear; ++s)
    if (s < 2 || powers(s) > least_share * powers.maxCoeff()) kept.push_back(s);
  players.delays = players.delays(Eigen::placeholders::all, kept).eval();
  players.clear = players.delays.cols();
}

}  // namespace unbraid
