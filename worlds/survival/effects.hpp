#pragma once

#include "worlds/data/effect_names.hpp"
#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// 1 for level I; 0 if the entity does not have it.
int effect_level(const View& view, EntityId entity, Effect effect);

/// The stronger of two of a kind shows, and the other takes over if it outlasts it. An instant effect acts on each of
/// its ticks. False if nothing that shows has changed: the entity is not alive, is immune or has something better.
bool add_effect(Tx& tx, EntityId entity, ActiveEffect added);

/// As from a potion: an instant effect acts now, and any other is added. `strength` is below 1 at the edge of a splash,
/// and scales the amount or the time.
void apply_dose(Tx& tx, EntityId entity, ActiveEffect dose, double strength = 1, EntityId attacker = EntityId::none,
                EntityId direct = EntityId::none);

// These return whether there was anything to remove.
bool remove_effect(Tx& tx, EntityId entity, Effect effect);
bool clear_effects(Tx& tx, EntityId entity);

/// One tick of all that a living entity has.
void update_effects(Tx& tx, EntityId entity);

}  // namespace orrery
