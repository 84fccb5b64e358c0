#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

enum class DeathCause : std::uint8_t { command, out_of_world };

/// A living entity dies, and a player drops all that they carry; any other entity is removed at once.
/// Does nothing to one that is dead already.
void kill(Tx& tx, EntityId entity, DeathCause cause = DeathCause::command);

/// False for what never lived, such as an item.
bool is_dead(const View& view, EntityId entity);

/// Counts the ticks in which a dead entity falls over. After them, all but a player expire.
void update_corpse(Tx& tx, EntityId entity);

/// Brings a dead player back to life, and sends them to their world's spawn.
void respawn(Tx& tx, EntityId player);

}  // namespace orrery
