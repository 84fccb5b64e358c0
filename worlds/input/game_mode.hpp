#pragma once

#include "worlds/model/game_mode.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

constexpr bool may_fly(GameMode mode) {
  return mode == GameMode::creative || mode == GameMode::spectator;
}

/// Does nothing if the player is in that mode already; otherwise reports GameModeChanged.
void set_game_mode(Tx& tx, EntityId player, GameMode mode);

/// Starts or stops flying, if the player's game mode leaves that to them.
void set_flying(Tx& tx, EntityId player, bool flying);

}  // namespace orrery
