#pragma once

#include <cstdint>
#include <variant>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::generation {

enum class ChestLoot : std::uint8_t {
  dungeon,
  plains_house,
  desert_house,
  savanna_house,
  taiga_house,
  snowy_house,
  smithy,
  outpost,
  fortress,
  stronghold_corridor,
  stronghold_store,
  stronghold_library,
};

/// What a spawner makes.
struct Brood {
  EntityKind kind{};
};

/// A mob that stands here from the start.
struct Resident {
  EntityKind kind{};
};

struct OminousBanner {};

using Filling = std::variant<ChestLoot, Brood, Resident, OminousBanner>;

/// What a structure has at a place besides the block.
struct Fixture {
  BlockPos at;
  Filling filling;
};

}  // namespace orrery::generation
