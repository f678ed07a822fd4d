#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace unbraid::runtime {

/// The threads of one call. They share a single OpenMP region, because a barrier after every pass
/// would wait for each thread that the system has set aside, which on a busy machine makes a call
/// many times slower than one thread alone.
class Team {
 public:
  /// Runs `lead` on this thread, with `threads - 1` more at hand. It must not throw.
  void run(int threads, const std::function<void()>& lead);

  /// Runs `work` on this thread, and on any of the others that turn up before it returns here.
  /// Its argument numbers the thread, from 0 for this one.
  void share(const std::function<void(int)>& work);

  int size() const { return size_; }

 private:
  void assist(int member);
  void announce();

  int size_ = 1;
  std::atomic<const std::function<void(int)>*> work_{nullptr};
  std::atomic<unsigned> round_{0};
  std::atomic<int> working_{0}, sleeping_{0};
  std::atomic<bool> dismissed_{false};
  std::mutex mutex_;
  std::condition_variable wake_;
};

}  // namespace unbraid::runtime
