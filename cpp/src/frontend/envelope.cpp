#include "frontend/envelope.hpp"

#include "dsp/correlation.hpp"
#include "dsp/levels.hpp"
#include "frontend/reading.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;

// Over a minute, clocks part by little more than a step.
constexpr Index chunk_steps = 6000, most_chunks = 24;
constexpr double most_drift = 6e-4;

ArrayXf rises_of(const Envelope& envelope) {
  const ArrayXf level = envelope.decibels.max(level_at(envelope.decibels, 0.95) - 45);
  ArrayXf rises = ArrayXf::Zero(level.size());
  if (const Index n = level.size() - 2; n > 0)
    rises.tail(n) = (level.tail(n) - level.head(n)).max(0).min(15);
  return rises - rises.mean();
}

struct Match {
  double time, offset, strength;  // the first two in steps
};

// The line through the strongest set of matches that one clock can explain.
Clock consensus_of(const std::vector<Match>& matches) {
  Clock best;
  double most = -1;
  for (const Match& a : matches)
    for (const Match& b : matches) {
      const double span = b.time - a.time, slope = span > 0 ? (b.offset - a.offset) / span : 0;
      if (span < 0 || std::abs(slope) > most_drift) continue;
      double support = 0;
      for (const Match& c : matches)
        support +=
            c.strength / (1 + std::pow((a.offset + slope * (c.time - a.time) - c.offset) / 3, 2));
      if (support > most)
        most = support, best = {(a.offset - slope * a.time) * level_seconds, 1 / (1 + slope) - 1};
    }
  return best;
}

}  // namespace

Envelope::Envelope(const Recording& recorder) {
  const double exact = level_seconds * recorder.rate;
  const auto step = static_cast<Index>(std::ceil(exact));
  const Index steps = recorder.samples / step, batch = 1 + (1 << 21) / (step * recorder.channels);
  ArrayXf all = ArrayXf::Constant(std::max<Index>(1, steps), silence_decibels);
  Eigen::ArrayXd totals = Eigen::ArrayXd::Zero(recorder.channels);
  for (Index first = 0; first < steps; first += batch) {
    const Index count = std::min(batch, steps - first);
    const Levels levels(read_checked(recorder, first * step, count * step), step);
    totals += levels.treble.colwise().sum().cast<double>();
    all.segment(first, count) = levels.treble.rowwise().maxCoeff();
  }
  totals.maxCoeff(&loudest_channel);
  // At some rates a step is not a whole number of samples.
  const double stride = exact / static_cast<double>(step);
  decibels = ArrayXf::NullaryExpr(
      static_cast<Index>(static_cast<double>(all.size()) / stride),
      [&](Index k) { return all(static_cast<Index>(static_cast<double>(k) * stride)); });
}

bool Envelope::is_flat() const { return level_at(decibels, 0.995) - level_at(decibels, 0.1) < 5; }

Clock rough_clock(const Envelope& other, const Envelope& own) {
  const ArrayXf whole = rises_of(other), rises = rises_of(own);
  const Index length = std::min(chunk_steps, rises.size());
  const Index size = quick_size(whole.size() + length);
  // Chunks that half overlap, or fewer where that would be many.
  const Index count = std::min(most_chunks * std::max<Index>(1, rises.size() / whole.size()),
                               1 + runtime::ceil_div(2 * (rises.size() - length), length));
  const Eigen::ArrayXcf spectrum = spectrum_of(whole, size);
  std::vector<Match> matches(count);
  runtime::parallel_for(count, [&](Index k) {
    const Index start = k * (rises.size() - length) / std::max<Index>(1, count - 1);
    const ArrayXf chunk = rises.segment(start, length);
    Index lag = 0;
    const float peak =
        signal_of(spectrum * spectrum_of(chunk, size).conjugate(), size).maxCoeff(&lag);
    matches[k] = {static_cast<double>(start + length / 2),
                  static_cast<double>((lag < whole.size() ? lag : lag - size) - start),
                  std::pow(peak, 4) / std::pow(chunk.square().sum() + 1e-9, 2)};
  });
  return consensus_of(matches);
}

void Deafness::add(const Envelope& first, const Envelope& second) {
  // Over half a second, so that a leak which comes late still counts as heard.
  constexpr Index span = 50;
  const Index length = std::min(first.decibels.size(), second.decibels.size());
  for (Index c = 0; c < 2; ++c) {
    const ArrayXf &own = (c == 0 ? first : second).decibels,
                  &other = (c == 0 ? second : first).decibels;
    const float top = level_at(own, 0.97);
    const float nothing = std::max(top - 45, std::min(top - 20, level_at(own, 0.1) + 5));
    const float loud = level_at(other, 0.97) - 15;
    for (Index t = 0; t + span <= length; t += 5)
      if (other(t) > loud) ++loud_(c), deaf_(c) += own.segment(t, span).maxCoeff() < nothing;
  }
}

std::optional<Index> Deafness::clean() const {
  const Eigen::Array2d shares = deaf_ / loud_;
  Index most = 0;
  return shares.maxCoeff(&most) > 0.1 + 4 * shares.minCoeff() ? std::optional(most) : std::nullopt;
}

}  // namespace unbraid
