#pragma once

#include <string>
#include <vector>

#include "runtime/base/time.hpp"
#include "worlds/tick/failure.hpp"

namespace orrery {
struct TickOutputs;
}

namespace orrery::actors {

/// Chooses which of one world's failures are logged, so that a world that fails on every tick does not drown the log.
class FailureLog {
 public:
  /// The caller logs these. The count of those left out is logged here.
  std::vector<std::string> lines_for(const std::string& world, const TickOutputs& outputs, Nanoseconds now);

 private:
  bool has_room_for(const std::string& world, const Failure& failure, Nanoseconds now);

  Nanoseconds span_ends_ = 0;
  int written_ = 0;
  std::uint64_t left_out_ = 0;
};

}  // namespace orrery::actors
