#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/orientation.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/data/items.hpp"

namespace orrery {
namespace {

bool clings_to(BlockState state, Face side) {
  return data::flag(state, data::side_property(side));
}

/// A vine also hangs from the same side of a vine above.
bool can_cling(const View& view, PlacedBlock block, Face side) {
  const BlockState above = state_at(view, block.at.above());
  const bool hangs =
      is(block.state, blocks::vine) && !is_vertical(side) && is(above, blocks::vine) && clings_to(above, side);
  return data::has(block.state, data::side_property(side)) && (hangs || has_whole_face(view, block.at, side));
}

bool creeper_yields(PlacedBlock block, const Placing& placing) {
  const auto is_bare = [&](Face side) {
    return data::has(block.state, data::side_property(side)) && !clings_to(block.state, side);
  };
  return data::block_placed_by(placing.stack.item) != data::block_of(block.state) ||
         std::any_of(all_faces.begin(), all_faces.end(), is_bare);
}

std::optional<BlockState> place_creeper(const View& view, const Placing& placing, BlockState usual) {
  const BlockState present = state_at(view, placing.at);
  const BlockState state = is(present, data::block_of(usual)) ? present : usual;
  for (const Face side : nearest_directions(placing)) {
    if (!clings_to(state, side) && can_cling(view, {placing.at, state}, side)) {
      return data::with_flag(state, data::side_property(side), true);
    }
  }
  return std::nullopt;
}

BlockState shape_creeper(Tx& tx, PlacedBlock block, Face /*side*/, BlockState /*neighbour*/) {
  bool held = false;
  for (const Face side : all_faces) {
    const bool stays = clings_to(block.state, side) && can_cling(tx, block, side);
    block.state = data::with_flag(block.state, data::side_property(side), stays);
    held = held || stays;
  }
  return held ? block.state : BlockState::air;
}

}  // namespace

void add_creepers(Behaviours& behaviours) {
  behaviours.blocks("vine glow_lichen resin_clump sculk_vein",
                    {.yields = creeper_yields, .place = place_creeper, .reshape = shape_creeper});
}

}  // namespace orrery
