#pragma once

#include <chrono>

#include "pipeline/unmixer.hpp"

namespace unbraid {

/// A fitted chain with all that surrounds it: the channels it uses, and the order, number and
/// reference channels of its tracks.
class Separator {
 public:
  /// Diagnoses a take of these channels, chooses a chain and fits it.
  Separator(Channels channels, const Take& take, double rate, const Options& options,
            Summary& summary);

  double rate() const { return rate_; }
  const Channels& channels() const { return channels_; }
  Index tracks() const { return tracks_; }
  const Unmixer::Pointer& unmixer() const { return unmixer_; }

  /// (tracks, 1, samples), or (tracks, recorded channels, samples) for images.
  Array<float, 3> render(const Take& take, const Unmixer& unmixer, bool images,
                         std::vector<double>* cost = nullptr) const;

  Array<std::complex<float>, 3> mixing() const;
  Array<std::complex<float>, 3> demixing() const;

 private:
  void arrange(const Options& options, Summary& summary);
  /// In terms of the recorded channels, with the unmixer's order of sources.
  Tiles<float> recorded_mixing() const;

  double rate_;
  Channels channels_;
  Unmixer::Pointer unmixer_;
  /// Tracks past the unmixer's sources are silent.
  Index tracks_ = 0;
  std::vector<Index> order_, references_;
};

/// Chooses and fits the chain for a take, and sets the summary's mixture and sources.
Unmixer::Pointer choose_chain(const Take& take, double rate, const Options& options,
                              Summary& summary);

/// Adds the time that it lives to a summary.
class StageTimer {
 public:
  StageTimer(Summary& summary, const char* stage) : summary_(summary), stage_(stage) {}
  ~StageTimer() {
    summary_.seconds.emplace_back(stage_,
                                  std::chrono::duration<double>(Clock::now() - start_).count());
  }

 private:
  using Clock = std::chrono::steady_clock;
  Summary& summary_;
  const char* stage_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace unbraid
