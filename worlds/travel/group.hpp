#pragma once

#include "worlds/model/group_worlds.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

GroupWorlds group_worlds(const View& view);

/// The world at whose spawn a player without a respawn point starts again. As in the game, that is no nether or end,
/// unless the group has nothing else.
WorldId home_world(const View& view);

}  // namespace orrery
