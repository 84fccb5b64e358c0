#pragma once

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"

// What blocks ask of the neighbours that hold them or that they join, and hooks made of that.
namespace orrery {

/// Asks the block's `stands` hook, if it has one.
bool can_stand(const View& view, PlacedBlock block);

/// The block's state, waterlogged if it can be and a source of water is in its place, and else dry.
BlockState soaked(const View& view, PlacedBlock block);

/// The game's rough idea of solid, which is enough for a sign or a cake.
bool is_solid(BlockState state);

constexpr bool same_axis(Face one, Face other) {
  return one == other || one == opposite(other);
}

// Whether the neighbour on `side` of `at` turns such a face to it.

bool has_sturdy_face(const View& view, BlockPos at, Face side);
/// Only for up and down.
bool has_firm_middle(const View& view, BlockPos at, Face side);
/// Sturdy or merely whole, as leaves are.
bool has_whole_face(const View& view, BlockPos at, Face side);

// `stands` hooks.

bool stands_on_sturdy_face(const View& view, PlacedBlock block);
bool stands_on_firm_middle(const View& view, PlacedBlock block);
bool stands_on_solid(const View& view, PlacedBlock block);
/// For a block that faces away from what holds it.
bool has_sturdy_backing(const View& view, PlacedBlock block);

template <TagName Soil>
bool stands_on(const View& view, PlacedBlock block) {
  return is_in<Soil>(state_at(view, block.at.below()));
}

/// A `reshape` hook that only reads.
using ShapeRule = BlockState (*)(const View&, PlacedBlock, Face side, BlockState neighbour);

/// The state after the rule has been asked about each of the six neighbours.
BlockState shaped_on_all_sides(const View& view, PlacedBlock block, ShapeRule rule);

template <ShapeRule Rule>
BlockState reshape_by(Tx& tx, PlacedBlock block, Face side, BlockState neighbour) {
  return Rule(tx, block, side, neighbour);
}

/// The hooks of a block that follows one rule both when it is placed and when a neighbour changes.
template <ShapeRule Rule>
BlockBehaviour shaped_by() {
  const auto place = [](const View& view, const Placing& placing, BlockState usual) {
    return std::optional{shaped_on_all_sides(view, {placing.at, usual}, Rule)};
  };
  return {.place = place, .reshape = reshape_by<Rule>};
}

/// The hooks of a block that sees whether it needs a scheduled tick, when it appears and when a neighbour changes.
template <void (*Watch)(Tx&, PlacedBlock)>
BlockBehaviour watched_by(void (*tick)(Tx&, PlacedBlock)) {
  const auto reshape = [](Tx& tx, PlacedBlock block, Face, BlockState) {
    Watch(tx, block);
    return block.state;
  };
  return {.appeared = [](Tx& tx, PlacedBlock block, BlockState, bool) { Watch(tx, block); },
          .reshape = reshape,
          .tick = tick};
}

}  // namespace orrery
