#pragma once

#include <cstdint>
#include <optional>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

// Where the generators put their structures. These are pure, and make no chunk. Dungeons are not among them, since they
// depend on the shape of the caves.
namespace orrery {

struct WorldInfo;

enum class StructureKind : std::uint8_t { village, outpost, stronghold, fortress };
enum class VillageStyle : std::uint8_t { plains, desert, savanna, taiga, snowy };

struct Structure {
  StructureKind kind{};
  /// The middle of its first floor: the well, the tower or the first room.
  BlockPos at;
  /// Only for a village.
  VillageStyle style{};
};

/// By the distance on the map. Strongholds are found from anywhere, and the others within about 8,000 blocks. It may
/// take some milliseconds, but for strongholds.
std::optional<Structure> nearest_structure(const WorldInfo& world, StructureKind kind, BlockPos from,
                                           std::optional<VillageStyle> style = std::nullopt);

/// Whether the place is in the box that any structure of the kind fits in. Far from one it costs a few hashes.
bool is_inside_structure(const WorldInfo& world, StructureKind kind, BlockPos at);

/// A place in the biome, within about 6,000 blocks, for the `terrain` and `nether` generators. A small patch may be
/// missed. It samples at most 17,000 columns.
std::optional<BlockPos> nearest_biome(const WorldInfo& world, Biome biome, BlockPos from);

}  // namespace orrery
