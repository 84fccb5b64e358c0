#include "worlds/portals/outer_islands.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/portals/exit.hpp"

namespace orrery {
namespace {

constexpr double outer_islands_blocks = 1024;
constexpr int searched_chunks = 16;
constexpr int search_step_blocks = 16;
constexpr int summit_search_blocks = 16;
constexpr int gateway_clearance_blocks = 10;
constexpr int islet_y = 75;
constexpr int islet_radius_blocks = 5;

void raise_islet(Tx& tx, BlockPos top) {
  for (int radius = islet_radius_blocks; radius > 0; --radius) {
    for (int x = -radius; x <= radius; ++x) {
      for (int z = -radius; z <= radius; ++z) {
        if (x * x + z * z <= radius * radius + 1) {
          change_block(tx, top + BlockPos{x, radius - islet_radius_blocks, z}, data::default_state(blocks::end_stone));
        }
      }
    }
  }
}

}  // namespace

std::optional<BlockPos> highest_ground_near(const View& view, BlockPos middle, int reach_blocks) {
  std::optional<BlockPos> highest;
  for (int x = middle.x - reach_blocks; x <= middle.x + reach_blocks; ++x) {
    for (int z = middle.z - reach_blocks; z <= middle.z + reach_blocks; ++z) {
      if (view.column(BlockPos{x, 0, z}.chunk()) == nullptr) {
        continue;
      }
      for (BlockPos at{x, surface_height(view, x, z) - 1, z}; at.y > (highest ? highest->y : view.min_y() - 1);
           --at.y) {
        if (const BlockState state = state_at(view, at);
            data::is_full_cube(state) && !is(state, blocks::bedrock) && !is(state, blocks::chorus_flower)) {
          highest = at;
        }
      }
    }
  }
  return highest;
}

std::optional<BlockPos> seek_gateway_site(Tx& tx, GatewayPassage& passage) {
  Vec3 outward = passage.gateway.center();
  outward.y = 0;
  const double distance = outer_islands_blocks + search_step_blocks * passage.empty_chunks;
  BlockPos aim = block_at(outward * (distance / std::sqrt(outward.length_squared())));
  aim.y = islet_y;
  // One block more, for the gateway's shell.
  if (!require_around(tx, aim, summit_search_blocks + 1)) {
    return std::nullopt;
  }
  if (!highest_ground_near(tx, aim, search_step_blocks / 2)) {
    if (passage.empty_chunks < searched_chunks) {
      ++passage.empty_chunks;
      return std::nullopt;
    }
    raise_islet(tx, aim);
  }
  BlockPos site = highest_ground_near(tx, aim, summit_search_blocks).value_or(aim).above(gateway_clearance_blocks);
  site.y = std::min(site.y, tx.max_y() - 1);
  return site;
}

}  // namespace orrery
