#pragma once

#include <cstdint>
#include <optional>

#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/portals.hpp"

// The components that any entity may have. A component is plain data, listed in component_list.hpp. One that is
// `transient` is dropped when its entity is saved or leaves the world. Timers count down or up by themselves, never
// against the world's tick, which differs between worlds and runs on while a chunk is unloaded.

namespace orrery {

/// Every entity has one, and it never changes.
struct Identity {
  EntityKind kind{};
  Uuid uuid;

  ORRERY_FIELDS(kind, uuid)
  bool operator==(const Identity&) const = default;
};

/// Every entity has one. Its position, at the feet, is always in a loaded chunk.
struct Body {
  Vec3 position;
  Vec3 velocity;
  Rotation rotation;
  bool on_ground = false;

  ORRERY_FIELDS(position, velocity, rotation, on_ground)
  bool operator==(const Body&) const = default;
};

/// Every living entity has one. It is dead at 0.
struct Health {
  float points = 0;
  std::int32_t ticks_dead = 0;
  /// The yellow hearts, which are lost first.
  float absorption = 0;

  ORRERY_FIELDS(points, ticks_dead, absorption)
  bool operator==(const Health&) const = default;
};

struct DroppedItem {
  ItemStack stack;

  ORRERY_FIELDS(stack)
  bool operator==(const DroppedItem&) const = default;
};

/// Apart from DroppedItem because it changes often and no client needs it.
struct ItemAge {
  /// Counted a second at a time, so that an item at rest is seldom written.
  std::int32_t ticks = 0;
  std::int32_t pickup_delay_ticks = 0;

  ORRERY_FIELDS(ticks, pickup_delay_ticks)
  bool operator==(const ItemAge&) const = default;
};

/// Present on a mob that makes no moves of its own (the game's NoAI).
struct Mindless {
  ORRERY_FIELDS()
  bool operator==(const Mindless&) const = default;
};

/// Set by an entity's own update when its time is up; the population phase removes it.
struct Expired {
  ORRERY_FIELDS()
  bool operator==(const Expired&) const = default;
};

struct Placement {
  Vec3 position;
  Rotation rotation;

  ORRERY_FIELDS(position, rotation)
  bool operator==(const Placement&) const = default;
};

inline Placement placement_of(const Body& body) {
  return {body.position, body.rotation};
}

struct Destination {
  WorldId world{};
  /// None means that world's spawn.
  std::optional<Placement> placement;
  /// Through a nether portal, the placement is only where the search for the other one starts.
  std::optional<Crossing> crossing;

  ORRERY_FIELDS(world, placement, crossing)
  bool operator==(const Destination&) const = default;
};

/// Set this to send an entity away: it leaves at this tick's close. The destination may be its own world.
struct Leaving {
  static constexpr bool transient = true;
  Destination destination;

  ORRERY_FIELDS(destination)
  bool operator==(const Leaving&) const = default;
};

}  // namespace orrery
