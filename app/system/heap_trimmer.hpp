#pragma once

#include <thread>

#include "app/system/descriptor.hpp"

namespace orrery::app {

/// Gives freed memory back to the system now and then. The allocator keeps a heap for each of many threads, and worlds
/// pass through them all, so each heap would otherwise stay as large as it has ever been.
class HeapTrimmer {
 public:
  HeapTrimmer();
  ~HeapTrimmer() { interrupt_.raise(); }

 private:
  Interrupt interrupt_;
  std::jthread thread_;
};

}  // namespace orrery::app
