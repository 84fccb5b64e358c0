#include <cmath>

#include "worlds/data/biome_names.hpp"
#include "worlds/generation/buildings/vaults.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/nether/caverns.hpp"
#include "worlds/generation/parts/states.hpp"
#include "worlds/generation/parts/veins.hpp"
#include "worlds/generation/structures/sites.hpp"

namespace orrery::generation {
namespace {

bool is_netherrack(Block block) {
  return block == blocks::netherrack;
}

/// The game's heights and numbers of veins.
constexpr auto nether_veins = [] {
  using namespace blocks;
  return std::array{
      Vein{ancient_debris, ancient_debris, 1, 0.65F, 8, 24, Vein::Spread::peaked},
      Vein{ancient_debris, ancient_debris, 1, 0.6F, 8, 119},
      Vein{magma_block, magma_block, 4, 2.6F, 27, 36},
      Vein{gravel, gravel, 2, 2.9F, 5, 41},
      Vein{blackstone, blackstone, 2, 2.9F, 5, 31},
      Vein{nether_quartz_ore, nether_quartz_ore, 16, 1.5F, 10, 117},
      Vein{nether_gold_ore, nether_gold_ore, 10, 1.25F, 10, 117},
  };
}();

/// What lines the rock `depth` blocks under a floor at `floor_y`.
Block lining_of(Biome biome, float patch, int floor_y, int depth) {
  using namespace blocks;
  if (biome == biomes::basalt_deltas) {
    return patch > -0.3F ? basalt : blackstone;
  }
  if (biome == biomes::soul_sand_valley) {
    return patch > 0 ? soul_sand : soul_soil;
  }
  if (biome == biomes::nether_wastes) {
    const bool shore = floor_y >= lava_sea_level - 1 && floor_y <= lava_sea_level + 3;
    return !shore || std::abs(patch) < 0.9F ? netherrack : patch > 0 ? soul_sand : gravel;
  }
  if (depth > 0 || floor_y < lava_sea_level || patch > 1.5F) {
    return netherrack;
  }
  return biome == biomes::crimson_forest ? crimson_nylium : warped_nylium;
}

/// Stumps of basalt on the floors of the deltas, and pillars from floor to roof in the valleys.
void raise_basalt(Canvas& canvas, Biome biome, float patch, BlockPos floor, Random& random) {
  const BlockState basalt = data::default_state(blocks::basalt);
  if (biome == biomes::basalt_deltas && patch < -1.3F) {
    canvas.set(floor, blocks::magma_block);
  } else if (biome == biomes::basalt_deltas && patch > 0) {
    paint_stalk(canvas, floor.beside(Face::up), Face::up, random.below(2 + static_cast<int>(patch * 4)), basalt,
                basalt);
  } else if (biome == biomes::soul_sand_valley && patch > 2.35F) {
    paint_stalk(canvas, floor.beside(Face::up), Face::up, nether_height, basalt, basalt);
  }
}

void paint_nether_column(Canvas& canvas, const Caverns& caverns, int x, int z, Random random) {
  constexpr int lining_depth = 4;
  const Caverns::Rock rock = caverns.rock(x, z);
  const Biome biome = caverns.biome(x, z);
  const float patch = caverns.patch(x, z);
  const bool bare = distance_from_nether_spawn(x, z) < 6;
  int floor_y = nether_height + lining_depth;
  for (int y = nether_height - 1; y >= 0; --y) {
    BlockState& state = canvas.layer(y)[Canvas::column_of(x, z)];
    if (!rock[y]) {
      state = y <= lava_sea_level ? data::default_state(blocks::lava) : BlockState::air;
      floor_y = y - 1;
      continue;
    }
    const int depth = floor_y - y;
    // Roofs are lined too where the lining is rock.
    const bool roof = y > 1 && (!rock[y - 1] || !rock[y - 2]) &&
                      (biome == biomes::basalt_deltas || biome == biomes::soul_sand_valley);
    state = data::default_state(depth < lining_depth || roof ? lining_of(biome, patch, floor_y, depth)
                                                             : blocks::netherrack);
    if (depth == 0 && !bare) {
      raise_basalt(canvas, biome, patch, {x, y, z}, random);
    }
  }
}

BlockPos nether_spawn(std::int64_t /*seed*/) {
  return nether_spawn_place;
}

void paint_nether(std::int64_t seed, Canvas& canvas) {
  const Caverns caverns(seed, canvas);
  const std::uint64_t key = key_for(seed, "basalt");
  canvas.paint_biomes(canvas.min().y, canvas.max().y, [&](int x, int z) { return caverns.biome(x, z); });
  canvas.for_each_column([&](int x, int z) { paint_nether_column(canvas, caverns, x, z, random_for(key, x, z)); });
  paint_bedrock(canvas, seed, 0, 1);
  paint_bedrock(canvas, seed, nether_height - 1, -1);
  paint_veins(canvas, seed, nether_height - 1, nether_veins, is_netherrack);
  if (const auto fortress = structure_near(seed, StructureKind::fortress, canvas.chunk())) {
    paint_pieces(canvas, seed, plan_fortress(seed, fortress->at));
  }
  firm_up_overhangs(canvas, nether_height - 1, blocks::netherrack);
  paint_nether_life(canvas, caverns);
}

}  // namespace

const Generator nether_generator{
    .name = "nether", .dimension_type = "minecraft:the_nether", .spawn = nether_spawn, .paint = paint_nether};

}  // namespace orrery::generation
