#include "runtime/dispatch.hpp"

#include <cstdlib>
#include <string>

#include "runtime/require.hpp"
#include "unbraid/execution.hpp"

namespace unbraid {
namespace {

struct Level {
  const char* name;
  kernels::Table table;
};

Level choose_level() {
  const char* setting = std::getenv("UNBRAID_ISA");
  const std::string cap = setting && *setting ? setting : "avx512";
  require(cap == "baseline" || cap == "avx2" || cap == "avx512",
          "UNBRAID_ISA must be baseline, avx2 or avx512, not ", cap);
#ifdef UNBRAID_X86_LEVELS
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
  if (avx2 && avx512 && cap == "avx512") return {"avx512", kernels::avx512::make_table()};
  if (avx2 && cap != "baseline") return {"avx2", kernels::avx2::make_table()};
#endif
  return {"baseline", kernels::baseline::make_table()};
}

const Level& level() {
  static const Level chosen = choose_level();
  return chosen;
}

}  // namespace

const kernels::Table& kernel_table() { return level().table; }

const char* instruction_set() { return level().name; }

}  // namespace unbraid
