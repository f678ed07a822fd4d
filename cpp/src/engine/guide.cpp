#include "engine/guide.hpp"

#include <map>
#include <set>

#include "dsp/timeline.hpp"
#include "runtime/require.hpp"

namespace unbraid {

void require_valid(const std::vector<Turn>& turns, std::optional<int> sources) {
  require(!turns.empty(), "there are no turns: leave them out to have them found");
  std::set<int> labels;
  for (const auto& [label, start, stop] : turns) {
    require(start <= stop && stop >= 0 && std::abs(start) < 1e9 && stop < 1e9, "a turn from ",
            start, " to ", stop, " is not possible: give its start and stop in seconds");
    labels.insert(label);
  }
  const auto count = static_cast<int>(labels.size());
  require(count <= limits::room_sources, "the turns have ", count, " labels, past the limit of ",
          limits::room_sources);
  require(sources.value_or(count) == count, "the turns have ", count, " labels, not ",
          sources.value_or(0), ": leave the number of sources out");
}

std::vector<Turn> numbered(std::vector<Turn> turns, double seconds,
                           std::vector<std::string>& warnings) {
  std::stable_sort(turns.begin(), turns.end(),
                   [](const Turn& a, const Turn& b) { return a.start < b.start; });
  std::map<int, int> numbers;
  double end = 0, inside = 0, all = 0;
  for (Turn& turn : turns) {
    turn.source = numbers.emplace(turn.source, numbers.size()).first->second;
    end = std::max(end, turn.stop), all += turn.stop - turn.start;
    inside += std::min(turn.stop, seconds) - std::min(turn.start, seconds);
  }
  require(inside > 0.02 * all, "the turns run to ", end, " s, but the recording lasts ", seconds,
          " s: give turns of this recording, in seconds");
  if (end > seconds + 2 * turn_slack)
    warnings.push_back(text("The turns run to ", end, " s, but the recording lasts ", seconds,
                            " s: check that they belong to it."));
  join_turns(turns, 0);
  return turns;
}

}  // namespace unbraid
