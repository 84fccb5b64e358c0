#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"

namespace orrery {
namespace {

constexpr int fall_delay_ticks = 2;
constexpr int egg_fall_delay_ticks = 5;
constexpr float anvil_damage_per_block = 2;

void watch_footing(Tx& tx, PlacedBlock block) {
  if (lets_blocks_fall(state_at(tx, block.at.below()))) {
    schedule_tick(tx, block, is(block.state, blocks::dragon_egg) ? egg_fall_delay_ticks : fall_delay_ticks);
  }
}

void fall_if_free(Tx& tx, PlacedBlock block) {
  if (lets_blocks_fall(state_at(tx, block.at.below()))) {
    start_fall(tx, block, is_in<"anvil">(block.state) ? anvil_damage_per_block : 0);
  }
}

/// Water under it does not count: it falls in.
bool touches_water(const View& view, BlockPos at) {
  return std::any_of(all_faces.begin(), all_faces.end(), [&](Face side) {
    return side != Face::down && data::is_water(state_at(view, at.beside(side))) && !has_sturdy_face(view, at, side);
  });
}

std::optional<BlockState> place_powder(const View& view, const Placing& placing, BlockState usual) {
  return data::is_water(state_at(view, placing.at)) || touches_water(view, placing.at) ? set_concrete(usual) : usual;
}

BlockState shape_powder(Tx& tx, PlacedBlock powder, Face /*side*/, BlockState /*neighbour*/) {
  if (touches_water(tx, powder.at)) {
    return set_concrete(powder.state);
  }
  watch_footing(tx, powder);
  return powder.state;
}

void powder_appeared(Tx& tx, PlacedBlock powder, BlockState /*before*/, bool /*by_piston*/) {
  change_block(tx, powder.at, shape_powder(tx, powder, Face::down, BlockState::air));
}

}  // namespace

BlockState set_concrete(BlockState powder) {
  const std::string_view name = data::name_of(data::block_of(powder));
  return data::default_state(data::find_block(name.substr(0, name.rfind('_'))).value());
}

void add_sand(Behaviours& behaviours) {
  behaviours.blocks("#sand gravel suspicious_gravel #anvil dragon_egg", watched_by<watch_footing>(fall_if_free));
  behaviours.blocks(
      "#concrete_powder",
      {.place = place_powder, .appeared = powder_appeared, .reshape = shape_powder, .tick = fall_if_free});
}

}  // namespace orrery
