#pragma once

#include <optional>
#include <vector>

#include "worlds/store/view.hpp"

namespace orrery {

/// The middle of the village that `at` is in; none if it is in no village. As in the game, a village is the sections
/// of 16 blocks with a claimed bed, job site or bell, and those next to them.
std::optional<BlockPos> village_around(const View& view, Vec3 at);

/// The blocks within range that living villagers have claimed, in order and each once. It looks at every villager in
/// the world, so do not ask on every tick.
std::vector<BlockPos> claimed_sites(const View& view, Vec3 at, double range_blocks);

}  // namespace orrery
