#include "engine/at_once.hpp"

#include "engine/dry.hpp"
#include "engine/room.hpp"
#include "models/cacgmm.hpp"
#include "models/initial_separation.hpp"
#include "runtime/require.hpp"

namespace unbraid {
namespace {

// Whether there are frames enough for a larger model.
bool is_ample(const FitInput& input) {
  return static_cast<double>(input.take.audio.cols()) >= 8 * input.rate;
}

// A longer window holds more of the echo, and a shorter one more of the gaps between sounds.
// Whichever gave the cleaner start shows which way to lean.
Framing framing_for(const FitInput& input, double long_window_gain) {
  if (input.options.window) return Framing::of(*input.options.window);
  // With a microphone for each source, the filter depends less on those gaps.
  const double enough = input.sources <= input.take.audio.rows() && is_ample(input) ? 1.25 : 1;
  const double seconds = std::clamp(0.306 * std::pow(long_window_gain, 20), 0.11, 0.425) *
                         std::max(enough, input.window_factor());
  const Framing framing = Framing::for_learning(seconds, input.take.audio, input.rate);
  input.summary.reasons.push_back(
      text("The ", long_window_gain > 1 ? "longest" : "shortest",
           " of three windows made the best start, so the model's is ",
           std::lround(1000 * static_cast<double>(framing.window) / input.rate), " ms."));
  return framing;
}

// The covariances are well known already, and several sources leave no pause to show the noise.
GuidedSettings block_settings(Index sources, double bin_width) {
  GuidedSettings settings;
  settings.bin_width = bin_width;
  settings.variance_rounds = 5;
  settings.prior_frames = 40;
  settings.noise = sources == 1 ? plain_noise : hidden_noise;
  return settings;
}

}  // namespace

Unmixer::Pointer fit_at_once(const FitInput& input) {
  const Index n = input.sources;
  // Too few microphones need the sparser sound that the shortest delay leaves.
  const Echo echo{n > input.take.audio.rows() ? 1 : 2};
  const Audio& audio = (n > 1 ? dry_of(input.take, input.rate, echo) : input.take).audio;
  Summary& summary = input.summary;
  summary.reasons.push_back(
      "The sources sound at once, so a cACGMM and permutation alignment made the start.");
  const InitialTracks initial = separate_initially(audio, input.rate, n);
  const Framing framing = framing_for(input, initial.long_window_gain);

  const runtime::Stage stage(0.6, 1);
  const Observation seen(analyse(audio, framing), framing, input.rate, n + 1 + is_ample(input));
  Cacgmm clusters = cacgmm_like(seen, initial.sum);
  FullRankModel model(seen.x(), std::move(clusters.covariances), speech_neighbourhood,
                      std::move(clusters.masks));
  model.fit(input.options.iterations.value_or(12), true, &summary.cost);
  summary.window = static_cast<int>(framing.window);
  summary.iterations = static_cast<int>(summary.cost.size());

  std::vector<Source> sources(n);
  for (Index s = 0; s < n; ++s)
    sources[s].full = root_of(model.covariances, s, seen.white.backward);
  const Unmixer::Pointer unmixer =
      room_unmixer({std::move(sources), input.rate, framing, seen.x().channels(),
                    block_settings(n, seen.bin_width)});
  return n > 1 ? dry_unmixer(unmixer, input.rate, echo) : unmixer;
}

}  // namespace unbraid
