#include "worlds/blocks/replace.hpp"

#include <vector>

#include "worlds/blocks/container.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/events.hpp"

namespace orrery {
namespace {

void remove_block_entity(Tx& tx, BlockPos at, Contents contents) {
  if (is_container(tx, at)) {
    for (const EntityId viewer : viewers_of(tx, at)) {
      close_window(tx, viewer);
    }
    if (contents == Contents::spill) {
      Random random = random_at(tx, "spill", at);
      for (const ItemStack& stack : std::vector(tx.row<BlockEntity>(at)->stacks)) {
        drop_from_block(tx, at, stack, random);
      }
    }
  }
  tx.erase_row<BlockEntity>(at);
}

/// A tool that harvests the block, for a breaking that no player did.
Item right_tool_for(BlockState state) {
  for (const Item tool : {Item::air, items::netherite_pickaxe, items::netherite_shovel}) {
    if (data::harvests(tool, state)) {
      return tool;
    }
  }
  return items::netherite_sword;
}

void destroy_one(Tx& tx, PlacedBlock block, const Destruction& how) {
  const bool leaves_water = data::is_water(block.state) && data::block_of(block.state) != blocks::water;
  replace_block(tx, block.at, leaves_water ? data::default_state(blocks::water) : BlockState::air);
  tx.emit(events::BlockBroken{how.breaker, block.at, block.state});
  if (!how.drops) {
    return;
  }
  Random random = random_at(tx, "drops", block.at);
  const Item tool = how.breaker == EntityId::none ? right_tool_for(block.state) : how.tool;
  data::roll_drops(
      data::drops(block.state, tool), [&] { return random.fraction(); },
      [&](Item item, int count) { drop_from_block(tx, block.at, {item, count}, random); });
}

}  // namespace

bool replace_block(Tx& tx, BlockPos at, BlockState state, Contents contents) {
  const BlockState before = tx.block(at).value();
  if (before == state) {
    return false;
  }
  const bool same_block = data::block_of(before) == data::block_of(state);
  if (!same_block && data::block_entity_kind(data::block_of(before))) {
    remove_block_entity(tx, at, contents);
  }
  tx.set_block(at, state);
  if (const auto kind = data::block_entity_kind(data::block_of(state)); kind && !same_block) {
    tx.put_row(at, BlockEntity{*kind, std::vector<ItemStack>(container_size(*kind))});
  }
  return true;
}

bool destroy_block(Tx& tx, BlockPos at, Destruction how) {
  const PlacedBlock block{at, tx.block(at).value()};
  if (data::is_air(block.state)) {
    return false;
  }
  destroy_one(tx, block, how);
  if (const auto other = other_half(block)) {
    if (const auto found = tx.block(other->at); found && is_same_half(*found, other->state)) {
      destroy_one(tx, {other->at, *found}, how);
    }
  }
  return true;
}

}  // namespace orrery
