#pragma once

#include "worlds/survival/damage.hpp"

// What stands between a blow and an entity's health.
namespace orrery {

/// By its kind, game mode, effects, equipment or a game rule.
bool is_immune(const View& view, EntityId entity, const Damage& damage);

/// What is left of `amount` after armour, Resistance and the protecting enchantments. The armour wears.
float defend(Tx& tx, EntityId entity, const Damage& damage, float amount);

/// What is left of `amount` from something that falls on the entity's head. A helmet wears.
float defend_head(Tx& tx, EntityId entity, const Damage& damage, float amount);

}  // namespace orrery
