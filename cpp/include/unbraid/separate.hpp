// Waveform to waveform: one recording in, one track a source out.
#pragma once

#include <complex>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unbraid/iva.hpp"

namespace unbraid {

enum class Method {
  automatic,  ///< the best chain for this recording
  iva,        ///< independent vector analysis alone: a fixed linear filter
  sparse,     ///< directions and subset l1 alone, for panned mixtures
};

/// A stretch of time in which a source sounds.
struct Turn {
  int source = 0;              ///< its row in the tracks, or in Options::turns any label
  double start = 0, stop = 0;  ///< in seconds
};

class Separator;

/// What was learnt of the microphones and the sources' places. Copies share it.
class UNBRAID_API Fit {
 public:
  explicit Fit(std::shared_ptr<const Separator> separator) : separator_(std::move(separator)) {}

  Index channels() const;
  double rate() const;

  /// Writes a file for load. An earlier model there is replaced whole, and no other file.
  void save(const std::string& path) const;
  /// What that file holds.
  std::string bytes() const;
  static Fit from_bytes(std::string_view bytes);

  /// (sources, samples) for a take from the same rig, with the sources in the same order.
  Audio apply(AudioView audio, const Execution& = {}) const;
  /// (sources, channels, samples): each source as every channel hears it.
  Array<float, 3> images(AudioView audio, const Execution& = {}) const;
  /// The same with one more row, for the background at every channel.
  Array<float, 3> images_and_background(AudioView audio, const Execution& = {}) const;
  /// A copy whose calls follow the turns that guided the fit, for the take that they describe.
  Fit with_turns(std::vector<Turn> turns) const;

  /// (bins, channels, sources), with one bin for a panned mixture. A source's entry for its
  /// reference channel is 1.
  Array<std::complex<float>, 3> mixing() const;
  /// (bins, sources, channels) if the method is a linear filter, and empty if not.
  Array<std::complex<float>, 3> demixing() const;

  const std::shared_ptr<const Separator>& separator() const { return separator_; }

 private:
  std::shared_ptr<const Separator> separator_;
  std::optional<std::vector<Turn>> turns_;
};

/// Throws what Fit::save would for this path, before the work is done.
UNBRAID_API void require_model_path(const std::string& path);

/// Reads what Fit::save wrote. Throws std::invalid_argument if it cannot.
UNBRAID_API Fit load(const std::string& path);

struct Options : Execution {
  /// Counted from the recording by default.
  std::optional<int> sources;
  Method method = Method::automatic;
  /// In samples. Chosen from the recording by default.
  std::optional<int> window;
  /// The most iterations of Method::iva, or the rounds of the last fit of Method::automatic.
  std::optional<int> iterations;
  /// For Method::iva.
  std::optional<Update> update;
  std::optional<Model> model;
  /// The channel that the tracks are scaled to. By default it is the first that has sound, but a
  /// source over 20 dB weaker there is given as its strongest channel hears it.
  std::optional<int> reference;
  /// Whether late echo goes to the background, and not to the track of its source.
  bool dereverb = false;
  /// Who speaks when, from another tool, to within half a second. There is then a track for each
  /// label, in order of first appearance, and whoever has no label goes to the background.
  std::optional<std::vector<Turn>> turns;
  /// An earlier fit of the same rig, to use in place of learning one. Every option above must then
  /// be left as it is.
  std::optional<Fit> fit;
};

/// Where a source is: the mean of the other channels, relative to the first.
struct Direction {
  double delay_ms = 0;  ///< positive if the sound reaches the first channel sooner
  double level_db = 0;  ///< positive if it is louder in the first channel
};

/// A file or recorder that gave some of the channels.
struct Device {
  std::string name;
  Index channels = 0;
  double offset = 0;  ///< the seconds by which it started after the first
  double ppm = 0;     ///< how much faster it samples than the first, in parts per million
};

struct Summary {
  std::string mixture;  ///< "panned" or "room"
  /// The chain that ran: "panned", "inverse", "room", "call", "single", "iva" or "sparse". It is
  /// "none" if there is only a background.
  std::string method;
  int sources = 0;
  bool counted = false;
  int window = 0;  ///< in samples
  int blocks = 1;
  int iterations = 0;
  std::string stopped;  ///< why the iterations ended
  std::vector<double> cost;
  std::vector<int> references;  ///< the channel that each track is scaled to
  std::vector<Direction> directions;
  std::vector<Device> devices;        ///< in the order of the channels, if the recording names any
  std::vector<std::string> reasons;   ///< a sentence for each choice
  std::vector<std::string> warnings;  ///< anything that the caller should act on
  std::vector<std::pair<std::string, double>> seconds;  ///< for each stage
};

/// (sources, bins, frames): each source's share of the power. The rest is the background's.
UNBRAID_API Array<float, 3> ratio_masks(AudioView sources, View<float, 1> background, Index window,
                                        const Execution& = {});

struct Result {
  /// (sources, samples), at the input's length and level, in order of direction: from the one
  /// that leans most to the first channel to the one that leans least.
  Audio sources;
  Summary summary;
  Fit fit;
  /// The reference channel less every source's image there, so that nothing is lost.
  Array<float, 1> background;
  std::vector<Turn> turns;  ///< by start

  void save(const std::string& path) const { fit.save(path); }
  /// On stft at summary.window, with a quarter of that as hop.
  Array<float, 3> masks(const Execution& execution = {}) const {
    return ratio_masks(sources, background, summary.window, execution);
  }
};

/// Throws std::invalid_argument, with the cause and the remedy, for input that it cannot use.
UNBRAID_API Result separate(AudioView audio, double rate, const Options& options = {});

/// Throws what separate would for options that suit no recording.
UNBRAID_API void validate(const Options& options);

}  // namespace unbraid
