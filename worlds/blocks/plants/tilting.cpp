#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/redstone/signal.hpp"

// A big dripleaf gives way under whatever stands on it, unless it is powered.
namespace orrery {
namespace {

constexpr int tilting_step_ticks = 10;
constexpr int tilted_ticks = 100;
constexpr double leaf_underside_blocks = 11.0 / 16;

Word tilt_of(PlacedBlock leaf) {
  return data::word(leaf.state, Property::tilt);
}

void set_tilt(Tx& tx, PlacedBlock leaf, Word tilt) {
  if (!change_block(tx, leaf.at, data::with_word(leaf.state, Property::tilt, tilt), changes::quiet)) {
    return;
  }
  if (tilt != Word::none) {
    schedule_tick(tx, leaf, tilt == Word::full ? tilted_ticks : tilting_step_ticks);
  }
  if (tilt != Word::unstable) {
    play_sound(tx, tilt == Word::none ? "block.big_dripleaf.tilt_up" : "block.big_dripleaf.tilt_down", leaf.at.center(),
               {.pitch = 0.8F, .pitch_spread = 0.4F});
  }
}

void bear_weight(Tx& tx, PlacedBlock leaf, EntityId entity) {
  const Body& body = tx.get<Body>(entity);
  if (tilt_of(leaf) == Word::none && body.on_ground && body.position.y > leaf.at.y + leaf_underside_blocks &&
      !is_powered(tx, leaf.at)) {
    set_tilt(tx, leaf, Word::unstable);
  }
}

void tilt_further(Tx& tx, PlacedBlock leaf) {
  const Word tilt = tilt_of(leaf);
  if (tilt == Word::full || is_powered(tx, leaf.at)) {
    set_tilt(tx, leaf, Word::none);
  } else if (tilt != Word::none) {
    set_tilt(tx, leaf, tilt == Word::unstable ? Word::partial : Word::full);
  }
}

void straighten_if_powered(Tx& tx, PlacedBlock leaf, Block /*source*/) {
  if (is_powered(tx, leaf.at)) {
    set_tilt(tx, leaf, Word::none);
  }
}

}  // namespace

void add_tilting(Behaviours& behaviours) {
  behaviours.blocks("big_dripleaf",
                    {.notified = straighten_if_powered,
                     .tick = tilt_further,
                     .entity_inside = bear_weight,
                     .shot = [](Tx& tx, PlacedBlock leaf, EntityId, Face, Vec3) { set_tilt(tx, leaf, Word::full); }});
}

}  // namespace orrery
