#include "worlds/population/sites.hpp"

#include <cstdlib>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

constexpr int min_creature_light = 9;
constexpr int max_monster_light = 7;
/// Sky light of this level would keep all monsters away, even by night.
constexpr int banishing_sky_light = 32;
constexpr int storm_darkening = 10;
constexpr int max_ground_glow = 13;
constexpr int lowest_fish_y = 50;
constexpr int highest_fish_y = 63;
constexpr int open_sky_light = 15;
constexpr int odds_against_ghast = 20;
constexpr int odds_against_river_drowned = 15;
constexpr int odds_against_sea_drowned = 40;
constexpr int highest_sea_drowned_y = 57;

constexpr int odds_against_slime_chunk = 10;
constexpr int odds_against_deep_slime = 10;
constexpr int slime_chunk_ceiling_y = 40;
constexpr int lowest_swamp_y = 51;
constexpr int highest_swamp_y = 69;
constexpr int moon_phases = 8;

bool bears_monsters(BlockState ground) {
  return (data::is_sturdy(ground, Face::up) || is(ground, blocks::soul_sand) || is(ground, blocks::mud)) &&
         data::light_emission(ground) <= max_ground_glow && !data::is_leaves(ground) && !is(ground, blocks::bedrock) &&
         !is(ground, blocks::magma_block) && !is_in<"impermeable">(ground) && !is_in<"trapdoors">(ground) &&
         !is_in<"ice">(ground);
}

bool suits_slimes(const View& view, BlockPos at, Random& random) {
  static const data::Tag swamps = data::find_tag("worldgen/biome", "allows_surface_slime_spawns").value();
  if (at.y < slime_chunk_ceiling_y) {
    return is_slime_chunk(view.info().seed, at.chunk()) && random.below(odds_against_deep_slime) == 0;
  }
  // Likeliest under a full moon, and never under a new one.
  const auto phase = static_cast<int>((view.day_time() / day_length_ticks % moon_phases + moon_phases) % moon_phases);
  return at.y >= lowest_swamp_y && at.y <= highest_swamp_y && data::contains(swamps, biome_at(view, at)) &&
         random.below(moon_phases) < std::abs(phase - moon_phases / 2) &&
         brightness_at(view, at) <= random.between(0, max_monster_light);
}

bool suits_drowned(const View& view, BlockPos at, Random& random) {
  static const data::Tag rivers = data::find_tag("worldgen/biome", "more_frequent_drowned_spawns").value();
  const bool in_river = data::contains(rivers, biome_at(view, at));
  return (in_river || at.y <= highest_sea_drowned_y) &&
         random.below(in_river ? odds_against_river_drowned : odds_against_sea_drowned) == 0 &&
         is_dark_enough(view, at, random);
}

bool suits_monster(const View& view, EntityKind kind, BlockPos at, Random& random) {
  switch (kind) {
    case entity_kinds::slime:
      return suits_slimes(view, at, random);
    case entity_kinds::blaze:
    case entity_kinds::magma_cube:
      return true;
    case entity_kinds::pillager:
      return block_light_at(view, at) <= max_pillager_light;
    case entity_kinds::ghast:
      return random.below(odds_against_ghast) == 0;
    case entity_kinds::piglin:
    case entity_kinds::hoglin:
    case entity_kinds::zombified_piglin:
      return !is(state_at(view, at.below()), blocks::nether_wart_block);
    case entity_kinds::husk:
    case entity_kinds::stray:
      return sky_light_at(view, at) == open_sky_light && is_dark_enough(view, at, random);
    default:
      return is_dark_enough(view, at, random);
  }
}

}  // namespace

bool is_dark_enough(const View& view, BlockPos at, Random& random) {
  if (!is_overworld(view)) {
    return block_light_at(view, at) <= (is_nether(view) ? max_monster_light : 0);
  }
  return block_light_at(view, at) == 0 && sky_light_at(view, at) <= random.below(banishing_sky_light) &&
         light_at(view, at, is_thundering(view) ? storm_darkening : sky_darkening(view)) <=
             random.between(0, max_monster_light);
}

bool is_slime_chunk(std::int64_t seed, ChunkPos at) {
  return Random(combine(seed, at.packed())).below(odds_against_slime_chunk) == 0;
}

bool is_open_to_spawning(BlockState state) {
  return data::is_air(state) ||
         !(data::is_full_cube(state) || data::has_fluid(state) || is_in<"prevent_mob_spawning_inside">(state) ||
           is_in<"buttons">(state) || is_in<"pressure_plates">(state) || is_in<"fire">(state) ||
           is(state, blocks::redstone_wire) || is(state, blocks::lever) || is(state, blocks::powder_snow) ||
           is(state, blocks::sweet_berry_bush) || is(state, blocks::wither_rose));
}

std::optional<BlockPos> open_surface(const View& view, EntityKind kind, BlockPos near) {
  if (!view.ticking(near.chunk()) || !view.surrounded(near.chunk())) {
    return std::nullopt;
  }
  const BlockPos at{near.x, surface_height(view, near.x, near.z), near.z};
  const bool suits = bears_monsters(state_at(view, at.below())) && is_open_to_spawning(state_at(view, at)) &&
                     distance_to_border(view, at.center()) > 0 &&
                     Collider(view).is_free(collision_box(kind, standing_in(at)));
  return suits ? std::optional(at) : std::nullopt;
}

bool is_spawning_site(const View& view, EntityKind kind, BlockPos at, Random& random) {
  const MobCategory category = data::category_of(kind);
  const BlockState ground = state_at(view, at.below());
  const auto is_under_water = [&] {
    return data::is_water(ground) && is(state_at(view, at), blocks::water) &&
           is(state_at(view, at.above()), blocks::water);
  };
  if (category == MobCategory::water_creature || category == MobCategory::water_ambient) {
    return at.y >= lowest_fish_y && at.y <= highest_fish_y && is_under_water();
  }
  if (kind == entity_kinds::drowned) {
    return is_under_water() && suits_drowned(view, at, random);
  }
  const bool suits = category == MobCategory::monster
                         ? bears_monsters(ground) && suits_monster(view, kind, at, random)
                         : is_pasture(kind, ground) && light_at(view, at) >= min_creature_light;
  // A cube picks its size later.
  const bool is_cube = kind == entity_kinds::slime || kind == entity_kinds::magma_cube;
  return suits && is_open_to_spawning(state_at(view, at)) && is_open_to_spawning(state_at(view, at.above())) &&
         Collider(view).is_free(collision_box(kind, standing_in(at), is_cube ? CubeSize::largest : 1));
}

}  // namespace orrery
