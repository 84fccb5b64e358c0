#include "worlds/data/biome_names.hpp"
#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/parts/veins.hpp"

namespace orrery::generation {
namespace {

bool is_overworld_rock(Block block) {
  using namespace blocks;
  return block == stone || block == deepslate || block == granite || block == diorite || block == andesite ||
         block == tuff;
}

bool is_mountain(Biome biome) {
  using namespace biomes;
  constexpr std::array mountains{meadow,       cherry_grove, grove,           snowy_slopes,    jagged_peaks,
                                 frozen_peaks, stony_peaks,  windswept_hills, windswept_forest};
  return std::find(mountains.begin(), mountains.end(), biome) != mountains.end();
}

bool is_stony_peak(Biome biome) {
  return biome == biomes::stony_peaks;
}

bool is_badlands(Biome biome) {
  return biome == biomes::badlands || biome == biomes::wooded_badlands;
}

/// The game's heights and numbers of veins.
constexpr auto overworld_veins = [] {
  using namespace blocks;
  using enum Vein::Spread;
  return std::array{
      Vein{granite, granite, 2, 4.9F, 0, 60},
      Vein{diorite, diorite, 2, 4.9F, 0, 60},
      Vein{andesite, andesite, 2, 4.9F, 0, 60},
      Vein{granite, granite, 0.17F, 4.9F, 64, 128},
      Vein{diorite, diorite, 0.17F, 4.9F, 64, 128},
      Vein{andesite, andesite, 0.17F, 4.9F, 64, 128},
      Vein{tuff, tuff, 2, 4.9F, -64, 0},
      Vein{calcite, calcite, 1, 4, 130, 250, even, is_stony_peak},
      Vein{dirt, dirt, 7, 2.9F, 0, 160},
      Vein{gravel, gravel, 14, 2.9F, -64, 320},
      Vein{coal_ore, deepslate_coal_ore, 20, 1.7F, 0, 192, peaked},
      Vein{coal_ore, deepslate_coal_ore, 30, 1.7F, 136, 320},
      Vein{iron_ore, deepslate_iron_ore, 10, 1.15F, -24, 56, peaked},
      Vein{iron_ore, deepslate_iron_ore, 10, 0.85F, -64, 72},
      Vein{iron_ore, deepslate_iron_ore, 90, 1.15F, 80, 384, peaked},
      Vein{copper_ore, deepslate_copper_ore, 16, 1.28F, -16, 112, peaked},
      Vein{gold_ore, deepslate_gold_ore, 4, 1.15F, -64, 32, peaked},
      Vein{gold_ore, deepslate_gold_ore, 0.5F, 1.15F, -64, -48},
      Vein{gold_ore, deepslate_gold_ore, 50, 1.15F, 32, 256, even, is_badlands},
      Vein{redstone_ore, deepslate_redstone_ore, 4, 1.09F, -64, 15},
      Vein{redstone_ore, deepslate_redstone_ore, 8, 1.09F, -96, -32, peaked},
      Vein{lapis_ore, deepslate_lapis_ore, 2, 1.02F, -32, 32, peaked},
      Vein{lapis_ore, deepslate_lapis_ore, 4, 1.02F, -64, 64},
      Vein{diamond_ore, deepslate_diamond_ore, 7, 0.85F, -144, 16, peaked},
      Vein{diamond_ore, deepslate_diamond_ore, 4, 1.05F, -144, 16, peaked},
      Vein{diamond_ore, deepslate_diamond_ore, 2, 1.05F, -64, -4},
      Vein{emerald_ore, deepslate_emerald_ore, 100, 0.62F, -16, 480, peaked, is_mountain},
  };
}();

}  // namespace

void paint_ores(Canvas& canvas, const Land& land) {
  paint_veins(canvas, land.seed(), land.top(), overworld_veins, is_overworld_rock);
}

}  // namespace orrery::generation
