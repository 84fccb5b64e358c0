#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"
#include "worlds/model/item_stack.hpp"

// The components of lines, leads, and weapons that move whoever wields them.
namespace orrery {

/// A bobber without one, such as one that was saved, is not shown and goes at once.
struct Bobber {
  static constexpr bool transient = true;
  enum class Stage : std::uint8_t { flying, waiting, approaching, biting };
  EntityId angler{};
  EntityId hooked = EntityId::none;
  Stage stage = Stage::flying;
  /// Of this stage; in flight, until it is given up on the ground.
  std::int32_t ticks_left = 0;
  /// Where the fish comes from, as a yaw.
  float bearing = 0;
  /// The rod's enchantments when it was cast.
  std::int32_t lure = 0;
  std::int32_t luck = 0;
  ORRERY_FIELDS(angler, hooked, stage, ticks_left, bearing, lure, luck)
  bool operator==(const Bobber&) const = default;
};

/// Present on a mob that is on a lead. It stands for the item.
struct Leash {
  /// A player or a knot.
  Uuid holder;
  /// For how long the holder has not been in this world.
  std::int32_t slack_ticks = 0;
  ORRERY_FIELDS(holder, slack_ticks)
  bool operator==(const Leash&) const = default;
};

/// What clients are to show it tied to: the holder of a mob's lead, or the glider whom a rocket drives.
struct Tether {
  static constexpr bool transient = true;
  EntityId to{};
  ORRERY_FIELDS(to)
  bool operator==(const Tether&) const = default;
};

/// Present on a trident that has struck something, and on an arrow that has passed through somebody.
struct Spent {
  std::vector<Uuid> pierced;
  /// A trident on its way back, which nothing stops.
  bool returning = false;
  ORRERY_FIELDS(pierced, returning)
  bool operator==(const Spent&) const = default;
};

/// Present while Riptide hurls a player.
struct Spinning {
  static constexpr bool transient = true;
  ItemStack trident;
  std::int32_t ticks_left = 0;
  ORRERY_FIELDS(trident, ticks_left)
  bool operator==(const Spinning&) const = default;
};

/// A player whom a gust has thrown is hurt only by what they fall below `height`.
struct Updraft {
  static constexpr bool transient = true;
  double height = 0;
  std::uint64_t end_tick = 0;
  ORRERY_FIELDS(height, end_tick)
  bool operator==(const Updraft&) const = default;
};

/// A glider's last horizontal step.
struct Airspeed {
  static constexpr bool transient = true;
  Vec3 step;
  ORRERY_FIELDS(step)
  bool operator==(const Airspeed&) const = default;
};

}  // namespace orrery
