#pragma once

#include <span>
#include <vector>

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

// Well-known builds. Each needs free, loaded room, and starts to work at once.
namespace orrery::testing {

/// Sets a container's first slots, as a player would fill them.
void stock(Tx& tx, BlockPos container, std::span<const ItemStack> stacks);
/// How many of the item a container holds.
int count_in(const View& view, BlockPos container, Item item);

struct FedFurnace {
  BlockPos furnace;
  BlockPos input;
  BlockPos fuel;
  BlockPos output;
};

/// A furnace with three hoppers and their chests. It takes 2 blocks east and 4 up from `corner`.
FedFurnace build_fed_furnace(Tx& tx, BlockPos corner, const ItemStack& input, const ItemStack& fuel);

/// Hoppers that lead east from `start`, under a chest with `load`. Returns the chest at their end.
BlockPos build_hopper_chain(Tx& tx, BlockPos start, int length, const ItemStack& load);

/// Two hoppers that pass `count` items to and fro, and two pistons that move the block which locks one of them.
/// It takes 6 blocks east and 2 south from `corner`, on firm ground. Returns where that block starts.
BlockPos build_hopper_clock(Tx& tx, BlockPos corner, int count);

struct ItemSorter {
  BlockPos input;
  /// One of each for each sorted item.
  std::vector<BlockPos> filters;
  std::vector<BlockPos> outputs;
  /// For all else.
  BlockPos overflow;
};

/// What a filter keeps of its own item.
inline constexpr int filter_stock = 41;

/// The overflow-safe sorter, with a slice for each item and sticks to block the filters. It takes 6 blocks east, 6 up,
/// and 2 more than its slices south from `corner`.
ItemSorter build_item_sorter(Tx& tx, BlockPos corner, std::span<const Item> sorted);

}  // namespace orrery::testing
