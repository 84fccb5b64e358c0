#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/redstone/pistons/move_structure.hpp"
#include "worlds/redstone/pistons/moving.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// The game's numbers, which clients get in a block action and act out by themselves.
enum class PistonAction : std::uint8_t { extend, retract, retract_and_drop };

Stroke stroke_of(PlacedBlock piston, bool extending) {
  return {piston.at, data::facing(piston.state), is(piston.state, blocks::sticky_piston), extending};
}

bool is_extended(BlockState piston) {
  return data::flag(piston, Property::extended);
}

bool piston_is_powered(const View& view, PlacedBlock piston) {
  const Face front = data::facing(piston.state);
  return std::any_of(all_faces.begin(), all_faces.end(),
                     [&](Face side) { return side != front && power_from(view, piston.at, side) > 0; }) ||
         is_powered(view, piston.at.above());
}

void check_piston(Tx& tx, PlacedBlock piston) {
  const bool powered = piston_is_powered(tx, piston);
  if (powered != is_extended(piston.state) && (!powered || find_structure(tx, stroke_of(piston, true)))) {
    queue_event(tx, piston, static_cast<std::uint8_t>(powered ? PistonAction::extend : PistonAction::retract));
  }
}

void show_stroke(Tx& tx, const Stroke& stroke, PistonAction action) {
  show_block_action(tx, stroke.piston, static_cast<int>(action), static_cast<int>(stroke.facing));
  play_sound(tx, stroke.extending ? "block.piston.extend" : "block.piston.contract", stroke.piston.center(),
             {.volume = 0.5F, .pitch = 0.6F, .pitch_spread = stroke.extending ? 0.25F : 0.15F});
}

void extend_piston(Tx& tx, PlacedBlock piston) {
  const Stroke stroke = stroke_of(piston, true);
  if (const auto structure = find_structure(tx, stroke)) {
    show_stroke(tx, stroke, PistonAction::extend);
    move_structure(tx, stroke, *structure);
    change_block(tx, piston.at, data::with_flag(piston.state, Property::extended, true), {.by_piston = true});
  }
}

bool is_being_pushed(const View& view, BlockPos at, Face facing) {
  const auto moving = moving_block_at(view, at);
  return moving && moving->extending && data::facing(state_at(view, at)) == facing;
}

/// Only a head is taken away, so a piston that has lost its own cannot delete what stands there instead.
void draw_in_head(Tx& tx, const Stroke& stroke, bool pulls) {
  const BlockState before = state_at(tx, stroke.head());
  const bool has_head = is(before, blocks::piston_head) && data::facing(before) == stroke.facing;
  if (has_head) {
    tx.set_block(stroke.head(), BlockState::air);
  }
  const auto structure = pulls ? find_structure(tx, stroke) : std::nullopt;
  if (structure && structure->moved.count > 0) {
    move_structure(tx, stroke, *structure);
  } else if (has_head) {
    announce_change(tx, stroke.head(), before);
  }
}

void retract_piston(Tx& tx, PlacedBlock piston) {
  const Stroke stroke = stroke_of(piston, false);
  const BlockPos load = stroke.head().beside(stroke.facing);
  // After a pulse so short that the block is still on its way, a sticky piston leaves it there.
  const bool drops = is_being_pushed(tx, load, stroke.facing);
  show_stroke(tx, stroke, drops ? PistonAction::retract_and_drop : PistonAction::retract);
  cut_move_short(tx, stroke.head());
  start_moving(tx, piston.at, stroke, data::with_flag(piston.state, Property::extended, false), true);
  announce_change(tx, piston.at, piston.state);
  if (stroke.sticky && drops) {
    cut_move_short(tx, load);
  }
  draw_in_head(tx, stroke, stroke.sticky && !drops);
}

/// The power may have changed again since the event was queued.
void work_piston(Tx& tx, PlacedBlock piston, std::uint8_t action) {
  const bool extends = action == static_cast<std::uint8_t>(PistonAction::extend);
  if (extends == is_extended(piston.state) || extends != piston_is_powered(tx, piston)) {
    return;
  }
  extends ? extend_piston(tx, piston) : retract_piston(tx, piston);
}

void piston_appeared(Tx& tx, PlacedBlock piston, BlockState before, bool /*by_piston*/) {
  if (!is(before, data::block_of(piston.state))) {
    check_piston(tx, piston);
  }
}

}  // namespace

void add_pistons(Behaviours& behaviours) {
  behaviours.blocks("piston sticky_piston",
                    {.appeared = piston_appeared,
                     .notified = [](Tx& tx, PlacedBlock piston, Block) { check_piston(tx, piston); },
                     .event = work_piston});
}

}  // namespace orrery
