#pragma once

#include <span>

#include "worlds/data/attributes.hpp"
#include "worlds/store/view.hpp"

// Which mobs appear by themselves in which biomes.
namespace orrery {

using data::MobCategory;

struct Dweller {
  EntityKind kind{};
  int weight = 0;
  int min_pack = 0;
  int max_pack = 0;
};

std::span<const Dweller> dwellers_of(Biome biome, MobCategory category);

/// Outposts, and the brick floors of fortresses, have their own monsters. Elsewhere the biome decides. The place must
/// be in a loaded chunk.
std::span<const Dweller> dwellers_at(const View& view, BlockPos at, MobCategory category);

/// Whether a creature of this kind appears on top of this block.
bool is_pasture(EntityKind kind, BlockState ground);

}  // namespace orrery
