#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/generation/buildings/vaults.hpp"
#include "worlds/generation/structures/maze.hpp"

namespace orrery::generation {
namespace {

constexpr int stronghold_spacing = 16;
constexpr std::size_t stronghold_chambers = 28;
constexpr int flight_drop = 4;
/// Stairs come only this near the first room, which bounds the depth.
constexpr int deepest_flight = 3;

/// One frame in ten has its eye.
Ink frames_facing(const std::string& inward) {
  const std::string frame = "end_portal_frame[facing=" + inward;
  Ink ink(frame + ",eye=true]");
  ink.states.resize(10, Ink(frame + "]").states.front());
  return ink;
}

Legend stronghold_legend() {
  return {
      {'-', {"cave_air"}},
      {'#',
       {"stone_bricks stone_bricks stone_bricks stone_bricks stone_bricks stone_bricks mossy_stone_bricks "
        "mossy_stone_bricks mossy_stone_bricks cracked_stone_bricks cracked_stone_bricks"}},
      {'@', {"chiseled_stone_bricks"}},
      {'_', {"stone_brick_slab"}},
      {'^', {"stone_brick_stairs[facing=north]"}},
      {'v', {"stone_brick_stairs[facing=south]"}},
      {'I', {"iron_bars"}},
      {'D', {"oak_door[facing=south]"}},
      {'d', {"oak_door[facing=south,half=upper]"}},
      {'p', {"oak_planks"}},
      {'f', {"oak_fence"}},
      {'k', {"bookshelf"}},
      {'H', {"ladder[facing=north]"}},
      {'*', {"cobweb cave_air cave_air cave_air cave_air"}},
      {'t', {"wall_torch[facing=west]"}},
      {'l', {"lantern[hanging=true]"}},
      {'i', {"torch"}},
      {'~', {"water"}},
      {'!', {"lava"}},
      {'S', {"spawner", {Brood{entity_kinds::silverfish}}}},
      {'A', {"chest[facing=west]", {ChestLoot::stronghold_corridor}}},
      {'C', {"chest[facing=north]", {ChestLoot::stronghold_store}}},
      {'B', {"chest[facing=north]", {ChestLoot::stronghold_library}}},
      {'n', frames_facing("north")},
      {'s', frames_facing("south")},
      {'e', frames_facing("east")},
      {'w', frames_facing("west")},
  };
}

struct StrongholdParts {
  using enum Stroke::Copies;

  Legend legend = stronghold_legend();

  Blueprint hollowed(BlockPos min, BlockPos max, std::vector<Stroke> inside) const {
    inside.insert(inside.begin(), {{'#', min, max}, {'-', min + BlockPos{1, 1, 1}, max + BlockPos{-1, -1, -1}}});
    return {legend, inside};
  }
  Blueprint hall(std::vector<Stroke> inside) const { return hollowed({-5, 0, -5}, {5, 7, 5}, std::move(inside)); }
  Blueprint passage(std::vector<Stroke> inside) const {
    inside.insert(inside.begin(), {'-', {-1, 1, 5}, {1, 3, 11}});
    return hollowed({-2, 0, 5}, {2, 4, 11}, std::move(inside));
  }

