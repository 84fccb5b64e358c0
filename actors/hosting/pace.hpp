#pragma once

#include "actors/limits.hpp"

namespace orrery::actors {

/// Decides when one world leaves the lock-step of the others, and when it comes back.
class Pace {
 public:
  bool detached() const { return detached_; }

  void note_stall() {
    detached_ = true;
    streak_ = 0;
  }

  void note_tick(Nanoseconds took) {
    if (took >= limits::stall) {
      note_stall();
      return;
    }
    const bool slow = took > limits::tick_period;
    streak_ = slow == detached_ ? 0 : streak_ + 1;
    if (streak_ >= (detached_ ? limits::good_ticks_to_rejoin : limits::slow_ticks_to_detach)) {
      detached_ = !detached_;
      streak_ = 0;
    }
  }

 private:
  bool detached_ = false;
  /// Ticks in a row that speak for changing `detached_`.
  int streak_ = 0;
};

}  // namespace orrery::actors
