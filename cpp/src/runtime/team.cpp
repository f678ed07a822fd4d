// The only file that uses OpenMP.
#include "runtime/team.hpp"

#include <chrono>
#include <thread>

#ifdef _OPENMP
#include <omp.h>
#endif
#ifdef _LIBGOMP_OMP_LOCK_DEFINED
#include <pthread.h>
#endif

namespace unbraid::runtime {
namespace {

// Longer than most gaps between passes, and about what waking a sleeping core can take.
constexpr std::chrono::microseconds patience{500};

// A child forked while libgomp keeps a pool waits for ever on threads that it does not have.
// LLVM's runtime looks after this itself.
[[maybe_unused]] void release_pool_before_forks() {
#ifdef _LIBGOMP_OMP_LOCK_DEFINED
  [[maybe_unused]] static const int registered =
      pthread_atfork([] { omp_pause_resource_all(omp_pause_soft); }, nullptr, nullptr);
#endif
}

}  // namespace

void Team::run([[maybe_unused]] int threads, const std::function<void()>& lead) {
#ifdef _OPENMP
  if (threads > 1) {
    release_pool_before_forks();
#pragma omp parallel num_threads(threads)
    if (omp_get_thread_num() == 0) {
      size_ = omp_get_num_threads();
      lead();
      dismissed_ = true;
      announce();
    } else {
      assist(omp_get_thread_num());
    }
    return;
  }
#endif
  lead();
}

void Team::share(const std::function<void(int)>& work) {
  work_ = &work;
  announce();
  work(0);
  // A thread that counts itself in after this finds nothing to do.
  work_ = nullptr;
  while (working_ > 0) std::this_thread::yield();
}

void Team::announce() {
  ++round_;
  if (sleeping_ == 0) return;
  const std::lock_guard lock(mutex_);
  wake_.notify_all();
}

void Team::assist(int member) {
  for (unsigned seen = 0;;) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (round_ == seen && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
    if (round_ == seen) {
      std::unique_lock lock(mutex_);
      ++sleeping_;
      wake_.wait(lock, [&] { return round_ != seen; });
      --sleeping_;
    }
    seen = round_;
    if (dismissed_) return;
    ++working_;
    if (const auto* work = work_.load()) (*work)(member);
    --working_;
  }
}

}  // namespace unbraid::runtime
