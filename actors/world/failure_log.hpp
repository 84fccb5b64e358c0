#pragma once

#include <string>

#include "runtime/base/time.hpp"
#include "worlds/tick/failure.hpp"

namespace orrery::actors {

/// Logs one world's failures, without letting a world that fails on every tick drown the log.
class FailureLog {
 public:
  void write(const std::string& world, std::uint64_t tick, const Failure& failure, Nanoseconds now);

 private:
  Nanoseconds span_ends_ = 0;
  int written_ = 0;
  std::uint64_t left_out_ = 0;
};

}  // namespace orrery::actors
