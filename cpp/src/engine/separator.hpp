#pragma once

#include "engine/outages.hpp"

namespace unbraid {

/// What a block of audio is taken apart into.
struct Rendered {
  Array<float, 3> tracks;      ///< (tracks, 1, samples), or with every recorded channel for images
  Array<float, 3> background;  ///< the same with one row
  std::vector<Turn> turns;
};

/// A fitted chain with all that surrounds it: the channels it uses, and the order, number and
/// reference channels of its tracks.
class Separator {
 public:
  /// The summary has the number of tracks. `unmixer` is null if that is none.
  Separator(Channels channels, Unmixer::Pointer unmixer, std::vector<Voices> voices, double rate,
            const Options& options, Summary& summary);

  explicit Separator(ArchiveReader& in);
  void save(ArchiveWriter& out) const;
  /// Fills in what the summary of the fit said of the tracks.
  void describe(Summary& summary) const;

  Index tracks() const { return tracks_; }
  double rate() const { return rate_; }
  bool dereverberates() const { return dereverb_; }
  const Channels& channels() const { return channels_; }
  const Unmixer::Pointer& unmixer() const { return unmixer_; }

  /// `take` is `audio` after the front end. `unmixer` is replaced by the one for the next block.
  Rendered render(AudioView audio, const Conditioned& take, const std::vector<Outage>& outages,
                  Unmixer::Pointer& unmixer, bool images, std::vector<double>* cost) const;

  Array<std::complex<float>, 3> mixing() const;
  Array<std::complex<float>, 3> demixing() const;

 private:
  void arrange(const Options& options, Summary& summary);
  std::vector<Turn> find_turns(const Audio& usual,
                               const std::function<Audio(Index)>& heard_at) const;
  /// In terms of the recorded channels, with the unmixer's order of sources.
  Matrices<float> recorded_mixing() const {
    return multiply(channels_.expansion(), unmixer_->mixing());
  }

  double rate_;
  bool dereverb_;
  Channels channels_;
  Unmixer::Pointer unmixer_;
  std::vector<Voices> voices_;
  /// Tracks past the unmixer's sources are silent.
  Index tracks_ = 0;
  /// The channel of the background, and of every track that it hears well enough.
  Index reference_ = 0;
  std::vector<Index> order_, references_;
  /// For each of the unmixer's sources, a channel that hears it well.
  std::vector<Index> clearest_;
  std::string mixture_, method_;
  Index window_ = 0;
  std::vector<Direction> directions_;
};

}  // namespace unbraid
