#include "runtime/parallel.hpp"

#include <chrono>
#include <exception>

#include "runtime/cpu.hpp"
#include "runtime/require.hpp"
#include "runtime/team.hpp"

namespace unbraid::runtime {
namespace {

constexpr std::chrono::milliseconds report_interval{50};
// Work this short takes longer to fetch from another core's cache than to leave there.
constexpr std::chrono::microseconds brief{200};
constexpr int most_parts = 32;
constexpr Index most_job_samples = 700'000;

struct Call {
  const Execution& execution;
  Team team;
  alignas(64) std::atomic<bool> abandoned{false};
  alignas(64) double start = 0, width = 1, reported = 0;
  std::chrono::steady_clock::time_point next_report{};
  bool flushes = FlushDenormals::is_on();
};

// What this thread is doing. A job inside a job is not shared, nor is anything inside a pass.
struct Place {
  Call* call = nullptr;
  int member = 0;
  bool in_job = false, in_pass = false;

  // The caller's callback runs on the caller's thread alone.
  bool reports() const { return call && member == 0; }
};
thread_local Place place;

class Move {
 public:
  explicit Move(Place to) : from_(std::exchange(place, to)) {}
  ~Move() { place = from_; }

 private:
  Place from_;
};

// Keeps the first exception, and makes every thread of the call give up at its next task.
class Failure {
 public:
  template <class Work>
  void guard(const Work& work) noexcept {
    try {
      work();
    } catch (const Abandoned&) {
      abandoned_ = true;
    } catch (...) {
      if (!failed_.exchange(true)) error_ = std::current_exception();
      if (place.call) place.call->abandoned = true;
    }
  }
  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
    if (abandoned_) throw Abandoned();
  }

  struct Abandoned : Cancelled {};

 private:
  std::atomic<bool> failed_{false}, abandoned_{false};
  std::exception_ptr error_;
};

}  // namespace

void run_call(const Execution& execution, const std::function<void()>& work) {
  if (place.call && !execution.threads && !execution.progress) return work();
  require(execution.threads.value_or(1) >= 1, "threads must be 1 or more");
  Call call{execution, Team(execution.threads ? std::min(*execution.threads, usable_cores())
                                              : default_threads())};
  Failure failure;
  call.team.run([&] {
    const Move move({&call});
    failure.guard(work);
  });
  failure.rethrow();
}

int threads() { return place.call && !place.in_pass ? place.call->team.size() : 1; }

Stage::Stage(double from, double to) {
  if (!place.reports() || place.in_pass) return;
  checkpoint();
  Call& call = *place.call;
  outer_start_ = call.start;
  outer_width_ = call.width;
  call.start += from * outer_width_;
  call.width *= to - from;
}

Stage::~Stage() {
  if (!place.reports() || place.in_pass) return;
  place.call->start = outer_start_;
  place.call->width = outer_width_;
}

void checkpoint() {
  if (place.call && place.call->abandoned) throw Failure::Abandoned();
  if (!place.reports() || !place.call->execution.progress) return;
  Call& call = *place.call;
  const auto now = std::chrono::steady_clock::now();
  if (now < call.next_report) return;
  call.reported = std::max(call.reported, call.start);
  const FlushDenormals as_the_caller_had_it(call.flushes);
  if (!call.execution.progress(call.reported)) throw Cancelled();
  // However slow the callback, it gets at most a fifth of the time.
  call.next_report = now + report_interval + 5 * (std::chrono::steady_clock::now() - now);
}

void run_tasks(Index count, void (*run)(const void*, Index), const void* task) {
  // Each thread has its own stretch of the tasks, so that pass after pass it finds the same tiles
  // in its own cache. Only then does it help with the others'.
  const Index parts = count > 1 ? std::min(threads(), most_parts) : 1;
  struct alignas(64) Cursor {
    std::atomic<Index> next;
    std::atomic<bool> attended{false};
  } cursors[most_parts];
  for (Index part = 0; part < parts; ++part) cursors[part].next = part * count / parts;

  Failure failure;
  const auto work = [&, call = place.call](int member) {
    const Move move({call, member, true, true});
    failure.guard([&] {
      cursors[member % parts].attended = true;
      const auto began = std::chrono::steady_clock::now();
      for (Index k = member; k < member + parts; ++k) {
        const Index part = k % parts, stop = (part + 1) * count / parts;
        if (k > member && cursors[part].attended &&
            std::chrono::steady_clock::now() < began + brief)
          continue;
        for (Index i; (i = cursors[part].next++) < stop;) {
          checkpoint();
          const FlushDenormals flush;
          run(task, i);
        }
      }
    });
  };
  if (parts > 1)
    place.call->team.share_pass(place.member, std::cref(work));
  else
    work(place.member);
  failure.rethrow();
}

void parallel_jobs(Index count, Index samples, const std::function<void(Index)>& job) {
  std::atomic<Index> next{0};
  Failure failure;
  const auto work = [&, outer = place](int member) {
    // The same few threads take the jobs of every call, so only they keep spare memory.
    if (member >= count && member != outer.member) return;
    const Move move({outer.call, member, true, outer.in_pass});
    failure.guard([&] {
      for (Index i; (i = next++) < count;) {
        const auto stage = Stage::step(i, count);
        job(i);
      }
    });
  };
  if (threads() > 1 && count > 1 && samples <= most_job_samples && !place.in_job)
    place.call->team.share_jobs(std::cref(work));
  else
    work(place.member);
  failure.rethrow();
}

}  // namespace unbraid::runtime
