#pragma once

#include <cstdint>
#include <vector>

#include "worlds/generation/structures.hpp"
#include "worlds/generation/structures/blueprint.hpp"

namespace orrery::generation {

/// The layout of what is built on the overworld's surface. `Land` levels the ground under each piece, to the y of its
/// origin. Roads follow the ground.
struct Settlement {
  std::vector<Piece> pieces;
  std::vector<Area> roads;
  Block paving{};
};

// These take a fraction of a millisecond, so each chunk that needs one makes it anew.
Settlement plan_village(std::int64_t seed, const Structure& site);
Settlement plan_outpost(std::int64_t seed, const Structure& site);

}  // namespace orrery::generation
