#pragma once

#include <memory>
#include <string>
#include <vector>

#include "worlds/replay/traced_tick.hpp"

namespace orrery::actors {

/// A tick in which something threw. The state before it is worked out from the state after it, off the tick.
struct FailedTick {
  std::string path;
  /// For the log.
  std::vector<std::string> lines;
  Carryover before;
  replay::TracedTick tick;
  std::shared_ptr<const SealedTick> sealed;
  WorldImage after;
};

}  // namespace orrery::actors
