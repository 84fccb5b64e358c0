#pragma once

#include "worlds/store/tx.hpp"

namespace orrery::testing {

/// Lets mobs loose on a flat world, in chunks 0, 0 to 1, 1: a village with its golem, monsters that go for it, a herd,
/// a rider, a boat and a rolling minecart.
void build_menagerie(Tx& tx);

}  // namespace orrery::testing
