#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace unbraid::runtime {

/// The cores of OpenMP's places, or 0 unless it binds threads to them. A bound thread's own
/// affinity shows only one place.
int bound_cores();

/// The threads of one call. They share a single OpenMP region, because a barrier after every pass
/// would wait for each thread that the system has set aside, which on a busy machine makes a call
/// many times slower than one thread alone.
class Team {
 public:
  /// Its argument is the member that runs it. The thread that made the call is member 0.
  using Work = std::function<void(int)>;

  explicit Team(int threads) : passes_(threads) {}

  /// Runs `lead` on this thread, with the others at hand. It must not throw.
  void run(const std::function<void()>& lead);

  /// Runs `work` as this member, and on any idle one that turns up before it returns here.
  void share_pass(int member, const Work& work);
  /// The same for member 0, with work that may share passes of its own.
  void share_jobs(const Work& work);

  int size() const { return static_cast<int>(passes_.size()); }

 private:
  struct alignas(64) Offer {
    std::atomic<const Work*> work{nullptr};
    std::atomic<int> helpers{0};

    void help(int member);
  };

  void assist(int member);
  void begin(Offer& offer, int member, const Work& work);
  void announce();

  Offer jobs_;
  std::vector<Offer> passes_;  // one for each member
  alignas(64) std::atomic<unsigned> round_{0};
  std::atomic<int> sleeping_{0};
  std::atomic<bool> dismissed_{false};
  std::mutex mutex_;
  std::condition_variable wake_;
};

}  // namespace unbraid::runtime
