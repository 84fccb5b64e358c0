#pragma once

#include <cstdint>
#include <optional>

#include "runtime/base/uuid.hpp"
#include "worlds/model/item_stack.hpp"

// Whoever is to blame is named by UUID, which means the same in every world and after any save.
namespace orrery {

/// Primed TNT goes off when it runs out.
struct Fuse {
  std::int32_t ticks = 80;
  std::optional<Uuid> lighter;

  ORRERY_FIELDS(ticks, lighter)
  bool operator==(const Fuse&) const = default;
};

/// What was thrown or shot. It never changes.
struct Projectile {
  /// What it looks like, and what picking it up gives.
  ItemStack stack;
  /// The bow, for its enchantments.
  ItemStack weapon;
  std::optional<Uuid> owner;
  bool can_be_picked_up = false;

  ORRERY_FIELDS(stack, weapon, owner, can_be_picked_up)
  bool operator==(const Projectile&) const = default;
};

struct Flight {
  /// In the air, or since it stuck. In a block it is counted a second at a time.
  std::int32_t ticks = 0;
  bool critical = false;
  /// The block that an arrow is stuck in.
  std::optional<BlockState> stuck_in;

  ORRERY_FIELDS(ticks, critical, stuck_in)
  bool operator==(const Flight&) const = default;
};

}  // namespace orrery
