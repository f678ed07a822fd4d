#include "scene/labels.hpp"

#include "core/assignment.hpp"
#include "scene/signature.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;

// A sound is a label's if this share of it lies near that label's turns.
constexpr float least_share = 0.8f;

}  // namespace

std::vector<LabelledPieces> label_clusters(const std::vector<std::vector<Index>>& clusters,
                                           const std::vector<Turn>& guide, const Onsets& onsets) {
  const auto presence = [&](double margin) {
    return presence_of(guide, limits::room_sources, onsets.frames(), onsets.frame_seconds, margin);
  };
  const ArrayXXf near = presence(turn_slack), within = presence(0);
  // Others lie in the turns of a lone label by chance, and the more so the longer those are.
  const bool lone = (near.rowwise().maxCoeff() > 0).count() == 1;
  const float least =
      lone ? std::clamp(1 - 0.3f * (1 - near.colwise().sum().mean()), least_share, 0.97f)
           : least_share;
  std::vector<LabelledPieces> result;
  for (std::vector<Index> middles : clusters) {
    for (Index& frame : middles) frame += piece_frames / 2;
    const ArrayXXf own = near(Eigen::placeholders::all, middles);
    const ArrayXf shares = own.rowwise().mean(), present = own.colwise().sum();
    Index best = 0;
    (shares + within(Eigen::placeholders::all, middles).rowwise().mean()).maxCoeff(&best);
    const bool covered = present.min(1).mean() >= least;

    std::vector<LabelledPieces> parts(own.rows());
    for (Index k = 0; k < own.cols(); ++k) {
      Index label = best;
      if (covered && own(best, k) == 0 && present(k) == 1) own.col(k).maxCoeff(&label);
      if (covered && own(label, k) == 0) continue;
      parts[label].label = covered ? label : -1;
      parts[label].starts.push_back(middles[k] - piece_frames / 2);
    }
    // A few pieces under another label are a slip of the tool that made the turns.
    for (LabelledPieces& part : parts)
      if (part.starts.size() >= 2 && 5 * part.starts.size() >= middles.size())
        result.push_back(std::move(part));
  }
  return result;
}

ArrayXXf allowance_of(const std::vector<Turn>& guide, const std::vector<Index>& labels,
                      const Onsets& onsets) {
  const ArrayXXf near =
      presence_of(guide, limits::room_sources, onsets.frames(), onsets.frame_seconds, turn_slack);
  ArrayXXf allowed = ArrayXXf::Ones(labels.size(), onsets.frames());
  for (Index s = 0; s < allowed.rows(); ++s)
    if (labels[s] >= 0) allowed.row(s) = near.row(labels[s]);
  return allowed;
}

std::vector<Turn> guided_turns(FramePriors& priors, const std::vector<Turn>& guide,
                               const std::vector<Index>& labels, const Onsets& onsets) {
  const Evidence evidence = priors.evidence(allowance_of(guide, labels, onsets));
  std::vector<Turn> turns = turns_of(evidence, onsets.frame_seconds);
  const double length = static_cast<double>(onsets.frames() - 1) * onsets.frame_seconds;
  // Someone quiet can go unheard under another's words.
  for (const auto& [label, from, to] : guide) {
    const double margin = std::min(turn_slack, (to - from) / 3);
    const double start = std::max(0.0, from + margin), stop = std::min(length, to - margin);
    if (start >= stop) continue;
    const ArrayXf sums =
        evidence
            .middleCols(static_cast<Index>(start / onsets.frame_seconds),
                        1 + static_cast<Index>((stop - start) / onsets.frame_seconds))
            .rowwise()
            .sum();
    Index place = -1;
    for (Index s = 0; s < sums.size(); ++s)
      if (labels[s] == label && (place < 0 || sums(s) > sums(place))) place = s;
    if (place >= 0) turns.push_back({static_cast<int>(place), start, stop});
  }
  join_turns(turns, longest_pause);
  return turns;
}

LabelTally::LabelTally(Index sources, Index labels, double rate)
    : moment_(static_cast<Index>(0.05 * rate)),
      rate_(rate),
      near_(MatrixXd::Zero(sources, labels)),
      within_(near_),
      totals_(VectorXd::Constant(sources, 1e-30)),
      lengths_(VectorXd::Constant(labels, 1e-30)) {}

ArrayXXf LabelTally::levels_of(const Audio& tracks) const {
  return ArrayXXf::NullaryExpr(tracks.rows(), tracks.cols() / moment_, [&](Index s, Index k) {
    return as_matrix(tracks).row(s).segment(k * moment_, moment_).squaredNorm();
  });
}

void LabelTally::add(const ArrayXXf& levels, const std::vector<Turn>& guide) {
  const auto presence = [&](double margin) -> MatrixXd {
    return presence_of(guide, near_.cols(), levels.cols(), static_cast<double>(moment_) / rate_,
                       margin)
        .cast<double>()
        .transpose();
  };
  const MatrixXd powers = levels.cast<double>(), within = presence(0);
  near_ += powers * presence(turn_slack), within_ += powers * within;
  totals_ += powers.rowwise().sum(), lengths_ += within.colwise().sum();
}

std::vector<Index> LabelTally::labels() const {
  // Like a correlation: a label that is always on says less of a source than one that follows it.
  const MatrixXd likeness = totals_.cwiseInverse().asDiagonal() * within_ *
                            lengths_.array().pow(-0.3).matrix().asDiagonal();
  const Index sources = likeness.rows(), size = std::max(sources, likeness.cols());
  MatrixXd square = MatrixXd::Zero(size, size);
  square.topLeftCorner(sources, likeness.cols()) = likeness;
  std::vector<Index> labels = best_assignment(square);
  labels.resize(sources);
  // Each label has its best source. Any others must lie well within a label's turns.
  for (Index s = 0; s < sources; ++s) {
    const auto share = [&] { return near_(s, labels[s]) / totals_(s); };
    if (labels[s] < likeness.cols() && share() > 0.5) continue;
    likeness.row(s).maxCoeff(&labels[s]);
    const bool always = near_.col(labels[s]).sum() > 0.9 * totals_.sum();
    if (share() < 0.97 || always) labels[s] = -1;
  }
  return labels;
}

}  // namespace unbraid
