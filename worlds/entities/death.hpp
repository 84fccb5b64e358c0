#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

struct Damage;

/// A living entity dies, whatever protects it; any other entity is removed at once. Does nothing to one that is dead.
void kill(Tx& tx, EntityId entity);

/// For an entity that is alive. A player drops what they carry and some experience, unless the game rules spare them.
void die(Tx& tx, EntityId entity, const Damage& cause);

/// False for what never lived, such as an item.
bool is_dead(const View& view, EntityId entity);

/// Counts the ticks in which a dead entity falls over. After them, all but a player expire.
void update_corpse(Tx& tx, EntityId entity);

}  // namespace orrery
