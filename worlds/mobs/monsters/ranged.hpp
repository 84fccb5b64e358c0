#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/missiles.hpp"

// What the monsters that shoot or throw have in common.
namespace orrery {

/// Stands and faces the target while it is within the goal's range and in sight, and returns true; otherwise goes
/// after it.
bool close_to_range(const Mob& mob, const Goal& goal, EntityId target);

struct Shot {
  EntityKind kind{};
  ItemStack stack;
  double speed = 0;
  double inaccuracy = 0;
  /// How high on the target it aims, as a share of its height.
  double aim_height = 0.5;
  /// How much higher it aims for each block of distance, to allow for the drop.
  double loft = 0;
};

/// What it shoots cannot be picked up.
void shoot_at(const Mob& mob, EntityId target, const Shot& shot);

/// As a witch does.
void throw_potion(const Mob& mob, EntityId target, std::string_view potion);

// Each is for a mob that holds that weapon.
namespace goals {

/// Its arrows are tipped with `potion`, unless that is empty.
Goal shoot_bow(std::int32_t wait_ticks, std::string_view potion, double speed = 1);
Goal shoot_crossbow();
Goal throw_trident();

}  // namespace goals

}  // namespace orrery
