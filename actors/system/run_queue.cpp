#include "actors/system/run_queue.hpp"

#include <chrono>
#include <utility>

namespace orrery::actors {
namespace {

constexpr std::chrono::milliseconds watch_span{1};
/// A world's turn posts to its replication, the directory and the coordinator. More is work for several cores.
constexpr std::size_t backlog_for_one_worker = 4;

thread_local bool is_worker = false;

}  // namespace

void RunQueue::push(caf::resumable* actor) {
  std::unique_lock lock(mutex_);
  ready_.push_back(actor);
  pushed_to_ = true;
  if (!is_worker || !watched_ || ready_.size() > backlog_for_one_worker) {
    lock.unlock();
    woken_.notify_one();
  }
}

caf::resumable* RunQueue::take() {
  is_worker = true;
  std::unique_lock lock(mutex_);
  while (ready_.empty()) {
    if (!watched_ && std::exchange(pushed_to_, false)) {
      watched_ = true;
      woken_.wait_for(lock, watch_span);
      watched_ = false;
    } else {
      woken_.wait(lock);
    }
  }
  caf::resumable* actor = ready_.front();
  ready_.pop_front();
  if (!ready_.empty() && !watched_) {
    lock.unlock();
    woken_.notify_one();
  }
  return actor;
}

std::deque<caf::resumable*> RunQueue::take_all() {
  const std::lock_guard lock(mutex_);
  return std::exchange(ready_, {});
}

}  // namespace orrery::actors
