#include "runtime/cpu.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>

#include "runtime/team.hpp"
#include "unbraid/execution.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace unbraid {
namespace {

// OpenMP ignores quotas, and threads past one spend it spinning.
int cgroup_cores() {
  int cores = INT_MAX;
  const auto tighten = [&](std::ifstream& quota_file, std::ifstream& period_file) {
    double quota = 0, period = 0;
    if (quota_file >> quota && period_file >> period && quota > 0 && period > 0)
      cores = std::min(cores, static_cast<int>(std::ceil(quota / period)));
  };

  // Every group above ours may set a quota too. A line is "number:controllers:path".
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t first = line.find(':'), last = line.find(":/");
    if (last == std::string::npos || first == last) continue;
    const std::string controllers = line.substr(first + 1, last - first - 1);
    const bool version_1 = ("," + controllers + ",").find(",cpu,") != std::string::npos;
    if (!version_1 && !controllers.empty()) continue;
    for (std::string group = line.substr(last + 1);; group.erase(group.rfind('/'))) {
      const std::string folder = (version_1 ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup") + group;
      std::ifstream quota(folder + (version_1 ? "/cpu.cfs_quota_us" : "/cpu.max"));
      std::ifstream period(folder + "/cpu.cfs_period_us");
      tighten(quota, version_1 ? period : quota);
      if (group.empty()) break;
    }
  }
  return cores;
}

int affinity_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1u, std::thread::hardware_concurrency()));
}

}  // namespace

int runtime::usable_cores() {
  // The tests set this to try more threads than their machine has cores.
  if (const char* setting = std::getenv("UNBRAID_CORES"))
    return std::clamp(std::atoi(setting), 1, 256);
  static const int quota = cgroup_cores();
  return std::min(quota, std::max(affinity_cores(), bound_cores()));
}

int default_threads() {
  const char* setting = std::getenv("OMP_NUM_THREADS");
  const int wanted = setting ? std::atoi(setting) : 0;
  return std::min(wanted > 0 ? wanted : INT_MAX, runtime::usable_cores());
}

}  // namespace unbraid
