// How a call runs: its threads, its progress and its cancellation.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>

#include "unbraid/export.hpp"

namespace unbraid {

struct Execution {
  /// By default every core that affinity, the cgroup quota and OMP_NUM_THREADS allow.
  /// The count never changes a result.
  std::optional<int> threads;
  /// Called on the calling thread, up to 20 times a second, with the fraction done.
  /// Return false to stop the call, which then throws Cancelled.
  std::function<bool(double)> progress;
};

struct UNBRAID_API Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("cancelled") {}
};

/// The threads that a call uses by default.
UNBRAID_API int default_threads();

/// The kernels in use: "baseline", "avx2" or "avx512". UNBRAID_ISA in the environment caps it.
UNBRAID_API const char* instruction_set();

}  // namespace unbraid
