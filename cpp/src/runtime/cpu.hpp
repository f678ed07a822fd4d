#pragma once

namespace unbraid::runtime {

/// The cores that affinity and the cgroup quota leave to this process.
int usable_cores();

}  // namespace unbraid::runtime
