// The public entry points.
#include "engine/account.hpp"
#include "engine/choice.hpp"
#include "engine/guide.hpp"
#include "engine/sweep.hpp"
#include "engine/timed_stage.hpp"
#include "runtime/memory.hpp"
#include "runtime/require.hpp"

namespace unbraid {
namespace {

Input input_of(const Recording& recording, bool dereverb) {
  return {recording, dereverb ? std::optional(DereverbOptions()) : std::nullopt};
}

void require_separable(const Recording& recording, const Options& options) {
  validate(options);
  require(recording.samples > 0 || recording.channels > limits::channels,
          "the audio has no samples");
  require_channels(recording.channels, recording.samples);
  require_rate(recording.rate);
  require(static_cast<double>(recording.channels) * recording.rate <= limits::values_a_second,
          recording.channels, " channels at ", recording.rate,
          " Hz are past the limit of 64 at 192000 Hz: use fewer channels or a lower rate");
  require(options.method != Method::iva || options.sources.value_or(1) <= recording.channels,
          "method iva cannot find ", options.sources.value_or(1), " sources in ",
          recording.channels, " channels: use method auto, or sparse for a panned mixture");
}

void require_usable(const Survey& survey, double rate, const Options& options) {
  const Channels& channels = survey.channels;
  require(channels.live() >= 2,
          "only one channel has sound, and blind separation needs two or "
          "more: check the microphones and their cables");
  require(channels.usable() >= 2 || options.sources.value_or(1) == 1,
          "the channels are identical but for gain, so they cannot tell ",
          options.sources.value_or(1),
          " sources apart: use a true stereo or multi-microphone recording");
  require(channels.usable() >= 2 || !options.turns,
          "the channels are identical but for gain, so they cannot tell the talkers of the turns "
          "apart: use a true stereo or multi-microphone recording");
  if (options.reference) {
    require_range("reference", *options.reference, 0, channels.recorded() - 1);
    require(!channels.is_dead(*options.reference), "reference channel ", *options.reference,
            " is dead: choose another");
  }
  const Index sound = survey.start.audio.cols();
  const double seconds = static_cast<double>(sound) / rate;
  require(seconds >= limits::shortest_seconds, "the recording holds ", seconds,
          " s of sound, which is too short to learn from: use at least ", limits::shortest_seconds,
          " s");
  if (options.window)
    require(*options.window <= sound / 2, "a window of ", *options.window,
            " samples is too long for ", sound,
            " samples of sound: use a shorter one, or leave it out");
}

// Whether the two sweeps take most of the time. It only sets the pace of the progress.
bool is_long(const Recording& recording) {
  return static_cast<double>(recording.samples) > 30 * recording.rate;
}

// The first sweep, and what follows from it. A short take is left in `whole`.
std::shared_ptr<const Separator> learn(Input& input, const Options& options, Summary& summary,
                                       std::optional<Conditioned>& whole) {
  const Recording& recording = input.recording();
  const double diagnosed = is_long(recording) ? 0.8 : options.sources ? 0.15 : 0.45;
  std::optional<TimedStage> stage(std::in_place, summary, "diagnose", 0, diagnosed);
  Survey found = survey(input, options);
  if (options.dereverb)
    summary.reasons.push_back(
        "Late echo was predicted from earlier sound (WPE), and went to the background.");
  describe_channels(found.channels, summary);
  describe_faults(input.faults(), found.channels, recording.rate, summary);
  require_usable(found, recording.rate, options);
  Choice choice(found, recording.rate, options, summary);
  stage.emplace(summary, "fit", diagnosed, 1);
  const Unmixer::Pointer unmixer = choice.fit();
  // Masks need a window even where the chain has none.
  if (summary.window == 0)
    summary.window = static_cast<int>(Framing::lasting(0.128, recording.rate).window);
  std::vector<Voices> voices;
  if (unmixer && found.needs_voices) voices = voices_in(*unmixer, found.start, recording.rate);
  if (found.whole && !input.faults().any() && found.start.audio.cols() == recording.samples)
    whole = std::move(found.start);
  return std::make_shared<Separator>(found.channels, unmixer, std::move(voices), recording.rate,
                                     options, summary);
}

struct Outcome {
  Summary summary;
  std::shared_ptr<const Separator> separator;
  std::vector<Turn> turns;
};

void require_same_rig(const Separator& separator, const Recording& recording) {
  const Index channels = separator.channels().recorded();
  require(recording.channels == channels, "the fit is for ", channels, " channels, not ",
          recording.channels, ": pass (channels, samples) from the same rig");
  require(recording.rate == separator.rate(), "the fit is for ", separator.rate(), " Hz, not ",
          recording.rate, ": resample the audio, or make a new fit");
  require(recording.samples > 0, "the audio has no samples");
}

Outcome run(const Recording& recording, const Sink& write, Options options, bool images) {
  if (options.fit) require_same_rig(*options.fit->separator(), recording);
  require_separable(recording, options);
  std::vector<std::string> warnings;
  if (options.turns) options.turns = numbered(*options.turns, seconds_of(recording), warnings);
  // With turns, a count would only hide those who have no label.
  if (options.turns) options.sources.reset();
  return runtime::call(options, [&] {
    const runtime::KeepSpares spares;
    Input input = input_of(
        recording, options.fit ? options.fit->separator()->dereverberates() : options.dereverb);
    Outcome outcome;
    outcome.summary.warnings = warnings;
    std::optional<Conditioned> whole;
    Summary& summary = outcome.summary;
    describe_devices(recording, summary);
    const double learnt = is_long(recording) ? 0.25 : 0.7;
    if (options.fit) {
      const TimedStage stage(summary, "diagnose", 0, learnt);
      input.inspect();
      outcome.separator = options.fit->separator();
      outcome.separator->describe(summary);
      summary.reasons.push_back("The fit is an earlier one.");
      describe_faults(input.faults(), outcome.separator->channels(), recording.rate, summary);
    } else {
      const runtime::Stage stage(0, learnt);
      outcome.separator = learn(input, options, summary, whole);
    }
    summary.blocks = static_cast<int>(blocks_of(*outcome.separator, recording));
    {
      const TimedStage stage(summary, "filter", learnt, 1);
      outcome.turns = render_blocks(*outcome.separator, input, options.turns, images, write,
                                    &summary.cost, whole ? &*whole : nullptr);
    }
    return outcome;
  });
}

// Copies the first `count` samples of each row of `piece`, starting at a row and a sample of
// `whole`.
void place(Array<float, 3>& whole, Index row, Index sample, const Array<float, 3>& piece,
           Index count) {
  runtime::parallel_ranges(count, 16384, [&](Index start, Index stop) {
    for (Index k = 0; k < piece.rows() * piece.cols(); ++k)
      std::copy_n(&piece(0, k, start), stop - start, &whole(row, k, sample + start));
  });
}

// Gathers the blocks. Without `background` that is dropped, and if it is `tracks` it comes last.
Sink collect(Array<float, 3>& tracks, Array<float, 3>* background, Index samples) {
  return [&tracks, background, samples, end = Index{0}](Rendered& block, Index count) mutable {
    const bool last_row = background == &tracks;
    if (count == samples && !last_row) {
      tracks = std::move(block.tracks);
      if (background) *background = std::move(block.background);
      return;
    }
    const Index rows = block.tracks.rows(), width = block.tracks.cols();
    if (end == 0) tracks = Array<float, 3>({rows + last_row, width, samples});
    if (end == 0 && background && !last_row) *background = Array<float, 3>({1, width, samples});
    place(tracks, 0, end, block.tracks, count);
    if (background) place(*background, last_row ? rows : 0, end, block.background, count);
    end += count;
  };
}

Audio one_channel(Array<float, 3> tracks) {
  const Audio::Extents shape{tracks.rows(), tracks.shape()[2]};
  return std::move(tracks).reshaped(shape);
}

Array<float, 3> reuse(const Separator& separator, AudioView audio, const Guide& guide, bool images,
                      bool background, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<float, 3> {
    const runtime::KeepSpares spares;
    Array<float, 3> whole;
    const Recording recording = recording_of(audio, separator.rate());
    require_same_rig(separator, recording);
    Input input = input_of(recording, separator.dereverberates());
    input.inspect();
    render_blocks(separator, input, guide, images,
                  collect(whole, background ? &whole : nullptr, audio.cols()), nullptr);
    return whole;
  });
}

}  // namespace

