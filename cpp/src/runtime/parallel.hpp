// Threads, progress and cancellation for everything below the public interface.
#pragma once

#include <vector>

#include "runtime/denormals.hpp"
#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid::runtime {

void run_call(const Execution& execution, const std::function<void()>& work);

/// Every public function runs its work through this, which puts its Execution in force.
/// A call that sets nothing and is made from inside another keeps the outer call's.
template <class Work>
auto call(const Execution& execution, const Work& work) {
  std::optional<decltype(work())> result;
  run_call(execution, [&] { result.emplace(work()); });
  return std::move(*result);
}

/// While it lives, the work is the part from `from` to `to` of the enclosing stage's.
class Stage {
 public:
  Stage(double from, double to);
  /// Step `index` of `count` equal ones.
  static Stage step(Index index, Index count) {
    const auto steps = static_cast<double>(count);
    return {static_cast<double>(index) / steps, static_cast<double>(index + 1) / steps};
  }
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

 private:
  double outer_start_ = 0, outer_width_ = 1;
};

/// Reports progress if it is due, and throws if the caller cancels. parallel_for calls it too.
void checkpoint();

void run_tasks(Index count, void (*run)(const void*, Index), const void* task);

/// Runs task(0) to task(count - 1) in any order, with denormals flushed. The first exception is
/// rethrown. A sum across tasks must be taken afterwards in index order, over a split that does
/// not depend on the threads, so that their number never changes a result.
template <class Task>
void parallel_for(Index count, const Task& task) {
  run_tasks(count, [](const void* f, Index i) { (*static_cast<const Task*>(f))(i); }, &task);
}

/// The same for a few long jobs that make passes of their own. A job stays with one thread, and so
/// its data with one cache, until a thread that has run out of jobs joins in its passes.
/// Jobs on more `samples` than any cache holds run one by one, which takes less memory.
void parallel_jobs(Index count, Index samples, const std::function<void(Index)>& job);

/// The most threads that a pass can have here. No result may depend on it.
int threads();

inline Index ceil_div(Index count, Index size) { return (count + size - 1) / size; }

/// Runs task(start, stop) over consecutive ranges of `size` items.
template <class Task>
void parallel_ranges(Index count, Index size, const Task& task) {
  parallel_for(ceil_div(count, size),
               [&](Index i) { task(i * size, std::min(count, (i + 1) * size)); });
}

/// Adds task(start, stop) of each such range to `total`, in an order that the threads never change.
template <class Value, class Task>
Value parallel_sum(Index count, Index size, Value total, const Task& task) {
  std::vector<Value> parts(ceil_div(count, size));
  parallel_ranges(count, size,
                  [&](Index start, Index stop) { parts[start / size] = task(start, stop); });
  for (const Value& part : parts) total += part;
  return total;
}

}  // namespace unbraid::runtime
