#pragma once

#include <optional>

#include "worlds/data/damage_type_names.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Damage {
  DamageType type{};
  /// In half hearts, before difficulty and armour.
  float amount = 0;
  /// Who is to blame. Either entity may be gone.
  EntityId attacker = EntityId::none;
  /// What struck, such as an arrow, if that was not the attacker.
  EntityId direct = EntityId::none;
  /// Where it came from, if that is not where what struck stands.
  std::optional<Vec3> from;
  /// It is known to strike a dragon where that hurts most.
  bool on_head = false;
};

/// Where the blow came from; none for what comes from nowhere, such as hunger.
std::optional<Vec3> origin_of(const View& view, const Damage& damage);

/// Hurts any entity by the game's rules: immunities, difficulty, shields, the half second of grace, armour,
/// enchantments, effects, knockback, totems and death. Dropped items and orbs expire after 5 points; a Thing may have
/// its own rule; all else without health is unharmed. It never removes the entity. False if the damage did not count.
bool hurt(Tx& tx, EntityId entity, const Damage& dealt);

/// What `hurt` goes on to for a living entity, which must be alive. For a `Thing` that only changes the amount.
bool hurt_living(Tx& tx, EntityId entity, const Damage& damage, float amount);

/// Up to its full health, unless it is dead.
void heal(Tx& tx, EntityId entity, float points);

/// Cuts health and absorption down to what the entity's attributes allow now.
void limit_health(Tx& tx, EntityId entity);

// A player's client is told of these two, and the check on its speed allows for them.

/// Adds to the velocity of any entity.
void push(Tx& tx, EntityId entity, Vec3 impulse);
/// Throws it up and along `away`, of which only the horizontal direction counts. Resistance to knockback lessens it.
void knock_back(Tx& tx, EntityId entity, double strength, Vec3 away);

}  // namespace orrery
