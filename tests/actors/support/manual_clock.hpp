#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "actors/system/actor.hpp"

namespace orrery::testing {

/// Time stands still until the test moves it.
class ManualClock : public actors::Clock {
 public:
  Nanoseconds now() const override { return now_; }

  void post_at(Nanoseconds moment, std::shared_ptr<actors::Mailbox> mailbox, actors::Letter letter) override {
    const std::lock_guard lock(mutex_);
    timers_.emplace(moment, std::pair(std::move(mailbox), std::move(letter)));
  }

  /// Any thread may call; no timer fires.
  void pass(Nanoseconds span) { now_ += span; }

  /// Posts the earliest letter that is due, if there is one.
  bool fire_one() {
    std::unique_lock lock(mutex_);
    if (timers_.empty() || timers_.begin()->first > now_) {
      return false;
    }
    auto [mailbox, letter] = std::move(timers_.extract(timers_.begin()).mapped());
    lock.unlock();
    mailbox->post(std::move(letter));
    return true;
  }

 private:
  std::atomic<Nanoseconds> now_ = 0;
  std::mutex mutex_;
  std::multimap<Nanoseconds, std::pair<std::shared_ptr<actors::Mailbox>, actors::Letter>> timers_;
};

}  // namespace orrery::testing
