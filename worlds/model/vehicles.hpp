#pragma once

#include <cstdint>
#include <vector>

#include "worlds/model/entity.hpp"

// The components of riding and of what is ridden. worlds/riding/ and worlds/vehicles/ have their rules.
namespace orrery {

/// Present on a rider. It is all that a save or a parcel says of a ride: the rider takes their seat again once both
/// are in one world.
struct Riding {
  Uuid vehicle;
  /// From 0 at the front.
  std::int32_t seat = 0;

  ORRERY_FIELDS(vehicle, seat)
  bool operator==(const Riding&) const = default;
};

/// Who has taken a seat on a vehicle, from the front. Some may be gone, so read it through `riders_of`.
struct Riders {
  static constexpr bool transient = true;
  std::vector<EntityId> seated;

  ORRERY_FIELDS(seated)
  bool operator==(const Riders&) const = default;
};

/// Keeps a vehicle from picking up again the mob that it has just put down.
struct Alighted {
  static constexpr bool transient = true;
  std::uint64_t tick = 0;

  ORRERY_FIELDS(tick)
  bool operator==(const Alighted&) const = default;
};

/// The keys that a player holds down, each from -1 to 1. Absent while they hold none.
struct Steering {
  static constexpr bool transient = true;
  std::int32_t forward = 0;
  std::int32_t left = 0;

  ORRERY_FIELDS(forward, left)
  bool operator==(const Steering&) const = default;
};

/// The slots of a vehicle. An animal's are its saddle, its armour, and then those of its chest.
struct Cargo {
  static constexpr int chest_slots = 27;
  static constexpr int hopper_slots = 5;
  static constexpr int saddle_slot = 0;
  static constexpr int armour_slot = 1;
  static constexpr int tack_slots = 2;
  static constexpr int pack_columns = 5;
  static constexpr int packed_slots = tack_slots + 3 * pack_columns;
  std::vector<ItemStack> stacks;

  ORRERY_FIELDS(stacks)
  bool operator==(const Cargo&) const = default;
};

/// Present while a boat or a minecart recovers from blows.
struct Dent {
  static constexpr bool transient = true;
  float damage = 0;
  std::int32_t rocking_ticks = 0;
  /// Which way it rocks: 1 or -1.
  std::int32_t side = 1;

  ORRERY_FIELDS(damage, rocking_ticks, side)
  bool operator==(const Dent&) const = default;
};

/// Present while a boat is rowed, or is under water with someone in it.
struct Rowing {
  static constexpr bool transient = true;
  bool left = false;
  bool right = false;
  std::int32_t sunk_ticks = 0;

  ORRERY_FIELDS(left, right, sunk_ticks)
  bool operator==(const Rowing&) const = default;
};

/// Present while a furnace minecart burns.
struct Firebox {
  static constexpr std::int32_t most_ticks = 32'000;
  std::int32_t ticks = 0;
  Vec3 thrust;

  ORRERY_FIELDS(ticks, thrust)
  bool operator==(const Firebox&) const = default;
};

/// Present on a hopper minecart that an activator rail has switched off.
struct HopperLock {
  ORRERY_FIELDS()
  bool operator==(const HopperLock&) const = default;
};

/// What sets one horse, donkey or mule apart from another. One that lacks it gets it on its first tick.
struct Horse {
  static constexpr std::int32_t colors = 7;
  static constexpr std::int32_t patterns = 5;
  static constexpr std::int32_t full_temper = 100;
  // Its base attributes.
  double max_health = 0;
  double movement_speed = 0;
  double jump_strength = 0;
  std::int32_t color = 0;
  std::int32_t pattern = 0;
  /// The chance, in percent, that it gives in to a rider.
  std::int32_t temper = 0;
  bool tame = false;

  ORRERY_FIELDS(max_health, movement_speed, jump_strength, color, pattern, temper, tame)
  bool operator==(const Horse&) const = default;
};

/// The last dash of a pig after a carrot on a stick.
struct Dash {
  static constexpr bool transient = true;
  std::uint64_t since_tick = 0;
  std::int32_t ticks = 0;

  ORRERY_FIELDS(since_tick, ticks)
  bool operator==(const Dash&) const = default;
};

}  // namespace orrery
