#include "worlds/redstone/pistons/move_structure.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/redstone/pistons/moving.hpp"

namespace orrery {
namespace {

BlockState head_for(const Stroke& stroke) {
  const BlockState head = data::with_facing(data::default_state(blocks::piston_head), stroke.facing);
  return data::with_word(head, Property::type, stroke.sticky ? Word::sticky : Word::normal);
}

bool is_refilled(const Stroke& stroke, const PushedBlocks& moved, BlockPos at) {
  return moved.contains(at.beside(opposite(stroke.motion()))) || (stroke.extending && at == stroke.head());
}

void write_move(Tx& tx, const Stroke& stroke, const PushedStructure& structure) {
  for (const PlacedBlock block : structure.broken) {
    drop_loot(tx, block);
    change_block(tx, block.at, BlockState::air, changes::silent);
  }
  for (const PlacedBlock block : structure.moved) {
    start_moving(tx, block.at.beside(stroke.motion()), stroke, block.state, false);
    if (!is_refilled(stroke, structure.moved, block.at)) {
      tx.set_block(block.at, BlockState::air);
    }
  }
  if (stroke.extending) {
    start_moving(tx, stroke.head(), stroke, head_for(stroke), true);
  }
}

void reshape_around_move(Tx& tx, const Stroke& stroke, const PushedBlocks& moved) {
  const auto announce = [&](BlockPos at) {
    const std::size_t index = moved.index_of(at);
    announce_change(tx, at, index < moved.count ? moved.blocks[index].state : BlockState::air,
                    {.notifies = false, .by_piston = true});
  };
  for (const PlacedBlock block : moved) {
    announce(block.at.beside(stroke.motion()));
  }
  if (stroke.extending) {
    announce(stroke.head());
  }
  for (const PlacedBlock block : moved) {
    if (!is_refilled(stroke, moved, block.at)) {
      announce(block.at);
    }
  }
}

}  // namespace

void move_structure(Tx& tx, const Stroke& stroke, const PushedStructure& structure) {
  write_move(tx, stroke, structure);
  reshape_around_move(tx, stroke, structure.moved);
  for (const PlacedBlock block : structure.broken) {
    announce_change(tx, block.at, block.state);
  }
  for (const PlacedBlock block : structure.moved) {
    notify_neighbours(tx, block.at, data::block_of(block.state));
  }
  if (stroke.extending) {
    notify_neighbours(tx, stroke.head(), blocks::piston_head);
  }
}

}  // namespace orrery
