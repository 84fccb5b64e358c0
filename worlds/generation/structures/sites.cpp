#include "worlds/generation/structures/sites.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "worlds/data/biome_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/overworld/land.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::generation {
namespace {

/// Each square region has at most one structure of a kind, at the first of a few chunks that suits it.
struct Spread {
  std::string_view name;
  int region_chunks = 0;
  int percent = 0;
  int tries = 0;
};

/// A structure keeps this far inside its region, so a chunk need look at no region but its own.
constexpr int region_rim_chunks = 6;
constexpr int searched_region_rings = 16;

constexpr Spread spread_of(StructureKind kind) {
  if (kind == StructureKind::fortress) {
    return {"fortresses", 27, 60, 1};
  }
  return kind == StructureKind::village ? Spread{"villages", 34, 100, 4} : Spread{"outposts", 32, 45, 3};
}

constexpr std::array strongholds_by_ring{3, 6, 10, 15, 21, 28, 36, 9};
constexpr double first_ring_blocks = 2048;
constexpr double ring_spacing_blocks = 3072;
constexpr double ring_width_blocks = 1280;

int map_distance(BlockPos from, BlockPos to) {
  return std::max(std::abs(from.x - to.x), std::abs(from.z - to.z));
}

BlockPos middle_of(ChunkPos chunk) {
  return {chunk.x * 16 + 8, 0, chunk.z * 16 + 8};
}

ChunkPos region_of(StructureKind kind, BlockPos at) {
  const double size = spread_of(kind).region_chunks * 16;
  return {floor_to_int(at.x / size), floor_to_int(at.z / size)};
}

/// Asks `choose` of each of the region's places in turn, and gives the first answer that is true.
auto first_in(std::int64_t seed, StructureKind kind, ChunkPos region, auto&& choose) {
  const Spread spread = spread_of(kind);
  Random random = random_for(key_for(seed, spread.name), region.x, region.z);
  const auto along = [&](int index) {
    return index * spread.region_chunks +
           random.between(region_rim_chunks, spread.region_chunks - region_rim_chunks - 1);
  };
  decltype(choose(BlockPos{})) chosen{};
  for (int left = random.below(100) < spread.percent ? spread.tries : 0; left > 0 && !chosen; --left) {
    chosen = choose(middle_of({along(region.x), along(region.z)}));
  }
  return chosen;
}

std::optional<VillageStyle> style_in(Biome biome) {
  switch (biome) {
    case biomes::plains:
    case biomes::sunflower_plains:
    case biomes::meadow:
      return VillageStyle::plains;
    case biomes::desert:
      return VillageStyle::desert;
    case biomes::savanna:
      return VillageStyle::savanna;
    case biomes::taiga:
      return VillageStyle::taiga;
    case biomes::snowy_plains:
      return VillageStyle::snowy;
    default:
      return std::nullopt;
  }
}

/// On open land that is dry and fairly level all round.
std::optional<Structure> settle(const Relief& relief, StructureKind kind, BlockPos at) {
  constexpr int around = 18;
  constexpr float most_rise = 5;
  const Site middle = relief.at(at.x, at.z);
  const auto style = style_in(biome_at(middle));
  const auto is_level = [&](ChunkPos step) {
    const Site near = relief.at(at.x + step.x * around, at.z + step.z * around);
    return near.height > sea_level + 1 && std::abs(near.height - middle.height) < most_rise && near.ravine == 0;
  };
  if (!style || !is_level({}) || !std::ranges::all_of(neighbours_of({}), is_level)) {
    return std::nullopt;
  }
  return Structure{kind, at.above(static_cast<int>(middle.height)), *style};
}

std::optional<Structure> village_site_in(std::int64_t seed, const Relief& relief, ChunkPos region) {
  return first_in(seed, StructureKind::village, region,
                  [&](BlockPos at) { return settle(relief, StructureKind::village, at); });
}

/// Pillagers keep away from villages, and from the glades, any of which may be the spawn.
bool suits_an_outpost(std::int64_t seed, const Relief& relief, BlockPos at) {
  constexpr int glade_gap = 40;
  constexpr int village_gap = 176;
  const auto is_clear = [](int along) { return ((along + glade_gap) & (glade_spacing - 1)) >= 2 * glade_gap; };
  const auto has_village = [&](BlockPos corner) {
    const auto village = village_site_in(seed, relief, region_of(StructureKind::village, at + corner));
    return village && map_distance(village->at, at) < village_gap;
  };
  constexpr std::array<BlockPos, 4> corners{{{-village_gap, 0, -village_gap},
                                             {-village_gap, 0, village_gap},
                                             {village_gap, 0, -village_gap},
                                             {village_gap, 0, village_gap}}};
  return (is_clear(at.x) || is_clear(at.z)) && std::ranges::none_of(corners, has_village);
}

std::optional<Structure> structure_in(std::int64_t seed, StructureKind kind, ChunkPos region) {
  constexpr int spawn_gap = 96;
  if (kind == StructureKind::fortress) {
    constexpr int lowest_floor = 54;
    constexpr int highest_floor = 70;
    return first_in(seed, kind, region, [&](BlockPos at) {
      at.y = random_for(key_for(seed, "fortress floors"), at.x, at.z).between(lowest_floor, highest_floor);
      return std::optional(Structure{kind, at});
    });
  }
  const Relief relief(seed);
  if (kind == StructureKind::village) {
    const auto village = village_site_in(seed, relief, region);
    return village && map_distance(village->at, terrain_generator.spawn(seed)) > spawn_gap ? village : std::nullopt;
  }
  const auto outpost = first_in(seed, kind, region, [&](BlockPos at) { return settle(relief, kind, at); });
  return outpost && suits_an_outpost(seed, relief, outpost->at) ? outpost : std::nullopt;
}

/// Those of a ring are evenly spaced. All lie under the deepest sea and the deepest ravine.
void for_each_stronghold(std::int64_t seed, int ring, auto&& visit) {
  Random random = random_for(key_for(seed, "strongholds"), ring, 0);
  const double first_degrees = random.fraction() * 360;
  const int count = strongholds_by_ring[ring];
  for (int index = 0; index < count; ++index) {
    const double radius =
        first_ring_blocks + ring * ring_spacing_blocks + (random.fraction() - 0.5) * ring_width_blocks;
    const Vec3 way = direction_of({.yaw = static_cast<float>(first_degrees + 360.0 * index / count)});
    visit(Structure{StructureKind::stronghold, middle_of(chunk_at(way * radius)).below(random.between(4, 20))});
  }
}

std::optional<Structure> structure_within(std::int64_t seed, StructureKind kind, BlockPos at, int distance) {
  const auto is_near = [&](BlockPos site) { return map_distance(site, at) <= distance; };
  std::optional<Structure> found;
  if (kind == StructureKind::stronghold) {
    const double radius = std::sqrt(BlockPos{at.x, 0, at.z}.corner().length_squared());
    const int ring = floor_to_int((radius - first_ring_blocks) / ring_spacing_blocks + 0.5);
    if (ring >= 0 && ring < std::ssize(strongholds_by_ring)) {
      for_each_stronghold(seed, ring, [&](const Structure& one) { found = is_near(one.at) ? one : found; });
    }
  } else if (const ChunkPos region = region_of(kind, at); first_in(seed, kind, region, is_near)) {
    found = structure_in(seed, kind, region);
  }
  return found && is_near(found->at) ? found : std::nullopt;
}

bool generates(const WorldInfo& world, StructureKind kind) {
  return world.generator == (kind == StructureKind::fortress ? nether_generator : terrain_generator).name;
}

}  // namespace

