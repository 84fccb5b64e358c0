#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/data/block_facts.hpp"

namespace orrery {
namespace {

BlockState shape_bed(Tx& /*tx*/, PlacedBlock bed, Face side, BlockState neighbour) {
  const PlacedBlock other = other_half(bed).value();
  if (other.at != bed.at.beside(side)) {
    return bed.state;
  }
  return is_same_half(neighbour, other.state)
             ? data::with_flag(bed.state, Property::occupied, data::flag(neighbour, Property::occupied))
             : BlockState::air;
}

bool can_pair(BlockState chest, BlockState other) {
  return is(other, data::block_of(chest)) || (is_in<"copper_chests">(chest) && is_in<"copper_chests">(other));
}

bool is_single(BlockState chest) {
  return data::word(chest, Property::type) == Word::single;
}

Face side_of_partner(BlockState chest) {
  const Face facing = data::facing(chest);
  return data::word(chest, Property::type) == Word::left ? clockwise(facing) : anticlockwise(facing);
}

BlockState paired_toward(BlockState chest, Face side) {
  return data::with_word(chest, Property::type, side == clockwise(data::facing(chest)) ? Word::left : Word::right);
}

/// Two copper chests become the less weathered one, which is waxed only if both were.
Block common_kind(Block one, Block other) {
  const Block bare = data::unwaxed(one).value_or(one);
  const Block other_bare = data::unwaxed(other).value_or(other);
  Block least = bare;
  for (auto stage = data::scraped(bare); stage; stage = data::scraped(*stage)) {
    least = *stage == other_bare ? other_bare : least;
  }
  return bare != one && other_bare != other ? data::waxed(least).value() : least;
}

/// One who sneaks pairs it only with the chest that they click.
std::optional<BlockState> place_chest(const View& view, const Placing& placing, BlockState usual) {
  const Face facing = data::facing(usual);
  for (const Face side : {clockwise(facing), anticlockwise(facing), facing, opposite(facing)}) {
    const BlockState other = state_at(view, placing.at.beside(side));
    const bool chosen = placing.sneaking ? side == opposite(placing.face) : data::facing(other) == facing;
    if (chosen && can_pair(usual, other) && is_single(other) && !same_axis(data::facing(other), side)) {
      const BlockState paired = paired_toward(data::with_facing(usual, data::facing(other)), side);
      return data::with_properties_of(common_kind(data::block_of(usual), data::block_of(other)), paired);
    }
  }
  return usual;
}

BlockState shape_chest(Tx& /*tx*/, PlacedBlock chest, Face side, BlockState neighbour) {
  const bool was_partner = !is_single(chest.state) && side_of_partner(chest.state) == side;
  if (!can_pair(chest.state, neighbour)) {
    return was_partner ? data::with_word(chest.state, Property::type, Word::single) : chest.state;
  }
  const bool invited = is_single(chest.state) && !is_single(neighbour) &&
                       data::facing(neighbour) == data::facing(chest.state) &&
                       side_of_partner(neighbour) == opposite(side);
  return was_partner || invited ? data::with_properties_of(data::block_of(neighbour), paired_toward(chest.state, side))
                                : chest.state;
}

}  // namespace

void add_pairs(Behaviours& behaviours) {
  behaviours.blocks("#beds", {.reshape = shape_bed});
  behaviours.blocks("chest trapped_chest #copper_chests", {.place = place_chest, .reshape = shape_chest});
}

}  // namespace orrery
