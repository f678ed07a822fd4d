// From the channels as they were recorded to independent ones of equal level, and back.
#pragma once

#include <memory>
#include <optional>

#include "core/archive.hpp"
#include "dsp/centred.hpp"
#include "dsp/framing.hpp"
#include "dsp/timeline.hpp"

namespace unbraid {

/// Audio that a method can trust: no offset, a level of about 1, and no channel dead or repeated.
struct Conditioned {
  Audio audio;
  VectorXd offset;   ///< what was taken from each channel, in the units of `audio`
  double scale = 0;  ///< what its channels were divided by, beyond their relative gains
  Guide guide{};

  /// The last spectrogram asked for is kept, since fitting and filtering often need the same one.
  const Spectrogram<float>& spectra(Framing framing) const {
    if (std::exchange(window, framing.window) != framing.window) kept = analyse(audio, framing);
    return kept;
  }
  mutable Index window = 0;
  mutable Spectrogram<float> kept{};
  /// So is the take without its echo.
  mutable int dry_delay = 0;
  mutable std::shared_ptr<const Conditioned> dry{};
};

/// What the parts of a recording have shown of its channels so far.
struct ChannelStatistics {
  explicit ChannelStatistics(Index channels)
      : products(MatrixXd::Zero(channels, channels)), varies(channels) {}

  /// Takes a part with all its channels crossed, and some sound.
  void add(const Centred& part, double rate);

  MatrixXd products;  ///< summed over the samples
  /// Whether a channel was seen to grow louder and softer. That is checked only where it matters.
  std::vector<bool> varies;
  /// Whether every part so far had an LFE channel, or was one signal twice but for a codec's noise.
  bool lfe = true, dual_mono = true;
};

class Channels {
 public:
  explicit Channels(const ChannelStatistics& statistics);
  explicit Channels(ArchiveReader& in);
  void save(ArchiveWriter& out) const;

  Index recorded() const { return expansion_.rows(); }
  Index usable() const { return expansion_.cols(); }
  Index live() const { return std::count(dead_.begin(), dead_.end(), false); }
  bool is_dead(Index channel) const { return dead_[channel]; }
  /// It counts as dead, since its rumble tells nothing of where a source is.
  bool is_lfe(Index channel) const { return lfe_ == channel; }
  bool is_usable(Index channel) const { return std::count(kept_.begin(), kept_.end(), channel); }
  /// The recorded channel that each usable one is.
  const std::vector<Index>& kept() const { return kept_; }
  /// recorded x usable: a recorded channel is its row times a take's audio, times the take's scale.
  const MatrixXd& expansion() const { return expansion_; }
  /// usable x recorded: the other way.
  MatrixXd selection() const;

  Conditioned prepare(AudioView audio) const { return take_of({audio, kept_}); }
  /// The same for audio whose channels have all been measured.
  Conditioned prepare(const Centred& all) const {
    return usable() == recorded() ? take_of(all) : prepare(all.recorded());
  }

 private:
  Conditioned take_of(const Centred& kept) const;

  std::vector<bool> dead_;
  std::vector<Index> kept_;
  std::optional<Index> lfe_;
  VectorXd levels_;
  MatrixXd expansion_;
};

/// The take less its stretches of digital silence, which teach a model nothing, if it has any.
std::optional<Conditioned> without_silence(const Conditioned& take, double rate);

}  // namespace unbraid
