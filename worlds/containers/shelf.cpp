#include <algorithm>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/front_slot.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// Three shelves hold a hotbar.
constexpr std::size_t longest_chain = 3;

/// As one who looks at its front sees it.
Face left_of(BlockState shelf) {
  return clockwise(data::facing(shelf));
}

bool can_chain(BlockState shelf, BlockState other) {
  return data::has(other, Property::side_chain) && data::flag(other, Property::powered) &&
         data::facing(other) == data::facing(shelf);
}

bool is_chained(BlockState shelf, Face side) {
  const Word part = data::word(shelf, Property::side_chain);
  return part == Word::center || part == (side == left_of(shelf) ? Word::right : Word::left);
}

BlockState chained(BlockState shelf, bool to_left, bool to_right) {
  const Word with_left = to_right ? Word::center : Word::right;
  const Word without_left = to_right ? Word::left : Word::unconnected;
  return data::with_word(shelf, Property::side_chain, to_left ? with_left : without_left);
}

/// The shelf and those chained to it, from left to right.
std::vector<PlacedBlock> chain_of(const View& view, PlacedBlock shelf) {
  std::vector<PlacedBlock> chain{shelf};
  for (const Face side : {left_of(shelf.state), opposite(left_of(shelf.state))}) {
    for (PlacedBlock end = shelf; chain.size() < longest_chain && is_chained(end.state, side);) {
      end = placed_at(view, end.at.beside(side));
      if (!can_chain(shelf.state, end.state)) {
        break;
      }
      chain.insert(side == left_of(shelf.state) ? chain.begin() : chain.end(), end);
    }
  }
  return chain;
}

/// It joins the chain on its left, and then that on its right, as far as there is room.
BlockState powered_up(const View& view, PlacedBlock shelf) {
  std::size_t length = 1;
  const auto join = [&](Face side) {
    const PlacedBlock other = placed_at(view, shelf.at.beside(side));
    const std::size_t added = can_chain(shelf.state, other.state) ? chain_of(view, other).size() : longest_chain;
    const bool fits = length + added <= longest_chain;
    length += fits ? added : 0;
    return fits;
  };
  const bool to_left = join(left_of(shelf.state));
  const bool to_right = join(opposite(left_of(shelf.state)));
  return chained(data::with_flag(shelf.state, Property::powered, true), to_left, to_right);
}

void follow_power(Tx& tx, PlacedBlock shelf, Block /*source*/) {
  const bool powered = is_powered(tx, shelf.at);
  if (powered == data::flag(shelf.state, Property::powered)) {
    return;
  }
  const BlockState unpowered = chained(data::with_flag(shelf.state, Property::powered, false), false, false);
  // Quietly, so that its neighbours' ends follow before another shelf looks at them.
  change_block(tx, shelf.at, powered ? powered_up(tx, shelf) : unpowered, changes::quiet);
  play_sound(tx, powered ? "block.shelf.activate" : "block.shelf.deactivate", shelf.at.center());
}

void shelf_appeared(Tx& tx, PlacedBlock shelf, BlockState before, bool /*by_piston*/) {
  if (!is(before, data::block_of(shelf.state))) {
    follow_power(tx, shelf, data::block_of(before));
  }
}

BlockState follow_chain(Tx& /*tx*/, PlacedBlock shelf, Face side, BlockState neighbour) {
  const Face left = left_of(shelf.state);
  const auto links = [&](Face end) {
    return end != side ? is_chained(shelf.state, end)
                       : can_chain(shelf.state, neighbour) && is_chained(neighbour, opposite(side));
  };
  return data::flag(shelf.state, Property::powered) ? chained(shelf.state, links(left), links(opposite(left)))
                                                    : shelf.state;
}

void swap_with_hand(Tx& tx, PlacedBlock shelf, int slot, EntityId player) {
  BlockEntity row = *tx.row<BlockEntity>(shelf.at);
  Inventory inventory = tx.get<Inventory>(player);
  ItemStack& held = inventory.stacks[inventory.slot_of(Hand::main)];
  ItemStack& shown = row.stacks[slot];
  if (held.empty() && shown.empty()) {
    return;
  }
  const char* taking = held.empty() ? "block.shelf.take_item" : "block.shelf.single_swap";
  play_sound(tx, shown.empty() ? "block.shelf.place_item" : taking, shelf.at.center());
  if (shown.empty() && mode_of(tx, player) == GameMode::creative) {
    shown = held;
  } else {
    std::swap(shown, held);
  }
  tx.set(player, std::move(inventory));
  store_block_entity(tx, shelf.at, std::move(row));
}

/// The chain's right end goes with the hotbar's.
void swap_with_hotbar(Tx& tx, PlacedBlock shelf, EntityId player) {
  const std::vector<PlacedBlock> chain = chain_of(tx, shelf);
  Inventory inventory = tx.get<Inventory>(player);
  auto end = inventory.stacks.begin() + slots::off_hand;
  for (auto link = chain.rbegin(); link != chain.rend() && block_entity_of(tx, *link) != nullptr; ++link) {
    BlockEntity row = *tx.row<BlockEntity>(link->at);
    end -= std::ssize(row.stacks);
    std::swap_ranges(row.stacks.begin(), row.stacks.end(), end);
    store_block_entity(tx, link->at, std::move(row));
  }
  tx.set(player, std::move(inventory));
  play_sound(tx, "block.shelf.multi_swap", shelf.at.center());
}

bool use_shelf(Tx& tx, PlacedBlock shelf, const Touch& touch) {
  const auto slot = front_slot(shelf.state, touch, 1);
  if (!slot || block_entity_of(tx, shelf) == nullptr) {
    return false;
  }
  if (data::flag(shelf.state, Property::powered)) {
    swap_with_hotbar(tx, shelf, touch.player);
  } else {
    swap_with_hand(tx, shelf, *slot, touch.player);
  }
  return true;
}

/// A bit for each slot, to be read from behind.
int shelf_gauge(const View& view, PlacedBlock shelf, Face toward) {
  const BlockEntity* row = toward == opposite(data::facing(shelf.state)) ? block_entity_of(view, shelf) : nullptr;
  unsigned bits = 0;
  for (std::size_t slot = 0; row != nullptr && slot < row->stacks.size(); ++slot) {
    bits |= row->stacks[slot].empty() ? 0 : 1U << slot;
  }
  return static_cast<int>(bits);
}

}  // namespace

void add_shelves(Behaviours& behaviours) {
  behaviours.blocks("#wooden_shelves", {.appeared = shelf_appeared,
                                        .reshape = follow_chain,
                                        .notified = follow_power,
                                        .use = use_shelf,
                                        .gauge = shelf_gauge});
}

}  // namespace orrery
