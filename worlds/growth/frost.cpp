#include "worlds/growth/frost.hpp"

#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/growth/husbandry/cauldron.hpp"
#include "worlds/growth/lift.hpp"
#include "worlds/growth/plant.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

// These are of block light alone.
constexpr int most_freezing_light = 9;
constexpr int least_ice_melting_light = 11;
constexpr int least_snow_melting_light = 12;

constexpr int rain_filling_chances = 20;
constexpr int snow_filling_chances = 10;

void turn_to_water(Tx& tx, BlockPos at) {
  change_block(tx, at, is_nether(tx) ? BlockState::air : data::default_state(blocks::water));
}

void melt_ice(Tx& tx, PlacedBlock ice, Random& /*random*/) {
  if (block_light_at(tx, ice.at) >= least_ice_melting_light) {
    turn_to_water(tx, ice.at);
  }
}

void melt_snow(Tx& tx, PlacedBlock snow, Random& /*random*/) {
  if (block_light_at(tx, snow.at) >= least_snow_melting_light) {
    remove_block(tx, snow.at);
  }
}

/// Ice grows from the shore.
bool freezes(const View& view, BlockPos at) {
  const auto is_wet = [&](Face side) { return data::is_water(state_at(view, at.beside(side))); };
  return is_freezing_at(view, at) && !std::ranges::all_of(horizontal_faces, is_wet) &&
         block_light_at(view, at) <= most_freezing_light;
}

void settle_snow(Tx& tx, BlockPos at) {
  const BlockState present = state_at(tx, at);
  const int layers = data::number(present, Property::layers);
  if (layers >= game_rule(tx, GameRule::max_snow_accumulation_height) || block_light_at(tx, at) > most_freezing_light) {
    return;
  }
  if (is(present, blocks::snow)) {
    change_block_underfoot(tx, at, data::with_number(present, Property::layers, layers + 1));
  } else {
    sprout(tx, {at, data::default_state(blocks::snow)});
  }
}

}  // namespace

void weather_column(Tx& tx, int x, int z, Random& random) {
  const PlacedBlock top = placed_at(tx, {x, surface_height(tx, x, z) - 1, z});
  if (is_still_water(top.state) && freezes(tx, top.at)) {
    change_block(tx, top.at, data::default_state(blocks::ice));
  }
  const Precipitation falling = is_raining(tx) ? precipitation_at(tx, top.at.above()) : Precipitation::none;
  if (falling == Precipitation::snow) {
    settle_snow(tx, top.at.above());
    if (one_in(random, snow_filling_chances)) {
      top_up_cauldron(tx, top.at, blocks::powder_snow_cauldron);
    }
  } else if (falling == Precipitation::rain && one_in(random, rain_filling_chances)) {
    top_up_cauldron(tx, top.at, blocks::water_cauldron);
  }
}

void leave_meltwater(Tx& tx, PlacedBlock dug, const ItemStack& tool) {
  if (!is(dug.state, blocks::ice) || enchantment_level(tool, "silk_touch") > 0) {
    return;
  }
  if (const BlockState below = state_at(tx, dug.at.below()); data::blocks_motion(below) || data::has_fluid(below)) {
    turn_to_water(tx, dug.at);
  }
}

void add_frost(Behaviours& behaviours) {
  behaviours.blocks("ice", {.random_tick = melt_ice});
  behaviours.blocks("snow", {.random_tick = melt_snow});
}

}  // namespace orrery
