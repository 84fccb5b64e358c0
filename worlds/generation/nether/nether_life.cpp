#include "worlds/data/biome_names.hpp"
#include "worlds/generation/flora/tree_shapes.hpp"
#include "worlds/generation/nether/caverns.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// Each square of this size has at most one huge fungus on each floor, and one cluster under each roof.
constexpr int nether_plot_size = 4;

void hang_glowstone(Canvas& canvas, BlockPos root, Random& random) {
  // Short walks from the root, so that all of it hangs together.
  for (int walk = 0; walk < 14; ++walk) {
    BlockPos at = root;
    for (int step = 0, sideways = 0; step < 6; ++step) {
      if (canvas.is_air(at)) {
        canvas.set(at, blocks::glowstone);
      }
      const bool aside = sideways < Caverns::margin - 1 && random.below(5) < 3;
      sideways += aside ? 1 : 0;
      at = at.beside(aside ? sides[random.below(4)] : Face::down);
    }
  }
}

void grow_fungus(Canvas& canvas, TreeKind kind, BlockPos root, Random& random) {
  for (const TreeBlock& block : sketch_tree(kind, random)) {
    const BlockPos at = moved(root, block.at);
    if (canvas.is_air(at) && at.y < nether_height) {
      canvas.set(at, block.state);
    }
  }
}

void paint_plot(Canvas& canvas, const Caverns& caverns, int plot_x, int plot_z, Random random) {
  constexpr int headroom = 8;
  const int x = plot_x + random.below(nether_plot_size);
  const int z = plot_z + random.below(nether_plot_size);
  if (distance_from_nether_spawn(x, z) < 8) {
    return;
  }
  const Caverns::Rock rock = caverns.rock(x, z);
  const Biome biome = caverns.biome(x, z);
  const bool forest = biome == biomes::crimson_forest || biome == biomes::warped_forest;
  for (int y = lava_sea_level + 1; y < nether_height; ++y) {
    const int floor = y;
    while (!rock[y]) {
      ++y;
    }
    if (y - floor < headroom) {
      continue;
    }
    if (forest && rock[floor - 1] && random.below(100) < 28) {
      const TreeKind kind = biome == biomes::crimson_forest ? TreeKind::crimson_fungus : TreeKind::warped_fungus;
      grow_fungus(canvas, kind, {x, floor, z}, random);
    } else if (random.below(40) == 0) {
      hang_glowstone(canvas, {x, y - 1, z}, random);
    }
  }
}

void cover_floor(Canvas& canvas, BlockPos at, Block floor, Random& random) {
  using namespace blocks;
  const int roll = random.below(1000);
  if (floor == crimson_nylium && roll < 200) {
    canvas.set(at, roll < 165 ? crimson_roots : roll < 195 ? crimson_fungus : warped_fungus);
  } else if (floor == warped_nylium && roll < 260) {
    canvas.set(at, roll < 120 ? warped_roots : roll < 230 ? nether_sprouts : warped_fungus);
  } else if (floor == warped_nylium && roll < 280) {
    paint_stalk(canvas, at, Face::up, random.between(2, 8), data::default_state(twisting_vines_plant),
                with(twisting_vines, Property::age, 25));
  } else if ((floor == netherrack || floor == soul_soil) && roll < 6 &&
             canvas.biome(at) == (floor == netherrack ? biomes::nether_wastes : biomes::soul_sand_valley)) {
    canvas.set(at, floor == netherrack ? fire : soul_fire);
  }
}

void cover_column(Canvas& canvas, int x, int z, Random random) {
  const bool bare = distance_from_nether_spawn(x, z) < 6;
  const bool crimson = canvas.biome({x, 0, z}) == biomes::crimson_forest;
  for (BlockPos at{x, lava_sea_level + 1, z}; at.y < nether_height; ++at.y) {
    const BlockState state = canvas.get(at);
    const BlockPos under = at.beside(Face::down);
    const BlockState below = canvas.get(under);
    if (state == below) {
      continue;
    }
    const Block floor = data::block_of(below);
    if ((floor == blocks::crimson_nylium || floor == blocks::warped_nylium) && data::light_opacity(state) > 1) {
      canvas.set(under, blocks::netherrack);
    } else if (!bare && state == BlockState::air) {
      cover_floor(canvas, at, floor, random);
    } else if (!bare && crimson && below == BlockState::air && data::is_full_cube(state) && random.below(14) == 0) {
      paint_stalk(canvas, under, Face::down, random.between(1, 7), data::default_state(blocks::weeping_vines_plant),
                  with(blocks::weeping_vines, Property::age, 25));
    }
  }
}

}  // namespace

void paint_nether_life(Canvas& canvas, const Caverns& caverns) {
  const std::uint64_t key = key_for(caverns.seed(), "nether life");
  for (int z = canvas.min().z - Caverns::margin; z < canvas.max().z + Caverns::margin; z += nether_plot_size) {
    for (int x = canvas.min().x - Caverns::margin; x < canvas.max().x + Caverns::margin; x += nether_plot_size) {
      paint_plot(canvas, caverns, x, z, random_for(key, x, z));
    }
  }
  canvas.for_each_column([&](int x, int z) { cover_column(canvas, x, z, random_for(~key, x, z)); });
}

}  // namespace orrery::generation
