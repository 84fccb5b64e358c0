#pragma once

#include <vector>

#include "worlds/store/view.hpp"

namespace orrery {

/// Old items, corpses and whatever has fallen far under the world, in runtime-id order. Never a player.
std::vector<EntityId> due_to_despawn(const View& view);

}  // namespace orrery
