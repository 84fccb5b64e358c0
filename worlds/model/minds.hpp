#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "worlds/model/entity.hpp"

// The components of mobs. worlds/mobs/ has their rules. Whatever names a place, an entity or a tick of this world is
// transient, so a mob forgets it when it is saved or sent away.
namespace orrery {

/// Present while a mob pursues one of its species' goals. The last three fields are that goal's to use.
struct Mind {
  static constexpr bool transient = true;
  /// An index into the species' goals.
  std::uint32_t goal = 0;
  std::uint64_t since_tick = 0;
  EntityId subject = EntityId::none;
  Vec3 place;
  std::int32_t count = 0;

  ORRERY_FIELDS(goal, since_tick, subject, place, count)
  bool operator==(const Mind&) const = default;
};

/// Whom a mob is after.
struct Target {
  static constexpr bool transient = true;
  EntityId entity{};
  /// How long it stays after one whom it cannot see.
  std::int32_t memory_ticks = 60;
  std::optional<std::uint64_t> unseen_since_tick;
  std::uint64_t next_attack_tick = 0;

  ORRERY_FIELDS(entity, memory_ticks, unseen_since_tick, next_attack_tick)
  bool operator==(const Target&) const = default;
};

/// Present while a mob is on its way somewhere.
struct Route {
  static constexpr bool transient = true;
  Vec3 destination;
  /// A multiple of its movement speed.
  double speed = 1;
  /// Until it is, the waypoints are none, or those to an earlier destination.
  bool planned = false;
  /// The next one is last.
  std::vector<Vec3> waypoints;
  /// If it has not reached the next waypoint by then, it is stuck.
  std::uint64_t give_up_tick = 0;

  ORRERY_FIELDS(destination, speed, planned, waypoints, give_up_tick)
  bool operator==(const Route&) const = default;
};

/// A place to which a mob found no path, so that it does not search again at once.
struct DeadEnd {
  static constexpr bool transient = true;
  Vec3 place;
  std::uint64_t retry_tick = 0;

  ORRERY_FIELDS(place, retry_tick)
  bool operator==(const DeadEnd&) const = default;
};

/// The door that a mob is passing and will close, or is breaking down.
struct Doorway {
  static constexpr bool transient = true;

  BlockPos at;
  std::uint64_t since_tick = 0;

  ORRERY_FIELDS(at, since_tick)
  bool operator==(const Doorway&) const = default;
};

/// Present while a mob does what its kind is seen to do: a skeleton draws, a spider climbs, a ghast opens its mouth.
struct Exertion {
  static constexpr bool transient = true;

  ORRERY_FIELDS()
  bool operator==(const Exertion&) const = default;
};

/// A young mob, which is half the size.
struct Baby {
  static constexpr std::int32_t childhood_ticks = 24'000;
  /// For the kinds that grow up.
  std::int32_t ticks_left = childhood_ticks;

  ORRERY_FIELDS(ticks_left)
  bool operator==(const Baby&) const = default;
};

/// What a mob holds and wears. Read and write it through worlds/survival/equipment.hpp.
struct Gear {
  static constexpr int slot_count = 6;
  /// By data::EquipmentSlot.
  std::vector<ItemStack> stacks = std::vector<ItemStack>(slot_count);

  ORRERY_FIELDS(stacks)
  bool operator==(const Gear&) const = default;
};

/// Of a slime or a magma cube: 1, 2 or 4 times the size of its kind.
struct CubeSize {
  static constexpr std::int32_t largest = 4;
  std::int32_t size = 1;

  ORRERY_FIELDS(size)
  bool operator==(const CubeSize&) const = default;
};

/// Present on a creeper that is not as it was spawned.
struct Swell {
  static constexpr std::int32_t bursting_ticks = 30;
  std::int32_t ticks = 0;
  bool rising = false;
  /// It goes off whatever its target does.
  bool ignited = false;
  /// By lightning.
  bool charged = false;

  ORRERY_FIELDS(ticks, rising, ignited, charged)
  bool operator==(const Swell&) const = default;
};

}  // namespace orrery
