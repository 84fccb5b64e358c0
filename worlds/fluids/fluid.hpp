#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The fluid in a block.
struct Fluid {
  static constexpr int full = 8;
  /// Water or lava; air for none.
  Block kind{};
  /// From 1 to `full`; 0 for none.
  int amount = 0;
  bool falling = false;

  bool empty() const { return amount == 0; }
  bool is_source() const { return amount == full && !falling; }
  bool operator==(const Fluid&) const = default;
};

Fluid fluid_of(BlockState state);
/// The block that is this fluid and nothing else.
BlockState state_of(Fluid fluid);
/// Its fluid, or air.
inline BlockState left_behind_by(BlockState state) {
  return state_of(fluid_of(state));
}

/// How high the fluid stands in its block, from 0 to 1.
double fluid_height(const View& view, PlacedBlock block);
/// The direction of the current: a unit vector, or zero.
Vec3 flow_at(const View& view, PlacedBlock block);

/// Has the block's fluid, if it has one, look for somewhere to flow after that fluid's delay.
void stir_fluid(Tx& tx, PlacedBlock block);
/// For a fluid timer that `kind` set.
void tick_fluid(Tx& tx, PlacedBlock block, Block kind);

}  // namespace orrery
