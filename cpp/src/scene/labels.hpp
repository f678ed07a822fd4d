// Matching what was heard to the labels of given turns. A label of -1 is someone who has none.
#pragma once

#include "scene/activity.hpp"

namespace unbraid {

/// The pieces of one cluster that belong to one label.
struct LabelledPieces {
  Index label;
  std::vector<Index> starts;
};

/// Gives each cluster the label in whose turns it lies. One that holds the turns of several labels
/// is split among them.
std::vector<LabelledPieces> label_clusters(const std::vector<std::vector<Index>>& clusters,
                                           const std::vector<Turn>& guide, const Onsets& onsets);

/// (places, frames): 1 where a place may sound, which is near its label's turns.
Eigen::ArrayXXf allowance_of(const std::vector<Turn>& guide, const std::vector<Index>& labels,
                             const Onsets& onsets);

/// The turns of the places: those heard where they are allowed, and the middle of each given turn.
std::vector<Turn> guided_turns(FramePriors& priors, const std::vector<Turn>& guide,
                               const std::vector<Index>& labels, const Onsets& onsets);

/// How much of each separated source has fallen within each label's turns.
class LabelTally {
 public:
  LabelTally(Index sources, Index labels, double rate);

  /// (sources, moments) of power.
  Eigen::ArrayXXf levels_of(const Audio& tracks) const;
  void add(const Eigen::ArrayXXf& levels, const std::vector<Turn>& guide);
  /// One for each source.
  std::vector<Index> labels() const;

 private:
  Index moment_;
  double rate_;
  MatrixXd near_, within_;  // (sources, labels)
  VectorXd totals_, lengths_;
};

}  // namespace unbraid
