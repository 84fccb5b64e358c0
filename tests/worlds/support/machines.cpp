#include "tests/worlds/support/machines.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::testing {
namespace {

constexpr std::string_view crossed_dust = "redstone_wire[north=side,south=side,east=side,west=side]";

BlockPos build_part(Tx& tx, BlockPos at, std::string_view state, const ItemStack& load = {}) {
  change_block(tx, at, *data::parse_state(state));
  if (!load.empty()) {
    stock(tx, at, {&load, 1});
  }
  return at;
}

void build_sorter_slice(Tx& tx, BlockPos corner, Item sorted, ItemSorter& sorter) {
  const auto part = [&](int x, int y, std::string_view state) {
    return build_part(tx, corner + BlockPos{x, y, 0}, state);
  };
  for (const auto [x, y] : {std::pair{2, 2}, {3, 2}, {4, 2}, {3, 1}, {5, 1}, {4, 0}}) {
    part(x, y, "stone");
  }
  part(2, 1, "redstone_wall_torch[facing=west]");
  part(4, 1, "repeater[facing=east]");
  part(2, 3, "comparator[facing=west]");
  for (const auto [x, y] : {std::pair{3, 3}, {4, 3}, {5, 2}}) {
    part(x, y, crossed_dust);
  }
  sorter.outputs.push_back(part(0, 2, "barrel"));
  part(1, 2, "hopper[facing=west]");
  sorter.filters.push_back(part(1, 3, "hopper[facing=east]"));
  part(1, 4, "hopper[facing=south]");
  const ItemStack blocker{items::stick, 1};
  stock(tx, sorter.filters.back(), std::array{ItemStack{sorted, filter_stock}, blocker, blocker, blocker, blocker});
}

}  // namespace

void stock(Tx& tx, BlockPos container, std::span<const ItemStack> stacks) {
  BlockEntity row = *tx.row<BlockEntity>(container);
  std::ranges::copy(stacks, row.stacks.begin());
  store_block_entity(tx, container, std::move(row));
}

int count_in(const View& view, BlockPos container, Item item) {
  int count = 0;
  for (const ItemStack& stack : view.row<BlockEntity>(container)->stacks) {
    count += stack.item == item ? stack.count : 0;
  }
  return count;
}

FedFurnace build_fed_furnace(Tx& tx, BlockPos corner, const ItemStack& input, const ItemStack& fuel) {
  build_part(tx, corner, "hopper[facing=east]");
  build_part(tx, corner.above(2), "hopper[facing=down]");
  build_part(tx, corner + BlockPos{1, 1, 0}, "hopper[facing=west]");
  return {.furnace = build_part(tx, corner.above(), "furnace"),
          .input = build_part(tx, corner.above(3), "chest", input),
          .fuel = build_part(tx, corner + BlockPos{1, 2, 0}, "chest", fuel),
          .output = build_part(tx, corner.beside(Face::east), "chest")};
}

BlockPos build_hopper_chain(Tx& tx, BlockPos start, int length, const ItemStack& load) {
  for (int index = 0; index < length; ++index) {
    build_part(tx, start.beside(Face::east, index), "hopper[facing=east]");
  }
  build_part(tx, start.above(), "chest", load);
  return build_part(tx, start.beside(Face::east, length), "chest");
}

BlockPos build_hopper_clock(Tx& tx, BlockPos corner, int count) {
  const auto part = [&](int x, int z, std::string_view state) {
    return build_part(tx, corner + BlockPos{x, 0, z}, state);
  };
  for (const int x : {0, 5}) {
    part(x, 0, "stone");
    part(x, 1, crossed_dust);
  }
  part(1, 0, "comparator[facing=east]");
  part(4, 0, "comparator[facing=west]");
  part(1, 1, "sticky_piston[facing=east]");
  part(4, 1, "sticky_piston[facing=west]");
  part(2, 0, "hopper[facing=east]");
  build_part(tx, corner + BlockPos{3, 0, 0}, "hopper[facing=west]", {items::stick, count});
  return part(2, 1, "redstone_block");
}

ItemSorter build_item_sorter(Tx& tx, BlockPos corner, std::span<const Item> sorted) {
  ItemSorter sorter;
  build_part(tx, corner + BlockPos{1, 4, 0}, "hopper[facing=south]");
  sorter.input = build_part(tx, corner + BlockPos{1, 5, 0}, "chest");
  for (const Item item : sorted) {
    corner = corner.beside(Face::south);
    build_sorter_slice(tx, corner, item, sorter);
  }
  sorter.overflow = build_part(tx, corner + BlockPos{1, 4, 1}, "chest");
  return sorter;
}

}  // namespace orrery::testing