void validate(const Options& options) {
  require_range("sources", options.sources.value_or(1), 1, limits::sources);
  require_window(options.window, 4096);
  require_range("iterations", options.iterations.value_or(0), 0, limits::iterations);
  require_range("reference", options.reference.value_or(0), 0, limits::channels - 1);
  require(options.threads.value_or(1) >= 1, "threads must be 1 or more");
  require(options.model != Model::multivariate,
          "the multivariate model does not suit audio: use gauss, laplace or nmf");
  if (options.turns) require_valid(*options.turns, options.sources);
  require(
      !options.fit || !(options.sources || options.window || options.iterations || options.update ||
                        options.model || options.reference || options.dereverb || options.turns ||
                        options.method != Method::automatic),
      "a saved model fixes the sources, turns and every option of the fit: leave them out");
}

Result separate(AudioView audio, double rate, const Options& options) {
  return separate(recording_of(audio, rate), options);
}

Result separate(const Recording& recording, const Options& options) {
  Array<float, 3> sources, background;
  Outcome outcome =
      run(recording, collect(sources, &background, recording.samples), options, false);
  return {one_channel(std::move(sources)), std::move(outcome.summary),
          Fit(std::move(outcome.separator)), std::move(background).reshaped<1>({recording.samples}),
          std::move(outcome.turns)};
}

Summary separate_blocks(const Recording& recording, const Writers& writers, const Options& options,
                        bool images) {
  const auto pass_on = [&](const Rendered& block, Index count) {
    View<float, 3> piece = block.tracks;
    piece.shape[2] = count;
    if (writers.tracks) writers.tracks(piece);
    if (writers.background)
      writers.background({block.background.data(), piece.cols(), count, piece.strides[1], 1});
  };
  Outcome outcome = run(recording, pass_on, options, images);
  if (writers.turns) writers.turns(outcome.turns);
  if (writers.fit) writers.fit(Fit(outcome.separator));
  return std::move(outcome.summary);
}

Audio Fit::apply(AudioView audio, const Execution& execution) const {
  return one_channel(reuse(*separator_, audio, turns_, false, false, execution));
}

Array<float, 3> Fit::images(AudioView audio, const Execution& execution) const {
  return reuse(*separator_, audio, turns_, true, false, execution);
}

Array<float, 3> Fit::images_and_background(AudioView audio, const Execution& execution) const {
  return reuse(*separator_, audio, turns_, true, true, execution);
}

Fit Fit::with_turns(std::vector<Turn> turns) const {
  require_valid(turns, std::nullopt);
  Fit guided = *this;
  std::vector<std::string> unused;
  guided.turns_ = numbered(std::move(turns), HUGE_VAL, unused);
  return guided;
}

}  // namespace unbraid
