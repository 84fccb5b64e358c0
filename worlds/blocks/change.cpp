#include "worlds/blocks/change.hpp"

#include <utility>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/inventory/window.hpp"

namespace orrery {
namespace {

void remove_block_entity(Tx& tx, PlacedBlock block, Contents contents) {
  const auto* row = tx.row<BlockEntity>(block.at);
  if (row == nullptr) {
    return;
  }
  if (!row->stacks.empty()) {
    for (const EntityId viewer : viewers_of(tx, block.at)) {
      close_window(tx, viewer);
    }
  }
  if (contents != Contents::discard) {
    const auto emptied = behaviour_of(block.state).emptied;
    emptied != nullptr ? emptied(tx, block) : spill_stacks(tx, block.at);
  }
  tx.erase_row<BlockEntity>(block.at);
}

void write_block(Tx& tx, PlacedBlock was, BlockState state, Contents contents) {
  const auto kind_before = data::block_entity_kind(data::block_of(was.state));
  const auto kind = data::block_entity_kind(data::block_of(state));
  const bool keeps = is(state, data::block_of(was.state)) || (contents == Contents::keep && kind == kind_before);
  if (kind_before && !keeps) {
    remove_block_entity(tx, was, contents);
  }
  tx.set_block(was.at, state);
  if (kind && !keeps) {
    tx.put_row(was.at, BlockEntity{*kind, std::vector<ItemStack>(container_size(*kind))});
  }
}

void run_change_hooks(Tx& tx, PlacedBlock block, BlockState before, ChangeEffects effects) {
  const auto removed = behaviour_of(before).removed;
  if (removed != nullptr && !is(block.state, data::block_of(before)) && (effects.notifies || effects.by_piston)) {
    removed(tx, {block.at, before}, effects.by_piston);
  }
  if (!effects.announces || state_at(tx, block.at) != block.state) {
    return;
  }
  stir_fluid(tx, block);
  if (const auto appeared = behaviour_of(block.state).appeared) {
    appeared(tx, block, before, effects.by_piston);
  }
}

void reshape_further(Tx& tx, PlacedBlock block) {
  if (const auto hook = behaviour_of(block.state).reshape_further) {
    hook(tx, block);
  }
}

}  // namespace

bool change_block(Tx& tx, BlockPos at, BlockState state, ChangeEffects effects) {
  const auto before = tx.block(at);
  if (!before || *before == state || at.y < tx.min_y() || at.y >= tx.max_y()) {
    return false;
  }
  write_block(tx, {at, *before}, state, effects.contents);
  if (effects.notifies || effects.reshapes || effects.announces) {
    announce_change(tx, at, *before, effects);
  }
  return true;
}

void announce_change(Tx& tx, BlockPos at, BlockState before, ChangeEffects effects) {
  const PlacedBlock block = placed_at(tx, at);
  run_change_hooks(tx, block, before, effects);
  // A hook that has changed the block again has sent the updates for that.
  if (state_at(tx, at) != block.state) {
    return;
  }
  if (effects.notifies) {
    notify_neighbours(tx, at, data::block_of(before));
    if (behaviour_of(block.state).gauge != nullptr || behaviour_of(before).gauge != nullptr) {
      notify_comparators(tx, at, data::block_of(block.state));
    }
  }
  if (effects.reshapes) {
    reshape_further(tx, {at, before});
    reshape_neighbours(tx, at, effects.drops);
    reshape_further(tx, block);
  }
}

bool remove_block(Tx& tx, BlockPos at, ChangeEffects effects) {
  return change_block(tx, at, left_behind_by(state_at(tx, at)), effects);
}

void store_block_entity(Tx& tx, BlockPos at, BlockEntity row) {
  const auto* before = tx.row<BlockEntity>(at);
  const bool restocked = before == nullptr || before->stacks != row.stacks;
  tx.put_row(at, std::move(row));
  if (!restocked) {
    return;
  }
  const PlacedBlock block = placed_at(tx, at);
  if (const auto hook = behaviour_of(block.state).restocked) {
    hook(tx, block);
  }
  announce_restock(tx, block);
}

void announce_restock(Tx& tx, PlacedBlock block) {
  for (const Face side : all_faces) {
    const PlacedBlock neighbour = placed_at(tx, block.at.beside(side));
    if (const auto hook = behaviour_of(neighbour.state).neighbour_restocked) {
      hook(tx, neighbour, opposite(side));
    }
  }
  notify_comparators(tx, block.at, data::block_of(block.state));
}

void spill_stacks(Tx& tx, BlockPos at) {
  Random random = random_at(tx, "spill", at);
  for (const ItemStack& stack : std::vector(tx.row<BlockEntity>(at)->stacks)) {
    drop_from_block(tx, at, stack, random);
  }
}

}  // namespace orrery
