#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

namespace caf {
class resumable;
}

namespace orrery::actors {

/// The actors that have mail, for the workers to share. Waking a thread costs more than a quiet world's tick, and a
/// worker that posts a letter is usually about to be free. So it wakes nobody while another worker is on watch, who
/// looks in after a millisecond in case the poster is held up.
class RunQueue {
 public:
  void push(caf::resumable* actor);
  /// Only for workers. Waits until there is one.
  caf::resumable* take();
  std::deque<caf::resumable*> take_all();

 private:
  std::mutex mutex_;
  std::condition_variable woken_;
  std::deque<caf::resumable*> ready_;
  bool watched_ = false;
  /// Since the last watch began. Without it, a watch would never end on an idle server.
  bool pushed_to_ = false;
};

}  // namespace orrery::actors
