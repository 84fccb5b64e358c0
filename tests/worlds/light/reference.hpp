#pragma once

#include <string>

#include "worlds/systems/relight.hpp"

namespace orrery::testing {

/// Lights the blocks from `min` to `max` from scratch, in the plainest way, with open sky above and walls around.
/// Describes the first block whose light in the columns differs; empty if none does.
std::string first_wrong_light(const ColumnFinder& find_column, BlockPos min, BlockPos max, bool has_sky = true);

}  // namespace orrery::testing
