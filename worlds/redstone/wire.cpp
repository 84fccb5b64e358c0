#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/redstone/source.hpp"
#include "worlds/redstone/wire_network.hpp"
#include "worlds/redstone/wire_shape.hpp"

namespace orrery {
namespace {

int wire_power(const View& view, PlacedBlock wire, Face toward) {
  const int power = data::number(wire.state, Property::power);
  if (power == 0 || toward == Face::up) {
    return 0;
  }
  // Neighbour updates come before shape updates, so the state's own arms may be out of date.
  return toward == Face::down || wire_points(connected_wire(view, wire), toward) ? power : 0;
}

/// The wire around a place that has gained or lost one may point elsewhere now.
void notify_around_nearby_wire(Tx& tx, BlockPos at) {
  for (const Face side : horizontal_faces) {
    const BlockPos beside = at.beside(side);
    for (const BlockPos other : {beside, beside.above(), beside.below()}) {
      if (is(state_at(tx, other), blocks::redstone_wire)) {
        notify_neighbours(tx, other, blocks::redstone_wire);
        notify_two_deep(tx, other, blocks::redstone_wire);
      }
    }
  }
}

void wire_appeared(Tx& tx, PlacedBlock wire, BlockState before, bool /*by_piston*/) {
  if (is(before, blocks::redstone_wire)) {
    return;
  }
  notify_block(tx, wire.at, blocks::redstone_wire);
  notify_neighbours(tx, wire.at.above(), blocks::redstone_wire);
  notify_neighbours(tx, wire.at.below(), blocks::redstone_wire);
  notify_around_nearby_wire(tx, wire.at);
  // The engine stops announcing a block whose state has changed again, as it has if it took on power.
  if (state_at(tx, wire.at) != wire.state) {
    announce_change(tx, wire.at, BlockState::air, {.announces = false});
  }
}

void wire_removed(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  notify_two_deep(tx, was.at, blocks::redstone_wire);
  notify_around_nearby_wire(tx, was.at);
}

void reshape_wire_on_slopes(Tx& tx, PlacedBlock wire) {
  for (const Face side : horizontal_faces) {
    const BlockPos beside = wire.at.beside(side);
    for (const BlockPos other : {beside.below(), beside.above()}) {
      if (wire_points(wire.state, side) && is(state_at(tx, other), blocks::redstone_wire)) {
        reshape_block(tx, other, opposite(side));
      }
    }
  }
}

bool toggle_dot(Tx& tx, PlacedBlock wire, const Touch& touch) {
  const BlockState toggled = connected_wire(tx, {wire.at, wire_with_all_arms(wire.state, wire_is_dot(wire.state))});
  if (!may_build(tx, touch.player, wire.at) || !change_block(tx, wire.at, toggled)) {
    return false;
  }
  for (const Face side : horizontal_faces) {
    if (data::conducts(state_at(tx, wire.at.beside(side)))) {
      notify_neighbours(tx, wire.at.beside(side), blocks::redstone_wire, opposite(side));
    }
  }
  return true;
}

}  // namespace

void add_wire(Behaviours& behaviours) {
  behaviours.blocks(
      "redstone_wire",
      {.place = [](const View& view, const Placing& placing, BlockState usual) -> std::optional<BlockState> {
         return connected_wire(view, {placing.at, wire_with_all_arms(usual, true)});
       },
       .appeared = wire_appeared,
       .removed = wire_removed,
       .stands = [](const View& view, PlacedBlock wire) { return carries_wire(state_at(view, wire.at.below())); },
       .reshape = [](Tx& tx, PlacedBlock wire, Face, BlockState) { return connected_wire(tx, wire); },
       .reshape_further = reshape_wire_on_slopes,
       .notified = [](Tx& tx, PlacedBlock wire, Block) { settle_wire(tx, wire); },
       .use = toggle_dot,
       .power = wire_power,
       .strong_power = wire_power});
}

}  // namespace orrery
