#include "actors/world/failure_log.hpp"

#include <utility>

#include "actors/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

void FailureLog::write(const std::string& world, std::uint64_t tick, const Failure& failure, Nanoseconds now) {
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
    return;
  }
  ++written_;
  log::error("World {}, tick {}, {} phase: {} threw and was undone{}{}: {}", world, tick, name_of(failure.phase),
             printable(failure.unit), failure.consequence.empty() ? "" : ", then ", failure.consequence,
             printable(failure.what));
}

}  // namespace orrery::actors
