#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

BlockPos loaded_place(const Call& call, int index) {
  const BlockPos at = call.block_place(index);
  call.require_loaded(at.chunk());
  return at;
}

int read_block(const Call& call) {
  const BlockState state = *call.tx().block(loaded_place(call, 2));
  return call.give(data::name_of(data::block_of(state))) + call.give(data::state_text(state));
}

int write_block(const Call& call) {
  const BlockState state = call.block_state(5);
  change_block(call.tx(), loaded_place(call, 2), state, {.contents = Contents::discard});
  return 0;
}

int fill_box(const Call& call) {
  const BlockPos one = call.block_place(2);
  const BlockPos other = call.block_place(5);
  const BlockState state = call.block_state(8);
  const auto [west, east] = std::minmax(one.x, other.x);
  const auto [low, high] = std::minmax(one.y, other.y);
  const auto [north, south] = std::minmax(one.z, other.z);
  // The area is paid for first, so that the volume cannot overflow.
  const std::size_t area = std::size_t{1} * (east - west + 1) * (south - north + 1);
  charge(call.lua, area);
  charge(call.lua, area * (high - low));
  for (int x = west >> 4; x <= east >> 4; ++x) {
    for (int z = north >> 4; z <= south >> 4; ++z) {
      call.require_loaded({x, z});
    }
  }
  for (int y = low; y <= high; ++y) {
    for (int z = north; z <= south; ++z) {
      for (int x = west; x <= east; ++x) {
        change_block(call.tx(), {x, y, z}, state, {.drops = false, .contents = Contents::discard});
        call.pay_for_writes();
      }
    }
  }
  return 0;
}

int is_loaded(const Call& call) {
  return call.give_boolean(call.tx().column(chunk_at(call.position(2))) != nullptr);
}

/// The container, and the slot that the next argument names.
std::pair<BlockEntity, std::size_t> container_slot(const Call& call) {
  const auto* row = call.tx().row<BlockEntity>(loaded_place(call, 2));
  if (row == nullptr || row->stacks.empty()) {
    raise(call.lua, "expected the place of a container");
  }
  charge(call.lua, row->stacks.size());
  return {*row, call.integer(5, 0, std::ssize(row->stacks) - 1)};
}

int read_container(const Call& call) {
  const auto [row, slot] = container_slot(call);
  return call.give(row.stacks[slot]);
}

int write_container(const Call& call) {
  // Reading a table can run Lua, which could change the container.
  const ItemStack stack = call.has(6) ? call.stack(6) : ItemStack{};
  auto [row, slot] = container_slot(call);
  row.stacks[slot] = stack;
  store_block_entity(call.tx(), call.block_place(2), std::move(row));
  return 0;
}

}  // namespace

void add_block_functions(Api& api) {
  using enum Access;
  using types::world;
  api.insert(
      api.end(),
      {{world, "block", "x: integer, y: integer, z: integer", "string, string", reads, read_block,
        "The block's name, and its state with every property."},
       {world, "set_block", "x: integer, y: integer, z: integer, block: string", "", writes, write_block,
        "Sets a block, written as in commands. Its neighbours are told, and what a container held is gone."},
       {world, "fill", "x1: integer, y1: integer, z1: integer, x2: integer, y2: integer, z2: integer, block: string",
        "", writes, fill_box, "Sets a box of blocks. One call can change about 5,000; for more, use `run` or timers."},
       {world, "is_loaded", "x: number, y: number, z: number", "boolean", reads, is_loaded,
        "Whether the chunk at this place is loaded."},
       {world, "item_at", "x: integer, y: integer, z: integer, slot: integer", "string?, integer?", reads,
        read_container, "The item and its count in a slot of a container. Slots count from 0."},
       {world, "set_item_at", "x: integer, y: integer, z: integer, slot: integer, item?: Item", "", writes,
        write_container, "Fills or empties a slot of a container."}});
}

}  // namespace orrery::scripts
