#include "engine/saved.hpp"

#include <map>

#include "unbraid/limits.hpp"

namespace unbraid {

Framing Saved::framing() const {
  const Index window = in.whole(4, limits::window);
  in.expect(window % 4 == 0);
  return Framing::of(window);
}

Unmixer::Pointer Saved::unmixer() const {
  const std::map<std::string, Unmixer::Pointer (*)(const Saved&)> loaders{
      {"call", load_call},         {"dry", load_dry}, {"ensemble", load_ensemble},
      {"gathered", load_gathered}, {"iva", load_iva}, {"panned", load_panned},
      {"room", load_room}};
  const auto loader = loaders.find(in.text());
  in.expect(loader != loaders.end() && depth < 4);
  return loader->second({in, channels, rate, depth + 1});
}

}  // namespace unbraid
