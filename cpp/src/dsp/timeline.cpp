#include "dsp/timeline.hpp"

#include "unbraid/limits.hpp"

namespace unbraid {

Guide guide_within(const Guide& guide, const std::vector<Stretch>& stretches, double rate) {
  if (!guide) return std::nullopt;
  std::vector<Turn> turns;
  double origin = 0;
  for (std::size_t k = 0; k < stretches.size(); ++k) {
    const double from = static_cast<double>(stretches[k].start) / rate,
                 to = static_cast<double>(stretches[k].stop) / rate;
    const double lowest = from - (k == 0 ? 2 * turn_slack : 0),
                 highest = to + (k + 1 == stretches.size() ? 2 * turn_slack : 0);
    for (const Turn& turn : *guide)
      if (turn.start < highest && turn.stop > lowest)
        turns.push_back({turn.source, origin - from + std::max(turn.start, lowest),
                         origin - from + std::min(turn.stop, highest)});
    origin += to - from;
  }
  join_turns(turns, 1e-6);
  return turns;
}

Eigen::ArrayXXf presence_of(const std::vector<Turn>& turns, Index labels, Index frames,
                            double frame_seconds, double margin) {
  Eigen::ArrayXXf presence = Eigen::ArrayXXf::Zero(labels, frames);
  const auto frame_at = [&](double seconds) {
    return std::clamp<Index>(static_cast<Index>(std::ceil(seconds / frame_seconds)), 0, frames);
  };
  for (const auto& [label, start, stop] : turns)
    if (const Index first = frame_at(start - margin), last = frame_at(stop + margin); first < last)
      presence.row(label).segment(first, last - first) = 1;
  return presence;
}

void TimeSpent::add(const std::vector<Turn>& turns) {
  double sounding_to = 0, overlapped_to = 0;
  for (const auto& [source, start, stop] : turns) {
    const double shared_to = std::min(stop, sounding_to);
    overlapped += std::max(0.0, shared_to - std::max(start, overlapped_to));
    sounding += std::max(0.0, stop - std::max(start, sounding_to));
    overlapped_to = std::max(overlapped_to, shared_to), sounding_to = std::max(sounding_to, stop);
  }
}

void join_turns(std::vector<Turn>& turns, double pause) {
  std::sort(turns.begin(), turns.end(), [](const Turn& a, const Turn& b) {
    return std::pair(a.start, a.source) < std::pair(b.start, b.source);
  });
  std::vector<Turn> joined;
  std::vector<std::size_t> last(limits::sources, turns.size());
  for (const Turn& turn : turns) {
    std::size_t& own = last[turn.source];
    if (own < joined.size() && turn.start < joined[own].stop + pause) {
      joined[own].stop = std::max(joined[own].stop, turn.stop);
    } else {
      own = joined.size();
      joined.push_back(turn);
    }
  }
  turns = std::move(joined);
}

}  // namespace unbraid
