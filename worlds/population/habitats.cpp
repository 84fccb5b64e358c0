#include "worlds/population/habitats.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "runtime/base/words.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/generation/structures.hpp"

namespace orrery {
namespace {

struct Habitat {
  /// Names and "#tags" with spaces between. One that starts with "!" takes biomes out again.
  std::string_view biomes;
  std::vector<Dweller> dwellers;
};

/// Only kinds that live as they do in the game are listed. Where habitats overlap, a biome has the dwellers of all.
std::vector<Habitat> list_habitats() {
  using namespace entity_kinds;
  return {
      {"plains sunflower_plains swamp #is_forest #is_taiga #is_savanna #is_hill #is_jungle #is_badlands !grove "
       "!pale_garden",
       {{sheep, 12, 4, 4}, {pig, 10, 4, 4}, {chicken, 10, 4, 4}, {cow, 8, 4, 4}}},
      {"plains sunflower_plains", {{horse, 5, 2, 6}, {donkey, 1, 1, 3}}},
      {"#is_savanna", {{horse, 1, 2, 6}, {donkey, 1, 1, 1}}},
      {"meadow", {{donkey, 1, 1, 2}}},
      {"#is_jungle", {{chicken, 10, 4, 4}}},
      {"meadow cherry_grove", {{sheep, 2, 2, 4}, {rabbit, 2, 2, 6}}},
      {"cherry_grove", {{pig, 1, 1, 2}}},
      {"flower_forest snowy_slopes #is_taiga", {{rabbit, 4, 2, 3}}},
      {"desert snowy_plains ice_spikes grove", {{rabbit, 10, 2, 3}}},
      {"mushroom_fields", {{mooshroom, 8, 4, 8}}},
      {"forest", {{wolf, 5, 4, 4}}},
      {"#is_taiga", {{wolf, 8, 4, 4}}},
      {"grove", {{wolf, 1, 1, 1}}},
      {"savanna_plateau", {{wolf, 8, 4, 8}}},
      {"sparse_jungle", {{wolf, 8, 2, 4}}},
      {"wooded_badlands", {{wolf, 2, 4, 8}}},

      {"#is_ocean #is_river", {{squid, 2, 1, 4}}},
      {"#is_ocean !warm_ocean !frozen_ocean !deep_frozen_ocean", {{cod, 15, 3, 6}}},
      {"#is_river cold_ocean deep_cold_ocean frozen_ocean deep_frozen_ocean", {{salmon, 15, 1, 5}}},

      {"#is_overworld !mushroom_fields !deep_dark",
       {{zombie, 19, 4, 4},
        {skeleton, 20, 4, 4},
        {creeper, 100, 4, 4},
        {spider, 100, 4, 4},
        {slime, 100, 4, 4},
        {enderman, 10, 1, 4},
        {witch, 5, 1, 1},
        {zombie_villager, 5, 1, 1}}},
      {"#is_overworld !mushroom_fields !deep_dark !desert", {{zombie, 76, 4, 4}}},
      {"#is_overworld !mushroom_fields !deep_dark !snowy_plains !ice_spikes", {{skeleton, 80, 4, 4}}},
      {"desert", {{husk, 80, 4, 4}}},
      {"snowy_plains ice_spikes", {{stray, 80, 4, 4}}},
      {"#is_ocean", {{drowned, 5, 1, 1}}},
      {"river", {{drowned, 100, 1, 1}}},
      {"frozen_river", {{drowned, 1, 1, 1}}},
      {"dripstone_caves", {{drowned, 95, 4, 4}}},

      {"nether_wastes",
       {{zombified_piglin, 100, 4, 4},
        {ghast, 50, 4, 4},
        {piglin, 15, 4, 4},
        {magma_cube, 2, 4, 4},
        {enderman, 1, 4, 4}}},
      {"crimson_forest", {{hoglin, 9, 3, 4}, {piglin, 5, 3, 4}, {zombified_piglin, 1, 2, 4}}},
      {"soul_sand_valley", {{ghast, 50, 4, 4}, {skeleton, 20, 5, 5}, {enderman, 1, 4, 4}}},
      {"basalt_deltas", {{magma_cube, 100, 2, 5}, {ghast, 40, 1, 1}}},
      {"warped_forest #is_end", {{enderman, 10, 4, 4}}},
  };
}

bool selects(std::string_view biomes, Biome biome) {
  bool selected = false;
  while (!biomes.empty()) {
    std::string_view word = take_word(biomes);
    const bool wanted = !word.starts_with('!');
    word.remove_prefix(wanted ? 0 : 1);
    if (word.starts_with('#') ? data::contains(data::find_tag("worldgen/biome", word.substr(1)).value(), biome)
                              : data::find_biome(word).value() == biome) {
      selected = wanted;
    }
  }
  return selected;
}

using Fauna = std::map<MobCategory, std::vector<Dweller>>;

std::array<Fauna, data::biome_count> sort_by_biome(const std::vector<Habitat>& habitats) {
  std::array<Fauna, data::biome_count> faunas;
  for (std::size_t biome = 0; biome < data::biome_count; ++biome) {
    for (const Habitat& habitat : habitats) {
      if (selects(habitat.biomes, static_cast<Biome>(biome))) {
        for (const Dweller& dweller : habitat.dwellers) {
          faunas[biome][data::category_of(dweller.kind)].push_back(dweller);
        }
      }
    }
  }
  return faunas;
}

}  // namespace

std::span<const Dweller> dwellers_of(Biome biome, MobCategory category) {
  static const auto faunas = sort_by_biome(list_habitats());
  const Fauna& fauna = faunas.at(static_cast<std::size_t>(biome));
  const auto found = fauna.find(category);
  return found != fauna.end() ? std::span(found->second) : std::span<const Dweller>();
}

std::span<const Dweller> dwellers_at(const View& view, BlockPos at, MobCategory category) {
  using namespace entity_kinds;
  static constexpr std::array garrison{Dweller{pillager, 1, 1, 1}};
  static constexpr std::array keepers{Dweller{blaze, 10, 2, 3}, Dweller{wither_skeleton, 8, 5, 5},
                                      Dweller{zombified_piglin, 5, 4, 4}, Dweller{magma_cube, 3, 4, 4},
                                      Dweller{skeleton, 2, 5, 5}};
  if (category == MobCategory::monster) {
    if (is(state_at(view, at.below()), blocks::nether_bricks) &&
        is_inside_structure(view.info(), StructureKind::fortress, at)) {
      return keepers;
    }
    if (is_inside_structure(view.info(), StructureKind::outpost, at)) {
      return garrison;
    }
  }
  return dwellers_of(biome_at(view, at), category);
}

bool is_pasture(EntityKind kind, BlockState ground) {
  switch (kind) {
    case entity_kinds::mooshroom:
      return is_in<"mooshrooms_spawnable_on">(ground);
    case entity_kinds::rabbit:
      return is_in<"rabbits_spawnable_on">(ground);
    case entity_kinds::wolf:
      return is_in<"wolves_spawnable_on">(ground);
    default:
      return is_in<"animals_spawnable_on">(ground);
  }
}

}  // namespace orrery
