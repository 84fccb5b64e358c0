#include "worlds/population/wild.hpp"

#include <array>

#include "runtime/base/weighted.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/mobs/animals/horses.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/population/sites.hpp"

namespace orrery {
namespace {

constexpr double young_share = 0.05;
constexpr int odds_against_pink = 500;

bool has_biome_tag(Biome biome, std::string_view tag) {
  return data::contains(data::find_tag("worldgen/biome", tag).value(), biome);
}

std::string_view farm_variant_in(Biome biome) {
  if (has_biome_tag(biome, "spawns_cold_variant_farm_animals")) {
    return "cold";
  }
  return has_biome_tag(biome, "spawns_warm_variant_farm_animals") ? "warm" : "temperate";
}

Dye wool_in(Biome biome, Random& random) {
  struct Share {
    Dye color;
    int weight;
  };
  using enum Dye;
  using Shares = std::array<Share, 5>;
  constexpr Shares temperate{{{white, 82}, {black, 5}, {gray, 5}, {light_gray, 5}, {brown, 3}}};
  constexpr Shares warm{{{brown, 82}, {gray, 5}, {light_gray, 5}, {white, 5}, {black, 3}}};
  constexpr Shares cold{{{black, 82}, {light_gray, 5}, {gray, 5}, {white, 5}, {brown, 3}}};
  const std::string_view climate = farm_variant_in(biome);
  const Shares& shares = climate == "cold" ? cold : climate == "warm" ? warm : temperate;
  const Share* share = pick_by_weight(shares, random);
  return share == shares.data() && random.below(odds_against_pink) == 0 ? pink : share->color;
}

std::string_view rabbit_variant_in(Biome biome, Random& random) {
  const int percent = random.below(100);
  if (has_biome_tag(biome, "spawns_white_rabbits")) {
    return percent < 80 ? "white" : "white_splotched";
  }
  if (has_biome_tag(biome, "spawns_gold_rabbits")) {
    return "gold";
  }
  return percent < 50 ? "brown" : percent < 90 ? "salt" : "black";
}

std::string_view wolf_variant_in(Biome biome) {
  constexpr std::array<std::array<std::string_view, 2>, 8> by_biome{{{"forest", "woods"},
                                                                     {"grove", "snowy"},
                                                                     {"snowy_taiga", "ashen"},
                                                                     {"old_growth_pine_taiga", "black"},
                                                                     {"old_growth_spruce_taiga", "chestnut"},
                                                                     {"savanna_plateau", "spotted"},
                                                                     {"sparse_jungle", "rusty"},
                                                                     {"wooded_badlands", "striped"}}};
  for (const auto& [name, variant] : by_biome) {
    if (data::name_of(biome) == name) {
      return variant;
    }
  }
  return "pale";
}

void dress_for(Biome biome, EntityData& mob, Random& random) {
  switch (mob.identity->kind) {
    case entity_kinds::cow:
    case entity_kinds::pig:
    case entity_kinds::chicken:
      mob.set(Variant{std::string(farm_variant_in(biome))});
      break;
    case entity_kinds::rabbit:
      mob.set(Variant{std::string(rabbit_variant_in(biome, random))});
      break;
    case entity_kinds::wolf:
      mob.set(Variant{std::string(wolf_variant_in(biome))});
      break;
    case entity_kinds::horse:
    case entity_kinds::donkey:
      make_wild_horse(mob, random);
      break;
    case entity_kinds::sheep:
      mob.set(Fleece{wool_in(biome, random)});
      break;
    default:
      break;
  }
}

}  // namespace

EntityId spawn_wild(Tx& tx, EntityKind kind, BlockPos at, bool leads_pack, Random& random) {
  EntityData mob = make_entity(kind, {standing_in(at), {.yaw = static_cast<float>(random.between(-180, 179))}});
  dress_for(biome_at(tx, at), mob, random);
  const bool may_be_young =
      kind == entity_kinds::zombie || (!leads_pack && data::category_of(kind) == MobCategory::creature);
  if (may_be_young && random.fraction() < young_share) {
    mob.set(Baby{});
  }
  const Mob spawned = mob_of(tx, tx.spawn(mob));
  if (spawned.species.outfit != nullptr) {
    spawned.species.outfit(spawned);
  }
  return spawned.id;
}

}  // namespace orrery
