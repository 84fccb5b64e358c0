#include "worlds/blocks/building/flames.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

bool light_wick(Tx& tx, PlacedBlock block, EntityId /*lighter*/) {
  return !data::is_water(block.state) && change_block(tx, block.at, data::with_flag(block.state, Property::lit, true));
}

bool snuff_candle(Tx& tx, PlacedBlock candle, const Touch& touch) {
  return held_by(tx, touch.player, touch.hand).empty() && may_build(tx, touch.player, candle.at) &&
         put_out_flame(tx, candle);
}

BlockState shape_campfire(const View& /*view*/, PlacedBlock campfire, Face side, BlockState neighbour) {
  return side == Face::down ? data::with_flag(campfire.state, Property::signal_fire, is(neighbour, blocks::hay_block))
                            : campfire.state;
}

std::optional<BlockState> place_campfire(const View& view, const Placing& placing, BlockState usual) {
  const BlockState state = data::with_flag(usual, Property::lit, !data::is_water(usual));
  return shaped_on_all_sides(view, {placing.at, state}, shape_campfire);
}

}  // namespace

bool put_out_flame(Tx& tx, PlacedBlock block) {
  if (!change_block(tx, block.at, data::with_flag(block.state, Property::lit, false))) {
    return false;
  }
  const bool campfire = is_in<"campfires">(block.state);
  play_sound(tx, campfire ? "entity.generic.extinguish_fire" : "block.candle.extinguish", block.at.center());
  return true;
}

void add_flames(Behaviours& behaviours) {
  behaviours.blocks("#candles", {.stands = stands_on_firm_middle, .use = snuff_candle});
  behaviours.blocks("#campfires", {.place = place_campfire, .reshape = reshape_by<shape_campfire>});
  behaviours.blocks("#candles #candle_cakes #campfires", {.light = light_wick});
}

}  // namespace orrery
