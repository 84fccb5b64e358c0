#include "worlds/population/sites.hpp"

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/weather.hpp"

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

bool bears_monsters(BlockState ground) {
  return data::is_sturdy(ground, Face::up) && data::light_emission(ground) <= max_ground_glow &&
         !data::is_leaves(ground) && !is(ground, blocks::bedrock) && !is(ground, blocks::magma_block) &&
         !is_in<"impermeable">(ground) && !is_in<"trapdoors">(ground) && !is_in<"ice">(ground);
}

bool is_dark_enough(const View& view, BlockPos at, Random& random) {
  return block_light_at(view, at) == 0 && sky_light_at(view, at) <= random.below(banishing_sky_light) &&
         light_at(view, at, is_thundering(view) ? storm_darkening : sky_darkening(view)) <=
             random.between(0, max_monster_light);
}

}  // namespace

bool is_open_to_spawning(BlockState state) {
  return data::is_air(state) ||
         !(data::is_full_cube(state) || data::has_fluid(state) || is_in<"prevent_mob_spawning_inside">(state) ||
           is_in<"buttons">(state) || is_in<"pressure_plates">(state) || is_in<"fire">(state) ||
           is(state, blocks::redstone_wire) || is(state, blocks::lever) || is(state, blocks::powder_snow) ||
           is(state, blocks::sweet_berry_bush) || is(state, blocks::wither_rose));
}

bool is_spawning_site(const View& view, EntityKind kind, BlockPos at, Random& random) {
  const MobCategory category = data::category_of(kind);
  const BlockState ground = state_at(view, at.below());
  if (category == MobCategory::water_creature || category == MobCategory::water_ambient) {
    return at.y >= lowest_fish_y && at.y <= highest_fish_y && data::is_water(ground) &&
           is(state_at(view, at), blocks::water) && is(state_at(view, at.above()), blocks::water);
  }
  const bool suits = category == MobCategory::monster
                         ? bears_monsters(ground) && is_dark_enough(view, at, random)
                         : is_pasture(kind, ground) && light_at(view, at) >= min_creature_light;
  return suits && is_open_to_spawning(state_at(view, at)) && is_open_to_spawning(state_at(view, at.above())) &&
         Collider(view).is_free(collision_box(kind, standing_in(at)));
}

}  // namespace orrery
