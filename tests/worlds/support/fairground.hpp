#pragma once

#include "worlds/store/tx.hpp"

namespace orrery::testing {

/// Sets everything going at once on a flat world, in chunks 0, 0 to 1, 1: floods that meet, fire, falling sand, clocks,
/// pistons, hoppers, a furnace, a brewing stand, crops, TNT and an arrow. It stays busy for some hundred ticks.
void build_fairground(Tx& tx);

/// The chest that its furnace fills.
inline constexpr BlockPos fairground_ingots{3, -60, 26};

}  // namespace orrery::testing
