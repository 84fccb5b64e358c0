#pragma once

#include <map>

#include "actors/staff.hpp"

namespace orrery::actors {

/// Finds ticks that have run too long. It is no actor, so that it works when the actors' threads or timers do not.
class Watchdog {
 public:
  explicit Watchdog(Staff& staff) : staff_(staff) {}

  /// Names each newly stalled world in the log, and tells the directory of all that are stalled.
  void inspect();

 private:
  Staff& staff_;
  /// When each world was last named.
  std::map<WorldId, Nanoseconds> named_;
};

}  // namespace orrery::actors
