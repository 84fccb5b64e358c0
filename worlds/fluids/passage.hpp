#pragma once

#include "worlds/fluids/fluid.hpp"

// Where a fluid can go.
namespace orrery {

/// Whether the block can be waterlogged, and is not yet.
bool can_soak(BlockState state);

/// Whether a fluid takes its place: air, fluids, and what is washed away.
bool gives_way_to_fluid(BlockState state);

/// Whether the touching faces of two neighbours leave a gap. `to` lies in `direction` from `from`.
bool lets_fluid_pass(BlockState from, BlockState to, Face direction);

/// Puts the fluid into a block that gives way to it, or a source of water into one that can soak.
void pour_into(Tx& tx, PlacedBlock block, Fluid fluid);

}  // namespace orrery
