#include "worlds/input/game_mode.hpp"

#include "worlds/input/dig.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"

namespace orrery {

void set_game_mode(Tx& tx, EntityId player, GameMode mode) {
  const Abilities before = tx.get<Abilities>(player);
  if (before.mode == mode) {
    return;
  }
  stop_digging(tx, player);
  tx.erase<Drag>(player);
  // Spectators do not count as holding a lid open, so nobody may become or stop being one while they do.
  if (mode == GameMode::spectator || before.mode == GameMode::spectator) {
    close_window(tx, player);
  }
  tx.set(player, Abilities{.mode = mode, .flying = mode == GameMode::spectator || (before.flying && may_fly(mode))});
  tx.report(reports::GameModeChanged{tx.get<Identity>(player).uuid, mode});
}

void set_flying(Tx& tx, EntityId player, bool flying) {
  Abilities abilities = tx.get<Abilities>(player);
  if (abilities.mode == GameMode::creative) {
    abilities.flying = flying;
    tx.set(player, abilities);
  } else if (abilities.flying != flying) {
    tx.emit(events::PlayerInDoubt{player});
  }
}

}  // namespace orrery
