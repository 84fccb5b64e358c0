#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/growth/husbandry/cauldron.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

constexpr double water_drip_chance = 45.0 / 256;
constexpr double lava_drip_chance = 15.0 / 256;
constexpr double dripstone_growth_chance = 0.011377778;
constexpr int longest_dripping_stalactite = 11;
constexpr int longest_growing_stalactite = 7;
constexpr int longest_drip_blocks = 10;

bool is_spike(BlockState state, Word direction) {
  return is(state, blocks::pointed_dripstone) && data::word(state, Property::vertical_direction) == direction;
}

bool is_free_tip(BlockState state, Word direction) {
  return is_spike(state, direction) && data::word(state, Property::thickness) == Word::tip && !data::is_water(state);
}

/// The first thing under the tip, or air if that is too far down.
PlacedBlock landing_of_drip(const View& view, BlockPos tip) {
  int fall = 1;
  while (fall < longest_drip_blocks && is_empty_at(view, tip.below(fall))) {
    ++fall;
  }
  return placed_at(view, tip.below(fall));
}

/// It merges with a tip that it meets.
void add_spike(Tx& tx, BlockPos at, Word direction) {
  BlockState spike =
      data::with_word(data::default_state(blocks::pointed_dripstone), Property::vertical_direction, direction);
  spike = data::with_word(spike, Property::thickness, Word::tip_merge);
  if (is_empty_at(tx, at)) {
    change_block(tx, at, fitted(tx, {at, spike}));
  }
}

void deposit_stone(Tx& tx, BlockPos tip, Random& random) {
  if (one_in(random, 2)) {
    add_spike(tx, tip.below(), Word::down);
  } else if (const PlacedBlock floor = landing_of_drip(tx, tip);
             is_free_tip(floor.state, Word::up) || data::is_sturdy(floor.state, Face::up)) {
    add_spike(tx, floor.at.above(), Word::up);
  }
}

/// Only a stalactite's root acts, on what lies over the block that it hangs from.
void drip(Tx& tx, PlacedBlock root, Random& random) {
  const BlockState ceiling = state_at(tx, root.at.above());
  const double draw = random.fraction();
  if (draw >= water_drip_chance || !is_spike(root.state, Word::down) || is(ceiling, blocks::pointed_dripstone)) {
    return;
  }
  int length = 1;
  while (length < longest_dripping_stalactite && is_spike(state_at(tx, root.at.below(length)), Word::down)) {
    ++length;
  }
  const BlockPos tip = root.at.below(length - 1);
  if (!is_free_tip(state_at(tx, tip), Word::down)) {
    return;
  }
  const PlacedBlock spring = placed_at(tx, root.at.above(2));
  const Fluid fluid = fluid_of(spring.state);
  if (is(spring.state, blocks::mud) && !is_nether(tx)) {
    change_block(tx, spring.at, data::default_state(blocks::clay));
  } else if (fluid.is_source() && (fluid.kind == blocks::water || draw < lava_drip_chance)) {
    top_up_cauldron(tx, landing_of_drip(tx, tip).at,
                    fluid.kind == blocks::water ? blocks::water_cauldron : blocks::lava_cauldron);
  }
  if (draw < dripstone_growth_chance && length <= longest_growing_stalactite && is(ceiling, blocks::dripstone_block) &&
      is_still_water(spring.state)) {
    deposit_stone(tx, tip, random);
  }
}

}  // namespace

void add_drips(Behaviours& behaviours) {
  behaviours.blocks("pointed_dripstone", {.random_tick = drip});
}

}  // namespace orrery
