#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

enum class DeathCause : std::uint8_t { command, out_of_world };

/// A living entity dies, and a player drops all that they carry; any other entity is removed at once.
/// Does nothing to one that is dead already.
void kill(Tx& tx, EntityId entity, DeathCause cause = DeathCause::command);

/// False for what never lived, such as an item.
bool is_dead(const View& view, EntityId entity);

}  // namespace orrery
