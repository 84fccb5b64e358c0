#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"

namespace orrery {
namespace {

constexpr int stalactite_fall_delay_ticks = 2;
/// A stalactite hurts by its length, but no less than one this long.
constexpr int least_stalactite_weight = 6;

Face tip_direction(BlockState dripstone) {
  return data::word(dripstone, Property::vertical_direction) == Word::up ? Face::up : Face::down;
}

bool points(BlockState state, Face toward) {
  return is(state, blocks::pointed_dripstone) && tip_direction(state) == toward;
}

bool is_tip(BlockState dripstone) {
  const Word thickness = data::word(dripstone, Property::thickness);
  return thickness == Word::tip || thickness == Word::tip_merge;
}

bool is_merged(BlockState dripstone) {
  return data::word(dripstone, Property::thickness) == Word::tip_merge;
}

bool is_rooted(const View& view, BlockPos at, Face tip) {
  return has_sturdy_face(view, at, opposite(tip)) || points(state_at(view, at.beside(opposite(tip))), tip);
}

Word thickness_at(const View& view, BlockPos at, Face tip, bool merges) {
  const BlockState ahead = state_at(view, at.beside(tip));
  if (!points(ahead, tip)) {
    return points(ahead, opposite(tip)) && (merges || is_merged(ahead)) ? Word::tip_merge : Word::tip;
  }
  if (is_tip(ahead)) {
    return Word::frustum;
  }
  return points(state_at(view, at.beside(opposite(tip))), tip) ? Word::middle : Word::base;
}

/// One who sneaks keeps two tips apart.
std::optional<BlockState> place_dripstone(const View& view, const Placing& placing, BlockState usual) {
  const Face wanted = placing.look.pitch < 0 ? Face::down : Face::up;
  for (const Face tip : {wanted, opposite(wanted)}) {
    if (is_rooted(view, placing.at, tip)) {
      return data::with_word(
          data::with_word(usual, Property::vertical_direction, tip == Face::up ? Word::up : Word::down),
          Property::thickness, thickness_at(view, placing.at, tip, !placing.sneaking));
    }
  }
  return std::nullopt;
}

BlockState shape_dripstone(Tx& tx, PlacedBlock block, Face side, BlockState /*neighbour*/) {
  const Face tip = tip_direction(block.state);
  if (!is_vertical(side)) {
    return block.state;
  }
  if (!is_rooted(tx, block.at, tip)) {
    schedule_tick(tx, block, tip == Face::down ? stalactite_fall_delay_ticks : 1);
    return block.state;
  }
  return data::with_word(block.state, Property::thickness, thickness_at(tx, block.at, tip, is_merged(block.state)));
}

/// A stalagmite crumbles block by block, and a stalactite comes down whole.
void loosen_dripstone(Tx& tx, PlacedBlock block) {
  if (is_rooted(tx, block.at, tip_direction(block.state))) {
    return;
  }
  if (tip_direction(block.state) == Face::up) {
    destroy_block(tx, block.at);
    return;
  }
  for (int length = 1; points(block.state, Face::down); ++length) {
    start_fall(tx, block, is_tip(block.state) ? static_cast<float>(std::max(length, least_stalactite_weight)) : 0);
    block = placed_at(tx, block.at.below());
  }
}

}  // namespace

void add_dripstone(Behaviours& behaviours) {
  behaviours.blocks("pointed_dripstone",
                    {.place = place_dripstone, .reshape = shape_dripstone, .tick = loosen_dripstone});
}

}  // namespace orrery
