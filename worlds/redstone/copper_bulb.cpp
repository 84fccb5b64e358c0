#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

void check_bulb(Tx& tx, PlacedBlock bulb) {
  const bool powered = is_powered(tx, bulb.at);
  if (powered == is_on(bulb.state)) {
    return;
  }
  const bool lit = data::flag(bulb.state, Property::lit) != powered;
  if (powered) {
    play_sound(tx, lit ? "block.copper_bulb.turn_on" : "block.copper_bulb.turn_off", bulb.at.center());
  }
  change_block(tx, bulb.at, data::with_flag(switched(bulb.state, powered), Property::lit, lit));
}

void bulb_appeared(Tx& tx, PlacedBlock bulb, BlockState before, bool /*by_piston*/) {
  if (!is(before, data::block_of(bulb.state))) {
    check_bulb(tx, bulb);
  }
}

int bulb_gauge(const View& /*view*/, PlacedBlock bulb, Face /*toward*/) {
  return data::flag(bulb.state, Property::lit) ? full_power : 0;
}

}  // namespace

void add_copper_bulbs(Behaviours& behaviours) {
  behaviours.blocks("*copper_bulb", {.appeared = bulb_appeared,
                                     .notified = [](Tx& tx, PlacedBlock bulb, Block) { check_bulb(tx, bulb); },
                                     .gauge = bulb_gauge});
}

}  // namespace orrery
