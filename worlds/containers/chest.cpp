#include "worlds/containers/chest.hpp"

#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/lid.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// In the order of their slots. None if a block lies on a lid.
std::vector<BlockPos> free_halves(const View& view, PlacedBlock chest) {
  std::vector<BlockPos> halves{chest.at};
  if (const auto partner = partner_of(view, chest)) {
    halves.insert(is_first_half(chest.state) ? halves.end() : halves.begin(), partner->at);
  }
  const auto is_blocked = [&](BlockPos at) { return data::conducts(state_at(view, at.above())); };
  return std::ranges::any_of(halves, is_blocked) ? std::vector<BlockPos>{} : halves;
}

bool open_chest(Tx& tx, PlacedBlock chest, const Touch& touch) {
  const std::vector<BlockPos> halves = free_halves(tx, chest);
  if (halves.size() == 1) {
    open_own_window(tx, chest, touch);
  } else if (!halves.empty()) {
    open_window(tx, touch.player, MenuKind::large_chest, halves);
  }
  return true;
}

void restock_partner(Tx& tx, PlacedBlock chest) {
  if (const auto partner = partner_of(tx, chest)) {
    announce_restock(tx, *partner);
  }
}

int chest_gauge(const View& view, PlacedBlock chest, Face /*toward*/) {
  return fullness_of(view, free_halves(view, chest));
}

int trap_power(const View& view, PlacedBlock chest, Face /*toward*/) {
  return std::min(lid_holders(view, chest.at), full_power);
}

int trap_strong_power(const View& view, PlacedBlock chest, Face toward) {
  return toward == Face::down ? trap_power(view, chest, toward) : 0;
}

}  // namespace

std::optional<PlacedBlock> partner_of(const View& view, PlacedBlock chest) {
  const Word type = data::word(chest.state, Property::type);
  if (type != Word::left && type != Word::right) {
    return std::nullopt;
  }
  const Face facing = data::facing(chest.state);
  const PlacedBlock other =
      placed_at(view, chest.at.beside(type == Word::left ? clockwise(facing) : anticlockwise(facing)));
  const bool points_back = data::facing(other.state) == facing &&
                           data::word(other.state, Property::type) == (type == Word::left ? Word::right : Word::left);
  return points_back ? std::optional(other) : std::nullopt;
}

bool is_first_half(BlockState chest) {
  return data::word(chest, Property::type) == Word::right;
}

void add_chests(Behaviours& behaviours) {
  behaviours.blocks("chest trapped_chest *copper_chest",
                    {.restocked = restock_partner, .use = open_chest, .gauge = chest_gauge});
  behaviours.blocks("trapped_chest", {.power = trap_power, .strong_power = trap_strong_power});
  behaviours.blocks("barrel trapped_chest", {.tick = recount_lid});
  behaviours.blocks("ender_chest", {.use = open_chest});
  behaviours.blocks("barrel", {.use = open_own_window, .gauge = fullness_gauge});
}

}  // namespace orrery
