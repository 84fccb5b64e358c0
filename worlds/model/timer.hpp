#pragma once

#include <cstdint>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

/// In the order in which a tick runs them.
enum class TimerKind : std::uint8_t { update, block, fluid, event, service };

struct TimerKey {
  BlockPos at;
  TimerKind kind{};
  /// Tells one block's waiting updates, or its events, apart.
  std::uint8_t detail = 0;

  ORRERY_FIELDS(at, kind, detail)
  auto operator<=>(const TimerKey&) const = default;
};

/// Something that a block has yet to do. It is saved with its chunk, and waits for as long as that does not tick.
struct Timer {
  using Key = TimerKey;
  // Timers run in the order of these three.
  std::uint64_t due_tick = 0;
  std::int8_t priority = 0;
  std::uint64_t order = 0;
  /// The block or fluid that set it. If another has taken its place by then, nothing happens.
  Block block{};

  ORRERY_FIELDS(due_tick, priority, order, block)
  bool operator==(const Timer&) const = default;
};

}  // namespace orrery
