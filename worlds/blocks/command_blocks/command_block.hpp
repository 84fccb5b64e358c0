#pragma once

#include "worlds/commands/block_tasks.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

// Commands run outside every world, so a block reports its chain and hears a tick or more later how each link went.
namespace orrery {

/// Changes nothing unless the player is a game master in creative mode.
void edit_command_block(Tx& tx, EntityId player, const actions::EditCommandBlock& edit);

void note_outcome(Tx& tx, const tasks::CommandOutcome& outcome);

}  // namespace orrery
