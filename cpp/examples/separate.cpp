// Separates a made-up stereo recording three ways: in memory, block by block, and live.
#include <cmath>
#include <iostream>
#include <unbraid/unbraid.hpp>
#include <vector>

namespace {

constexpr unbraid::Index channels = 2, samples = 48000;

// Three gliding whistles, panned left, centre and right, as interleaved samples.
std::vector<float> record() {
  std::vector<float> data(channels * samples);
  for (int source = 0; source < 3; ++source)
    for (unbraid::Index t = 0; t < samples; ++t) {
      const double seconds = static_cast<double>(t) / 16000, pan = 0.25 + 0.55 * source;
      const double value =
          0.2 * std::sin(5000 * (source + 1) * seconds + 300 * std::sin((5 + source) * seconds));
      data[2 * t] += static_cast<float>(value * std::cos(pan));
      data[2 * t + 1] += static_cast<float>(value * std::sin(pan));
    }
  return data;
}

}  // namespace

int main() {
  const std::vector<float> data = record();

  const auto audio = unbraid::AudioView::interleaved(data.data(), channels, samples);
  unbraid::Options options;
  options.sources = 3;
  options.progress = [](double) { return true; };  // false cancels
  const unbraid::Result result = unbraid::separate(audio, 16000, options);
  std::cout << result.sources.rows() << " tracks of " << result.sources.cols() << " samples\n";
  for (const auto& [source, start, stop] : result.turns)
    std::cout << "source " << source + 1 << " sounds from " << start << " to " << stop << " s\n";
  for (const std::string& reason : result.summary.reasons) std::cout << reason << '\n';

  const auto read = [&](unbraid::Index start, unbraid::Index count) {
    return audio.middle_cols(start, count);  // or decode into a buffer of your own
  };
  unbraid::Index written = 0;
  unbraid::Writers writers;  // It also has background, turns and fit.
  writers.tracks = [&](unbraid::View<float, 3> piece) { written += piece.shape[2]; };
  unbraid::separate_blocks({channels, samples, 16000, read}, writers, options);

  unbraid::Stream stream(channels, 16000);
  std::vector<float> sources(channels * 160);
  for (unbraid::Index start = 0; start < samples; start += 160)
    stream.process(audio.middle_cols(start, 160), sources.data());

  return result.summary.warnings.empty() && written == samples ? 0 : 1;
}