  // clang-format off
  Blueprint junction = hollowed({-2, 0, -2}, {2, 4, 2}, {{'@', {0, 0, 0}}});
  Blueprint arm = hollowed({-2, 0, 2}, {2, 4, 5}, {{'-', {-1, 1, 2}, {1, 3, 5}}});
  std::array<Blueprint, 4> passages{
      passage({{'t', {1, 3, 8}}}),
      passage({{'#', {-1, 1, 8}, {1, 3, 8}}, {'D', {0, 1, 8}}, {'d', {0, 2, 8}}}),
      passage({{'I', {-1, 1, 8}, {1, 3, 8}}, {'-', {0, 1, 8}, {0, 2, 8}}}),
      passage({{'_', {1, 1, 7}, {1, 1, 9}}, {'@', {1, 1, 8}}, {'A', {1, 2, 8}}})};
  Blueprint flight{legend, {
      {'#', {-2, -4, 5}, {2, 4, 11}}, {'-', {-1, 1, 5}, {1, 3, 7}}, {'-', {-1, -1, 7}, {1, 2, 8}},
      {'-', {-1, -2, 9}, {1, 1, 9}}, {'-', {-1, -3, 10}, {1, 0, 10}}, {'-', {-1, -3, 11}, {1, -1, 11}},
      {'^', {-1, 0, 6}, {1, 0, 6}}, {'^', {-1, -1, 7}, {1, -1, 7}}, {'^', {-1, -2, 8}, {1, -2, 8}},
      {'^', {-1, -3, 9}, {1, -3, 9}}, {'t', {1, 1, 8}}}};
  // A fountain, a hall of pillars and a store with a loft.
  std::array<Blueprint, 3> halls{
      hall({{'#', {-2, 1, -2}, {2, 1, 2}}, {'~', {-1, 1, -1}, {1, 1, 1}}, {'@', {0, 1, 0}, {0, 3, 0}}, {'i', {0, 4, 0}},
            {'#', {4, 1, 4}, {4, 6, 4}, around}}),
      hall({{'#', {2, 1, 2}, {2, 6, 2}, around}, {'@', {2, 3, 2}, {2, 3, 2}, around},
            {'#', {-4, 6, 2}, {4, 6, 2}, around}, {'l', {0, 6, 0}}, {'*', {3, 6, 3}, {4, 6, 4}, around}}),
      hall({{'p', {-4, 4, -4}, {4, 4, 4}}, {'f', {-2, 5, 2}, {2, 5, 2}, around}, {'-', {-1, 4, -1}, {1, 4, 1}},
            {'H', {4, 1, 4}, {4, 4, 4}}, {'C', {-3, 5, 4}}, {'l', {0, 6, 0}}})};
  Blueprint prison = hall({
      {'#', {-4, 5, -4}, {4, 6, 4}}, {'I', {2, 1, -4}, {2, 4, 4}, mirrored}, {'#', {2, 1, 0}, {4, 4, 0}, mirrored},
      {'-', {2, 1, -2}, {2, 2, -2}, mirrored}, {'-', {2, 1, 2}, {2, 2, 2}}, {'*', {4, 1, 1}, {4, 4, 4}, mirrored},
      {'l', {0, 4, 0}}});
  Blueprint library = hollowed({-5, 0, -5}, {5, 10, 10}, {
      {'p', {-4, 0, -4}, {4, 0, 9}}, {'*', {-3, 4, -4}, {3, 4, 8}}, {'k', {4, 1, -4}, {4, 9, 9}, mirrored},
      {'p', {4, 1, -1}, {4, 9, -1}, mirrored}, {'p', {4, 1, 5}, {4, 9, 5}, mirrored},
      {'k', {1, 1, -1}, {2, 3, -1}, mirrored}, {'k', {1, 1, 2}, {2, 3, 2}, mirrored},
      {'k', {1, 1, 5}, {2, 3, 5}, mirrored}, {'p', {-4, 5, -4}, {4, 5, 9}}, {'f', {-2, 6, -2}, {2, 6, 7}},
      {'-', {-1, 5, -1}, {1, 6, 6}}, {'H', {3, 1, 9}, {3, 5, 9}}, {'l', {0, 9, 0}}, {'l', {0, 9, 5}},
      {'l', {0, 4, 8}}, {'l', {0, 4, -3}}, {'B', {0, 1, 9}}, {'B', {-2, 6, 9}}});
  Blueprint portal_room = hollowed({-5, 0, -5}, {5, 8, 10}, {
      {'#', {3, 1, -4}, {4, 1, -1}, mirrored}, {'!', {4, 1, -4}, {4, 1, -2}, mirrored},
      {'@', {4, 1, 2}, {4, 7, 2}, mirrored}, {'@', {4, 1, 8}, {4, 7, 8}, mirrored},
      {'I', {4, 3, 3}, {4, 6, 7}, mirrored}, {'#', {-2, 1, 3}, {2, 2, 7}}, {'-', {-1, 2, 4}, {1, 2, 6}},
      {'!', {-1, 1, 4}, {1, 1, 6}}, {'#', {-1, 1, 0}, {1, 1, 2}}, {'#', {-1, 2, 1}, {1, 3, 2}},
      {'v', {-1, 1, -1}, {1, 1, -1}}, {'v', {-1, 2, 0}, {1, 2, 0}}, {'v', {-1, 3, 1}, {1, 3, 1}}, {'S', {0, 3, 1}},
      {'s', {-1, 3, 3}, {1, 3, 3}}, {'n', {-1, 3, 7}, {1, 3, 7}}, {'e', {-2, 3, 4}, {-2, 3, 6}},
      {'w', {2, 3, 4}, {2, 3, 6}}, {'l', {0, 7, 8}}});
  // clang-format on
};

}  // namespace

std::vector<Piece> plan_stronghold(std::int64_t seed, BlockPos middle) {
  static const StrongholdParts parts;
  Random random = random_for(key_for(seed, "stronghold rooms"), middle.x, middle.z);
  std::vector<Chamber> chambers = grow_maze(random, stronghold_chambers);
  // The deepest chamber is a dead end.
  Chamber& deepest = *std::ranges::max_element(chambers, {}, &Chamber::depth);
  const std::array ends{&parts.library, &parts.prison, &parts.halls[2], &parts.library, &parts.halls[1], &parts.prison};
  std::size_t next_end = 0;
  for (Chamber& chamber : chambers) {
    if (&chamber == &deepest) {
      chamber.room = &parts.portal_room;
    } else if (chamber.dead_end && next_end < ends.size()) {
      chamber.room = ends[next_end++];
    } else if (chamber.depth == 0 || random.below(3) == 0) {
      chamber.room = &parts.halls[chamber.depth == 0 ? 0 : random.below(parts.halls.size())];
    } else {
      chamber.room = &parts.junction;
      chamber.arm = &parts.arm;
    }
    chamber.drop = chamber.depth <= deepest_flight && random.below(3) == 0 ? flight_drop : 0;
    chamber.way_in = chamber.drop > 0 ? &parts.flight : &parts.passages[random.below(parts.passages.size())];
  }
  std::vector<Piece> pieces = lay_maze(chambers, middle, stronghold_spacing);
  // A library that faces the portal room overlaps it, and must not take its frames.
  std::swap(pieces[static_cast<std::size_t>(&deepest - chambers.data())], pieces[chambers.size() - 1]);
  return pieces;
}

}  // namespace orrery::generation
