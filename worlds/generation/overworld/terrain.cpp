#include <cmath>

#include "worlds/generation/buildings/vaults.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/parts/states.hpp"
#include "worlds/generation/structures/sites.hpp"

namespace orrery::generation {
namespace {

/// About a fifth of all glades will do, so this is never reached.
constexpr int spawn_search_rings = 100;

bool is_friendly_wood(const Site& site) {
  const Scenery& scenery = scenery_of(biome_at(site));
  const auto is_small = [](TreeKind kind) { return kind <= TreeKind::pine; };
  return site.height >= sea_level + 2 && site.mountain < 0.05F && scenery.tree_percent >= 20 && !scenery.frozen &&
         scenery.top == blocks::grass_block && std::all_of(scenery.trees.begin(), scenery.trees.end(), is_small);
}

bool suits_a_spawn(const Relief& relief, int x, int z) {
  const Site site = relief.at(x, z);
  if (!is_friendly_wood(site) || site.opening > -0.6F || site.ravine > 0) {
    return false;
  }
  constexpr int around = 12;
  return std::all_of(sides.begin(), sides.end(), [&](Face side) {
    const BlockPos step = BlockPos{}.beside(side);
    const Site near = relief.at(x + step.x * around, z + step.z * around);
    return is_friendly_wood(near) && std::abs(near.height - site.height) < 5;
  });
}

/// The first glade in a friendly wood, ring by ring from the origin.
BlockPos terrain_spawn(std::int64_t seed) {
  const Relief relief(seed);
  const auto standing_at = [&](int x, int z) { return BlockPos{x, static_cast<int>(relief.at(x, z).height) + 1, z}; };
  for (int ring = 0; ring < spawn_search_rings; ++ring) {
    for (int x = -ring; x <= ring; ++x) {
      for (int z = -ring; z <= ring; z += std::abs(x) == ring ? 1 : 2 * ring) {
        if (suits_a_spawn(relief, x * glade_spacing, z * glade_spacing)) {
          return standing_at(x * glade_spacing, z * glade_spacing);
        }
      }
    }
  }
  return standing_at(0, 0);
}

void paint_terrain(std::int64_t seed, Canvas& canvas) {
  const Land land(seed, canvas.chunk());
  paint_strata(canvas, land);
  carve_caves(canvas, land);
  paint_ores(canvas, land);
  firm_up_overhangs(canvas, land.top(), blocks::stone);
  if (const auto stronghold = structure_near(seed, StructureKind::stronghold, canvas.chunk())) {
    paint_pieces(canvas, seed, plan_stronghold(seed, stronghold->at));
  } else {
    paint_dungeon(canvas, land);
  }
  furnish_caves(canvas, land);
  paint_vegetation(canvas, land);
  paint_pieces(canvas, seed, land.settlement().pieces);
  paint_snow_and_ice(canvas, land);
}

}  // namespace

const Generator terrain_generator{
    .name = "terrain", .dimension_type = "minecraft:overworld", .spawn = terrain_spawn, .paint = paint_terrain};

}  // namespace orrery::generation
