#include <algorithm>
#include <array>
#include <cstdlib>

#include "worlds/data/entity_names.hpp"
#include "worlds/generation/buildings/vaults.hpp"
#include "worlds/generation/overworld/passes.hpp"

namespace orrery::generation {
namespace {

constexpr int odds_against_dungeon = 10;
constexpr int dungeon_ceiling = 5;
constexpr int least_cover = 8;
constexpr int most_openings = 5;
constexpr int least_dungeon_radius = 3;

Blueprint draw_dungeon(int radius) {
  using namespace entity_kinds;
  const Legend legend{{'-', {"cave_air"}},
                      {'#', {"cobblestone", Ink::Use::lining}},
                      {'m', {"mossy_cobblestone mossy_cobblestone mossy_cobblestone cobblestone"}},
                      {'S', {"spawner", {Brood{zombie}, Brood{zombie}, Brood{skeleton}, Brood{spider}}}},
                      {'C', {"chest[facing=north]", {ChestLoot::dungeon}}},
                      {'E', {"chest[facing=east]", {ChestLoot::dungeon}}}};
  const int inner = radius - 1;
  std::vector<Stroke> strokes{{'#', {-radius, 1, -radius}, {radius, dungeon_ceiling, radius}},
                              {'m', {-radius, 0, -radius}, {radius, 0, radius}},
                              {'-', {-inner, 1, -inner}, {inner, dungeon_ceiling - 1, inner}},
                              {'S', {0, 1, 0}},
                              {'C', {1, 1, inner}}};
  if (radius > least_dungeon_radius) {
    strokes.push_back({'E', {-inner, 1, -1}});
  }
  return {legend, strokes};
}

/// It needs a whole floor and ceiling, and a few gaps in its walls that can be walked through.
bool suits_a_dungeon(const Canvas& canvas, BlockPos middle, int radius) {
  int openings = 0;
  for (int z = -radius; z <= radius; ++z) {
    for (int x = -radius; x <= radius; ++x) {
      const BlockPos floor = middle + BlockPos{x, 0, z};
      if (!data::is_full_cube(canvas.get(floor)) || !data::is_full_cube(canvas.get(floor.above(dungeon_ceiling)))) {
        return false;
      }
      const bool in_wall = (std::abs(x) == radius) != (std::abs(z) == radius);
      openings += in_wall && canvas.is_air(floor.above()) && canvas.is_air(floor.above(2)) ? 1 : 0;
    }
  }
  return openings > 0 && openings <= most_openings;
}

}  // namespace

void paint_dungeon(Canvas& canvas, const Land& land) {
  Random random = random_for(key_for(land.seed(), "dungeons"), canvas.chunk().x, canvas.chunk().z);
  if (random.below(odds_against_dungeon) != 0) {
    return;
  }
  static const std::array rooms{draw_dungeon(least_dungeon_radius), draw_dungeon(least_dungeon_radius + 1)};
  const Blueprint& room = rooms[random.below(rooms.size())];
  const int radius = room.max().x;
  int lowest_ground = land.top();
  canvas.for_each_column([&](int x, int z) { lowest_ground = std::min(lowest_ground, land.height(x, z)); });
  BlockPos at = canvas.min() + BlockPos{random.between(radius, 15 - radius), 0, random.between(radius, 15 - radius)};
  for (at.y = lowest_ground - least_cover - dungeon_ceiling; at.y > cave_lava_level; --at.y) {
    if (suits_a_dungeon(canvas, at, radius)) {
      room.paint(canvas, land.seed(), {&room, at, horizontal_faces[random.below(4)], random.below(4)});
      return;
    }
  }
}

}  // namespace orrery::generation
