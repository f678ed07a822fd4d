#pragma once

#include "engine/survey.hpp"
#include "engine/unmixer.hpp"
#include "scene/players.hpp"

namespace unbraid {

/// Counts the sources, and chooses the chain that suits them, the kind of mixture and the caller's
/// method. It sets the summary's mixture and sources.
class Choice {
 public:
  Choice(Survey& survey, double rate, const Options& options, Summary& summary);

  /// Null if there is only a background.
  Unmixer::Pointer fit();

 private:
  Unmixer::Pointer fit_chain();
  bool follows_turns() const;
  void count();
  void count_room();
  void look_for_players(double steadiness);
  void warn_unsure();
  void warn_at_limit();
  bool is_room_after_all() const;
  bool is_room_tone() const;
  bool takes_turns() const;
  bool two_by_iva();
  MatrixXd columns();

  const Conditioned& start_;
  const Audio& audio_;
  const Discovery& discovery_;
  sparse::PatchColumns& panning_;
  double rate_;
  const Options& options_;
  Summary& summary_;
  Index channels_, labels_ = 0, sources_ = 1;
  std::optional<Index> clean_;
  bool whole_, panned_;
  Unmixer::Pointer tried_;
  std::optional<Players> players_;
};

}  // namespace unbraid
