#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// Stone turns to deepslate over this many layers above y 0.
constexpr int deepslate_fade = 8;
/// Cave biomes lie between these heights.
constexpr int cave_biomes_low = -32;
constexpr int cave_biomes_high = 23;

void fill_rock_and_sea(Canvas& canvas, const Land& land) {
  std::array<std::int16_t, Canvas::columns> heights{};
  canvas.for_each_column(
      [&](int x, int z) { heights[Canvas::column_of(x, z)] = static_cast<std::int16_t>(land.height(x, z)); });
  const BlockState deepslate = data::default_state(blocks::deepslate);
  for (int y = canvas.min().y; y <= land.top(); ++y) {
    const BlockState rock = y <= 0 ? deepslate : data::default_state(blocks::stone);
    const BlockState open = y <= sea_level ? data::default_state(blocks::water) : BlockState::air;
    const auto layer = canvas.layer(y);
    for (int column = 0; column < Canvas::columns; ++column) {
      layer[column] = y <= heights[column] ? rock : open;
    }
  }
  Random random = random_for(key_for(land.seed(), "deepslate"), canvas.chunk().x, canvas.chunk().z);
  for (int y = 1; y < deepslate_fade; ++y) {
    for (BlockState& state : canvas.layer(y)) {
      state = random.below(deepslate_fade) >= y ? deepslate : state;
    }
  }
}

Block terracotta_band(std::uint64_t key, int y) {
  constexpr std::array colours{blocks::terracotta,        blocks::terracotta,           blocks::terracotta,
                               blocks::terracotta,        blocks::orange_terracotta,    blocks::orange_terracotta,
                               blocks::yellow_terracotta, blocks::brown_terracotta,     blocks::red_terracotta,
                               blocks::white_terracotta,  blocks::light_gray_terracotta};
  return colours[random_for(key, y * 2 / 3, 0).below(colours.size())];
}

void cover_with_soil(Canvas& canvas, const Ground& ground, BlockPos top, std::uint64_t bands) {
  const bool banded = ground.soil == blocks::terracotta;
  const int depth = banded ? top.y - sea_level + 4 : ground.site.patch > 0 ? 4 : 3;
  for (int down = 0; down <= depth; ++down) {
    const Block block = down == 0 ? ground.top : ground.soil;
    canvas.set(moved(top, 0, -down, 0), block == blocks::terracotta ? terracotta_band(bands, top.y - down) : block);
  }
  for (int down = depth + 1; ground.soil == blocks::sand && down <= depth + 3; ++down) {
    canvas.set(moved(top, 0, -down, 0), blocks::sandstone);
  }
}

}  // namespace

void paint_strata(Canvas& canvas, const Land& land) {
  canvas.paint_biomes(canvas.min().y, canvas.max().y, [&](int x, int z) { return land.own_ground(x, z).biome; });
  canvas.paint_biomes(cave_biomes_low, cave_biomes_high, [&](int x, int z) {
    const Ground& ground = land.own_ground(x, z);
    return cave_biome_at(ground.site, ground.biome);
  });
  fill_rock_and_sea(canvas, land);
  paint_bedrock(canvas, land.seed(), canvas.min().y, 1);
  const std::uint64_t bands = key_for(land.seed(), "terracotta");
  canvas.for_each_column([&](int x, int z) {
    const Ground& ground = land.own_ground(x, z);
    cover_with_soil(canvas, ground, {x, ground.height, z}, bands);
  });
}

void paint_snow_and_ice(Canvas& canvas, const Land& land) {
  const BlockState snowy_grass = with(blocks::grass_block, Property::snowy, true);
  canvas.for_each_column([&](int x, int z) {
    const Ground& ground = land.own_ground(x, z);
    if (!scenery_of(ground.biome).frozen) {
      return;
    }
    if (ground.submerged()) {
      // Far from the coast the ice breaks up into floes.
      if (canvas.is({x, sea_level, z}, blocks::water) && ground.site.patch > -2.0F - 2 * ground.site.inland) {
        canvas.set({x, sea_level, z}, blocks::ice);
      }
      return;
    }
    // Snow lies on the crown of a tree and on the ground beneath it alike, but not under a roof.
    BlockPos crown{x, std::min(ground.height + tree_height_limit, canvas.max().y - 1), z};
    while (crown.y > ground.height && canvas.is_air(crown)) {
      --crown.y;
    }
    for (const BlockPos at : {crown, ground.built ? crown : BlockPos{x, ground.height, z}}) {
      if (data::is_full_cube(canvas.get(at)) && !canvas.is(at, blocks::packed_ice) &&
          canvas.is_air(at.beside(Face::up))) {
        canvas.set(at.beside(Face::up), blocks::snow);
        canvas.set(at, canvas.is(at, blocks::grass_block) ? snowy_grass : canvas.get(at));
      }
    }
  });
}

}  // namespace orrery::generation
