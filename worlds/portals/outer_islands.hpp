#pragma once

#include <optional>

#include "worlds/model/dragon.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The highest full block within `reach_blocks` along x and z, but for bedrock and chorus. What is not loaded is left
/// out.
std::optional<BlockPos> highest_ground_near(const View& view, BlockPos middle, int reach_blocks);

/// One step of the search for where a gateway's twin is to be: over the first outer island in line with it, or else
/// over an islet that is made for it. None while the search goes on, or waits for chunks.
std::optional<BlockPos> seek_gateway_site(Tx& tx, GatewayPassage& passage);

}  // namespace orrery
