#include "worlds/generation/overworld/climate.hpp"

#include <array>
#include <optional>

#include "worlds/data/biome_names.hpp"

namespace orrery::generation {
namespace {

using namespace biomes;

constexpr int climate_bands = 5;
using Limits = std::array<float, climate_bands - 1>;

constexpr Limits warmth_limits{freezing_warmth, -0.45F, 0.3F, 0.9F};
constexpr Limits wetness_limits{-0.85F, -0.3F, 0.2F, 0.85F};

int band_of(float value, const Limits& limits) {
  return static_cast<int>(std::count_if(limits.begin(), limits.end(), [value](float limit) { return value > limit; }));
}

/// From frozen to hot, and in each row from dry to wet.
using Chart = std::array<std::array<Biome, climate_bands>, climate_bands>;

constexpr Chart usual_lowlands{{
    {snowy_plains, snowy_plains, snowy_plains, snowy_taiga, snowy_taiga},
    {plains, plains, taiga, taiga, old_growth_spruce_taiga},
    {plains, plains, forest, birch_forest, dark_forest},
    {savanna, savanna, forest, forest, jungle},
    {desert, desert, desert, sparse_jungle, jungle},
}};

constexpr Chart rarer_lowlands{{
    {snowy_plains, snowy_plains, snowy_taiga, snowy_taiga, snowy_taiga},
    {plains, forest, birch_forest, taiga, old_growth_pine_taiga},
    {sunflower_plains, cherry_grove, flower_forest, old_growth_birch_forest, pale_garden},
    {savanna, plains, plains, sparse_jungle, bamboo_jungle},
    {desert, desert, savanna, jungle, bamboo_jungle},
}};

Biome ocean_at(const Site& site, int warmth) {
  constexpr std::array shallows{frozen_ocean, cold_ocean, ocean, lukewarm_ocean, warm_ocean};
  constexpr std::array deeps{deep_frozen_ocean, deep_cold_ocean, deep_ocean, deep_lukewarm_ocean, deep_lukewarm_ocean};
  return site.inland < -1.6F ? mushroom_fields : site.inland < -0.7F ? deeps[warmth] : shallows[warmth];
}

std::optional<Biome> highland_at(const Site& site, int warmth) {
  // The tree line and the snow line are higher where it is warm.
  const float height = site.height - 9 * site.warmth + 2.5F * site.patch;
  if (height > 172) {
    return warmth >= 3 ? stony_peaks : site.variety > 0 ? frozen_peaks : jagged_peaks;
  }
  if (height > 146) {
    return warmth >= 3 ? stony_peaks : snowy_slopes;
  }
  if (height < 112 || site.mountain < 0.1F) {
    return std::nullopt;
  }
  if (warmth >= 3) {
    return site.wetness < 0.2F ? std::optional(savanna_plateau) : std::nullopt;
  }
  if (warmth == 0 || height > 132) {
    return site.wetness > -0.4F ? grove : snowy_slopes;
  }
  if (warmth == 1) {
    return site.wetness > 0 ? windswept_forest : windswept_hills;
  }
  return site.variety > 0.4F ? cherry_grove : meadow;
}

}  // namespace

Biome biome_at(const Site& site) {
  const int warmth = band_of(site.warmth + site.patch * 0.008F, warmth_limits);
  if (site.inland < -0.04F) {
    return ocean_at(site, warmth);
  }
  if (site.swamp > 0.6F) {
    return warmth >= 3 && site.variety < 0.3F ? mangrove_swamp : swamp;
  }
  if (site.river > 0.2F) {
    return warmth == 0 ? frozen_river : river;
  }
  if (site.inland < 0.06F + 0.01F * site.patch && site.height < sea_level + 2.6F) {
    return warmth == 0 ? snowy_beach : warmth == 1 && site.variety < -0.3F ? stony_shore : beach;
  }
  if (site.mesa > 0.4F && site.height < 150) {
    return site.height > 100 && site.wetness > -0.9F ? wooded_badlands : badlands;
  }
  const Chart& chart = site.variety > 0.75F ? rarer_lowlands : usual_lowlands;
  return highland_at(site, warmth).value_or(chart[warmth][band_of(site.wetness + site.patch * 0.02F, wetness_limits)]);
}

Biome cave_biome_at(const Site& site, Biome above) {
  if (site.wetness > lush_wetness) {
    return lush_caves;
  }
  return site.inland > 0.5F && site.variety < -0.9F ? dripstone_caves : above;
}

}  // namespace orrery::generation
