// The only file that uses OpenMP.
#include "runtime/team.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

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
// Other code may start that pool, so this is registered at load.
#ifdef _LIBGOMP_OMP_LOCK_DEFINED
[[maybe_unused]] const int releases_pool_before_forks =
    pthread_atfork([] { omp_pause_resource_all(omp_pause_soft); }, nullptr, nullptr);
#endif

// Most waits are shorter than a call to the system, so it looks for a while before each.
template <class Done>
bool wait_briefly(const Done& done) {
  for (int look = 0; look < 4000; ++look)
    if (done()) return true;
  std::this_thread::yield();
  return false;
}

}  // namespace

int bound_cores() {
#if defined(_OPENMP) && _OPENMP >= 201511
  if (omp_get_proc_bind() != omp_proc_bind_false && omp_get_num_places() > 0) {
    int cores = 0;
    for (int place = 0; place < omp_get_num_places(); ++place)
      cores += omp_get_place_num_procs(place);
    return std::min(cores, omp_get_num_procs());
  }
#endif
  return 0;
}

void Team::run(const std::function<void()>& lead) {
#ifdef _OPENMP
  if (size() > 1) {
#pragma omp parallel num_threads(size())
    if (omp_get_thread_num() == 0) {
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

void Team::Offer::help(int member) {
  if (!work) return;
  ++helpers;
  if (const Work* offered = work) (*offered)(member);
  --helpers;
}

void Team::begin(Offer& offer, int member, const Work& work) {
  offer.work = &work;
  announce();
  work(member);
  // A thread that counts itself in after this finds nothing to do.
  offer.work = nullptr;
}

void Team::share_pass(int member, const Work& work) {
  begin(passes_[member], member, work);
  while (!wait_briefly([&] { return passes_[member].helpers == 0; })) continue;
}

void Team::share_jobs(const Work& work) {
  begin(jobs_, 0, work);
  for (unsigned seen = round_ - 1; jobs_.helpers > 0; std::this_thread::yield())
    if (const unsigned round = round_; std::exchange(seen, round) != round)
      for (Offer& pass : passes_) pass.help(0);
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
    while (!wait_briefly([&] { return round_ != seen; }) &&
           std::chrono::steady_clock::now() < deadline)
      continue;
    if (round_ == seen) {
      std::unique_lock lock(mutex_);
      ++sleeping_;
      wake_.wait(lock, [&] { return round_ != seen; });
      --sleeping_;
    }
    seen = round_;
    if (dismissed_) return;
    jobs_.help(member);
    for (Offer& pass : passes_) pass.help(member);
  }
}

}  // namespace unbraid::runtime
