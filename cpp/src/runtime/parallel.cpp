#include "runtime/parallel.hpp"

#include <chrono>
#include <exception>

#include "runtime/cpu.hpp"
#include "runtime/require.hpp"
#include "runtime/team.hpp"

namespace unbraid::runtime {
namespace {

constexpr std::chrono::milliseconds report_interval{50};
constexpr int most_parts = 32;

struct Call {
  const Execution& execution;
  Team team{};
  double start = 0, width = 1, reported = 0;
  std::chrono::steady_clock::time_point next_report{};
};

// Set on the calling thread alone, so the team's other threads never report or share.
thread_local Call* current = nullptr;
thread_local bool in_task = false;

}  // namespace

void run_call(const Execution& execution, const std::function<void()>& work) {
  if (current && !execution.threads && !execution.progress) return work();
  require(execution.threads.value_or(1) >= 1, "threads must be 1 or more");
  Call call{execution};
  std::exception_ptr error;
  call.team.run(
      execution.threads ? std::min(*execution.threads, usable_cores()) : default_threads(), [&] {
        Call* const outer = std::exchange(current, &call);
        try {
          work();
        } catch (...) {
          error = std::current_exception();
        }
        current = outer;
      });
  if (error) std::rethrow_exception(error);
}

Stage::Stage(double from, double to) {
  if (!current || in_task) return;
  checkpoint();
  outer_start_ = current->start;
  outer_width_ = current->width;
  current->start += from * outer_width_;
  current->width *= to - from;
}

Stage::~Stage() {
  if (!current || in_task) return;
  current->start = outer_start_;
  current->width = outer_width_;
}

void checkpoint() {
  if (!current || !current->execution.progress) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < current->next_report) return;
  current->next_report = now + report_interval;
  current->reported = std::max(current->reported, current->start);
  if (!current->execution.progress(current->reported)) throw Cancelled();
}

void run_tasks(Index count, void (*run)(const void*, Index), const void* task) {
  const bool nested = std::exchange(in_task, true);
  const bool shared = current && !nested && count > 1;
  // Each thread has its own stretch of the tasks, so that pass after pass it finds the same tiles
  // in its own cache. Only then does it help with the others'.
  const Index parts = shared ? std::min(current->team.size(), most_parts) : 1;
  struct alignas(64) Cursor {
    std::atomic<Index> next;
  } cursors[most_parts];
  for (Index part = 0; part < parts; ++part) cursors[part].next = part * count / parts;
  std::atomic<bool> failed{false};
  std::exception_ptr error;
  const auto work = [&](int member) {
    try {
      for (Index k = member; k < member + parts; ++k) {
        const Index part = k % parts, stop = (part + 1) * count / parts;
        for (Index i; !failed && (i = cursors[part].next++) < stop;) {
          checkpoint();
          const FlushDenormals flush;
          run(task, i);
        }
      }
    } catch (...) {
      if (!failed.exchange(true)) error = std::current_exception();
    }
  };
  if (parts > 1)
    current->team.share(std::cref(work));
  else
    work(0);
  in_task = nested;
  if (error) std::rethrow_exception(error);
}

}  // namespace unbraid::runtime
