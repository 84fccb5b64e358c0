#pragma once

#include <vector>

#include "worlds/generation/structures.hpp"
#include "worlds/generation/structures/blueprint.hpp"

namespace orrery::generation {

/// All but the composter, which farms have. A piece's `variant` chooses among them.
inline constexpr int job_block_count = 12;

/// Its origin is the middle of its front, and it faces away from its street.
struct House {
  Blueprint blueprint;
  int weight = 0;
  /// In one village.
  int most = 0;
  /// How many it takes, from the one that its `variant` names on.
  int job_blocks = 0;
};

struct Houses {
  /// The well and the bell, around the origin.
  Blueprint square;
  House lamp;
  std::vector<House> houses;
  Block paving{};
};

const Houses& houses_of(VillageStyle style);

}  // namespace orrery::generation
