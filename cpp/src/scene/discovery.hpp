// Finding the sources of a whole recording, part by part, from the turns that they take.
#pragma once

#include "scene/activity.hpp"
#include "scene/candidates.hpp"

namespace unbraid {

/// A sound from one place in a room.
struct Source {
  /// At the short window of Onsets, to tell when it sounds.
  Root brief;
  /// At a window that holds most of the echo, to separate it.
  Root full;
};

class Discovery {
 public:
  /// `wanted` is 0 if the number of sources is not known. `framing` is for Source::full.
  Discovery(double rate, Index wanted, Framing framing)
      : rate_(rate), wanted_(wanted), framing_(framing) {}

  /// Takes in the next part of the recording.
  void add(AudioView audio, const Guide& guide = {});
  /// The same for a part that is `selection` times the channels. It only adds sources that are new,
  /// with nothing known of them in the other channels.
  void add_subset(AudioView audio, const MatrixXd& selection, const Guide& guide);
  /// For when the channels of later parts are `change` times those of earlier ones.
  void change_channels(const MatrixXd& change);

  /// A source that walks has several places.
  Index places() const { return static_cast<Index>(known_.size()); }
  Index count() const;
  /// The source of each place.
  std::vector<Index> owners() const;
  /// The label of each place, or -1.
  std::vector<Index> labels() const;
  /// One for each place.
  std::vector<Source> sources() const;
  /// A few seconds in which a source sounds alone. It may be empty.
  const Audio& example(Index source) const { return known_[source].example; }
  Framing framing() const { return framing_; }
  /// Whether two sources were nearly taken for one, or one for two.
  bool unsure() const { return unsure_; }
  bool has_listened() const { return listened_; }
  /// Whether anything rose well above the noise, from whatever direction.
  bool eventful() const { return eventful_; }
  /// The time in which one source sounds alone.
  double solo_seconds() const { return time_.sounding - time_.overlapped; }
  /// The share of the time with any source in which there are several.
  double overlap() const { return time_.overlap(); }

 private:
  struct Known {
    Source source;
    Root directions;
    PerBin<float> onsets;  // the trace of its summed directions
    Index pieces = 0;
    Audio example;
    Index owner = 0;      // a number that only the places of one source share
    bool is_old = false;  // known before the subset that is being added
    Index label = -1;
  };

  std::vector<Candidate> candidates_in(const Onsets& onsets, const Guide& guide) const;
  Covariances pooled(const Candidate& candidate, Root Source::* root,
                     const Matrices<float>& forward, Covariances fresh) const;

  double rate_;
  Index wanted_, next_owner_ = 0;
  Framing framing_;
  std::vector<Known> known_;
  bool listened_ = false, unsure_ = false, eventful_ = false;
  float lenience_ = 0;
  TimeSpent time_;
};

/// More directions than this in a bin would add much time, and little separation.
inline constexpr Index most_directions = 8;

}  // namespace unbraid
