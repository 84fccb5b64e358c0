#include "worlds/data/biome_names.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// The air of a cave in one column, with a full block below and above it.
struct Hollow {
  BlockPos floor;
  BlockPos roof;

  int height() const { return roof.y - floor.y + 1; }
};

void make_lush(Canvas& canvas, const Ground& ground, const Hollow& hollow, Random& random) {
  using namespace blocks;
  const bool mossy = ground.site.patch < 1;
  canvas.set(hollow.floor.beside(Face::down), mossy ? moss_block : clay);
  if (mossy && random.below(5) < 2) {
    constexpr std::array plants{short_grass, short_grass, short_grass,     moss_carpet,
                                moss_carpet, azalea,      flowering_azalea};
    canvas.set(hollow.floor, plants[random.below(plants.size())]);
  }
  if (random.below(12) == 0) {
    canvas.set(hollow.roof.beside(Face::up), moss_block);
    const BlockState tip = with(cave_vines, Property::berries, random.below(2) == 0);
    paint_stalk(canvas, hollow.roof, Face::down, std::min(random.between(1, 7), hollow.height() - 2),
                data::default_state(cave_vines_plant), tip);
  }
}

void grow_dripstone(Canvas& canvas, BlockPos root, Face towards, int length) {
  canvas.set(root.beside(opposite(towards)), blocks::dripstone_block);
  const BlockState pointing = with(blocks::pointed_dripstone, Property::vertical_direction, towards);
  for (int left = length; left > 0; --left, root = root.beside(towards)) {
    canvas.set(root, with(pointing, Property::thickness,
                          left == 1        ? Word::tip
                          : left == 2      ? Word::frustum
                          : left == length ? Word::base
                                           : Word::middle));
  }
}

void furnish(Canvas& canvas, const Ground& ground, const Hollow& hollow, Random& random) {
  const Biome biome = canvas.biome(hollow.floor);
  if (biome == biomes::lush_caves) {
    make_lush(canvas, ground, hollow, random);
  } else if (biome == biomes::dripstone_caves) {
    // The tips never meet.
    const int longest = std::min((hollow.height() - 1) / 2, 5);
    for (const auto& [root, towards] : {std::pair(hollow.floor, Face::up), std::pair(hollow.roof, Face::down)}) {
      if (random.below(3) == 0) {
        grow_dripstone(canvas, root, towards, random.below(3) == 0 ? random.below(longest + 1) : 0);
      }
    }
  } else if (const int roll = random.below(400); roll < 3) {
    canvas.set(hollow.roof, with(blocks::glow_lichen, Property::up, true));
  } else if (roll < 5 && ground.site.wetness < lush_wetness - 0.2F && ground.site.opening < -0.5F &&
             ground.site.ravine == 0 && hollow.floor.y > cave_lava_level + 4 && hollow.floor.y < sea_level) {
    // Mushrooms die in bright light, and here no sky, lava or glow berry is near.
    canvas.set(hollow.floor, roll == 3 ? blocks::brown_mushroom : blocks::red_mushroom);
  }
}

}  // namespace

void furnish_caves(Canvas& canvas, const Land& land) {
  const std::uint64_t key = key_for(land.seed(), "cave life");
  canvas.for_each_column([&](int x, int z) {
    const Ground& ground = land.own_ground(x, z);
    Random random = random_for(key, x, z);
    const auto is_air = [&, column = Canvas::column_of(x, z)](int y) {
      return canvas.layer(y)[column] == BlockState::air;
    };
    for (int y = cave_lava_level + 1; y < ground.height; ++y) {
      if (!is_air(y)) {
        continue;
      }
      const int floor = y;
      while (y <= ground.height && is_air(y)) {
        ++y;
      }
      if (y - floor >= 2 && y < ground.height && data::is_full_cube(canvas.get({x, floor - 1, z}))) {
        furnish(canvas, ground, {{x, floor, z}, {x, y - 1, z}}, random);
      }
    }
  });
}

}  // namespace orrery::generation
