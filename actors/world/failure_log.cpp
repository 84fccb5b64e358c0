#include "actors/world/failure_log.hpp"

#include <utility>

#include "actors/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::actors {

std::vector<std::string> FailureLog::lines_for(const std::string& world, const TickOutputs& outputs, Nanoseconds now) {
  std::vector<std::string> lines;
  for (const Failure& failure : outputs.failures) {
    if (has_room_for(world, failure, now)) {
      lines.push_back(describe_failure(world, outputs.figures.tick, failure));
    }
  }
  return lines;
}

bool FailureLog::has_room_for(const std::string& world, const Failure& failure, Nanoseconds now) {
  if (now >= span_ends_) {
    span_ends_ = now + limits::failure_log_span;
    written_ = 0;
    if (left_out_ > 0) {
      log::error("World {} had {} more failures", world, std::exchange(left_out_, 0));
    }
  }
  // Room is kept for the lines that say what was taken away.
  if (written_ >= limits::failures_logged * (failure.consequence.empty() ? 1 : 2)) {
    ++left_out_;
    return false;
  }
  ++written_;
  return true;
}

}  // namespace orrery::actors