std::optional<Structure> structure_near(std::int64_t seed, StructureKind kind, ChunkPos chunk, int margin) {
  return structure_within(seed, kind, middle_of(chunk), reach_of(kind) + margin + 8);
}

}  // namespace orrery::generation

namespace orrery {

std::optional<Structure> nearest_structure(const WorldInfo& world, StructureKind kind, BlockPos from,
                                           std::optional<VillageStyle> style) {
  using namespace generation;
  if (!generates(world, kind)) {
    return std::nullopt;
  }
  std::optional<Structure> nearest;
  double least = 0;
  const auto consider = [&](const std::optional<Structure>& one) {
    if (!one || (style && one->style != *style) || !within_world_limits(one->at.center())) {
      return;
    }
    const double distance =
        std::sqrt((one->at.corner() - BlockPos{from.x, one->at.y, from.z}.corner()).length_squared());
    if (!nearest || distance < least) {
      nearest = one;
      least = distance;
    }
  };
  if (kind == StructureKind::stronghold) {
    for (int ring = 0; ring < std::ssize(strongholds_by_ring); ++ring) {
      for_each_stronghold(world.seed, ring, consider);
    }
    return nearest;
  }
  const ChunkPos own = region_of(kind, from);
  const int region_blocks = spread_of(kind).region_chunks * 16;
  for (int ring = 0; ring <= searched_region_rings && (!nearest || least > (ring - 1) * region_blocks); ++ring) {
    for (int x = -ring; x <= ring; ++x) {
      for (int z = -ring; z <= ring; z += std::abs(x) == ring ? 1 : 2 * ring) {
        consider(structure_in(world.seed, kind, {own.x + x, own.z + z}));
      }
    }
  }
  return nearest;
}

bool is_inside_structure(const WorldInfo& world, StructureKind kind, BlockPos at) {
  using namespace generation;
  constexpr int most_depth = 16;
  constexpr int most_height = 24;
  const auto found = generates(world, kind) ? structure_within(world.seed, kind, at, reach_of(kind)) : std::nullopt;
  return found && at.y >= found->at.y - most_depth && at.y <= found->at.y + most_height;
}

}  // namespace orrery
