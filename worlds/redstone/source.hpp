#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/store/tx.hpp"

// What the blocks that give power have in common.
namespace orrery {

inline bool is_on(BlockState state) {
  return data::flag(state, Property::powered);
}
[[nodiscard]] inline BlockState switched(BlockState state, bool on) {
  return data::with_flag(state, Property::powered, on);
}

/// The side on which a lever, a button, a torch, a hook, a rod or a plate is fixed.
Face mounted_side(BlockState state);
bool has_sturdy_mount(const View& view, PlacedBlock block);

/// Full power while `powered`, or else the property `power`.
int own_power(BlockState state);

// Hooks for a block that powers all sides, and the block that it is fixed on strongly.

int power_all_round(const View& view, PlacedBlock block, Face toward);
int power_into_mount(const View& view, PlacedBlock block, Face toward);
void notify_if_it_gave_power(Tx& tx, PlacedBlock was, bool by_piston);

/// Its own neighbours, and those of the block that it is fixed on.
void notify_around_mount(Tx& tx, PlacedBlock block);
/// The neighbours of each of its six neighbours.
void notify_two_deep(Tx& tx, BlockPos at, Block source);
/// For a diode or an observer, whose power leaves opposite to its `facing`: the block there and its other neighbours.
void notify_output(Tx& tx, PlacedBlock block);

enum class Weighed : std::uint8_t { everything, the_living };
/// How many entities in the box set off a plate or a tripwire.
int count_pressing(const View& view, const Box& box, Weighed weighed = Weighed::everything);

}  // namespace orrery
