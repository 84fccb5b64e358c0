#include "worlds/generation/end/pillars.hpp"

#include <cstdlib>
#include <numeric>
#include <utility>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/generation/parts/noise.hpp"

namespace orrery::generation {
namespace {

/// On a circle of 42 blocks, rounded as the game rounds it.
constexpr std::array<std::pair<int, int>, pillar_count> pillar_places{
    {{42, 0}, {33, 24}, {12, 39}, {-13, 39}, {-34, 24}, {-42, -1}, {-34, -25}, {-13, -40}, {12, -40}, {33, -25}}};
constexpr int lowest_pillar_top = 76;
constexpr int lowest_cleared_y = 66;
constexpr int cleared_over_top_blocks = 10;
constexpr int cage_radius_blocks = 2;
constexpr int cage_roof_blocks = 3;

/// Air where the cage has no bars. `offset` counts from the pillar's top.
BlockState cage_part(BlockPos offset) {
  const bool in_roof = offset.y == cage_roof_blocks;
  const bool along_z = in_roof || std::abs(offset.x) == cage_radius_blocks;
  const bool along_x = in_roof || std::abs(offset.z) == cage_radius_blocks;
  if (offset.y < 0 || offset.y > cage_roof_blocks || (!along_x && !along_z)) {
    return BlockState::air;
  }
  BlockState bars = data::default_state(blocks::iron_bars);
  bars = data::with_flag(bars, Property::north, along_z && offset.z != -cage_radius_blocks);
  bars = data::with_flag(bars, Property::south, along_z && offset.z != cage_radius_blocks);
  bars = data::with_flag(bars, Property::west, along_x && offset.x != -cage_radius_blocks);
  return data::with_flag(bars, Property::east, along_x && offset.x != cage_radius_blocks);
}

BlockState pillar_part(const Pillar& pillar, BlockPos offset, bool in_shaft) {
  if (offset == BlockPos{}) {
    return data::default_state(blocks::bedrock);
  }
  if (in_shaft && offset.y < 0) {
    return data::default_state(blocks::obsidian);
  }
  return pillar.caged ? cage_part(offset) : BlockState::air;
}

}  // namespace

std::array<Pillar, pillar_count> pillars_of(std::int64_t seed) {
  std::array<int, pillar_count> sizes{};
  std::iota(sizes.begin(), sizes.end(), 0);
  Random random(key_for(seed, "pillars"));
  std::array<Pillar, pillar_count> pillars;
  for (int index = 0; index < pillar_count; ++index) {
    std::swap(sizes[index], sizes[random.between(index, pillar_count - 1)]);
    const int size = sizes[index];
    const auto [x, z] = pillar_places[index];
    // The caged ones are as wide as their cages.
    pillars[index] = {{x, lowest_pillar_top + 3 * size, z}, 2 + size / 3, size == 1 || size == 2};
  }
  return pillars;
}

void trace_pillar(const Pillar& pillar, const std::function<void(BlockPos, BlockState)>& visit) {
  const int radius = pillar.radius_blocks;
  for (int x = -radius; x <= radius; ++x) {
    for (int z = -radius; z <= radius; ++z) {
      const bool in_shaft = x * x + z * z <= radius * radius + 1;
      for (int y = (in_shaft ? 0 : lowest_cleared_y) - pillar.top.y; y <= cleared_over_top_blocks; ++y) {
        visit(pillar.top + BlockPos{x, y, z}, pillar_part(pillar, {x, y, z}, in_shaft));
      }
    }
  }
}

}  // namespace orrery::generation
