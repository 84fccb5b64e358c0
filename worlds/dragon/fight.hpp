#pragma once

#include "worlds/model/dragon.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of the fight, in any world. It rests unless this is an end and a player is near its middle.
void run_dragon_fight(Tx& tx);

/// For a dragon that is about to vanish. It does nothing unless that is the fight's.
void win_fight(Tx& tx, EntityId dragon);

/// One tick of the stage `summoning`, in a loaded arena. Returns whether the dragon is due. If one of the four crystals
/// has gone, it goes back to the stage `won`.
bool advance_summoning(Tx& tx, DragonFight& fight);

}  // namespace orrery
