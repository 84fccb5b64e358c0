#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

void set_glow(Tx& tx, PlacedBlock ore, bool lit) {
  change_block(tx, ore.at, data::with_flag(ore.state, Property::lit, lit));
}

/// The click is not used up, so a block can still be placed against the ore.
bool ore_touched(Tx& tx, PlacedBlock ore, const Touch& /*touch*/) {
  set_glow(tx, ore, true);
  return false;
}

void ore_stepped_on(Tx& tx, PlacedBlock ore, EntityId entity) {
  if (const auto* stance = tx.find<Stance>(entity); stance == nullptr || !stance->sneaking) {
    set_glow(tx, ore, true);
  }
}

}  // namespace

void add_redstone_ore(Behaviours& behaviours) {
  behaviours.blocks("*redstone_ore", {.random_tick = [](Tx& tx, PlacedBlock ore, Random&) { set_glow(tx, ore, false); },
                                      .use = ore_touched,
                                      .attacked = [](Tx& tx, PlacedBlock ore, EntityId) { set_glow(tx, ore, true); },
                                      .stepped_on = ore_stepped_on});
}

}  // namespace orrery
