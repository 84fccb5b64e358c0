#pragma once

#include "worlds/mobs/species.hpp"

// What animals share: they come for food, fall in love, have young, and grow up.
namespace orrery {

bool is_food_for(EntityKind kind, Item item);

/// An `interact`: food makes a baby grow and an adult fall in love, and the kind's spawn egg makes a baby.
bool feed(const Mob& mob, const Offer& offer);

/// An `each_second`: counts childhood, love and rest down.
void grow_older(const Mob& mob);

/// Does nothing to an adult.
void shorten_childhood(const Mob& mob, std::int32_t ticks);

inline bool is_baby(const Mob& mob) {
  return mob.tx.find<Baby>(mob.id) != nullptr;
}

namespace goals {

Goal mate(double speed = 1);
/// Follows a player who holds its food.
Goal tempted(double speed);
Goal follow_parent(double speed);

}  // namespace goals

/// The life of a farm animal.
void make_breedable(Species& species, double panic_speed, double tempted_speed, double following_speed);

}  // namespace orrery
