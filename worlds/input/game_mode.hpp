#pragma once

#include "worlds/model/game_mode.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Does nothing if the player is in that mode already; otherwise reports GameModeChanged.
void set_game_mode(Tx& tx, EntityId player, GameMode mode);

}  // namespace orrery
