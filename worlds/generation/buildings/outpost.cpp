#include <array>
#include <cstdlib>

#include "worlds/data/entity_names.hpp"
#include "worlds/generation/overworld/relief.hpp"
#include "worlds/generation/structures/settlement.hpp"

namespace orrery::generation {
namespace {

Legend outpost_legend() {
  return {
      {'-', {"air"}},
      {'c', {"cobblestone cobblestone mossy_cobblestone"}},
      {'w', {"birch_planks"}},
      {'p', {"dark_oak_planks"}},
      {'_', {"dark_oak_slab"}},
      {'^', {"dark_oak_stairs[facing=north,half=top]"}},
      {'L', {"dark_oak_log"}},
      {'=', {"dark_oak_log[axis=x]"}},
      {'f', {"dark_oak_fence"}},
      {'#', {"ladder[facing=north]"}},
      {'l', {"lantern[hanging=true]"}},
      {'W', {"white_wool"}},
      {'h', {"hay_block"}},
      {'u', {"carved_pumpkin"}},
      {'a', {"crafting_table"}},
      {'b', {"white_wall_banner[facing=south]", {OminousBanner{}}}},
      {'C', {"chest[facing=north]", {ChestLoot::outpost}}},
      {'P', {"air", {Resident{entity_kinds::pillager}}}},
      {'G', {"air", {Resident{entity_kinds::iron_golem}}}},
  };
}

struct Camp {
  Blueprint tower;
  std::array<Blueprint, 4> outworks;
};

Camp draw_camp() {
  using enum Stroke::Copies;
  const Legend legend = outpost_legend();
  // clang-format off
  return {
      {legend, {
          {'w', {-4, 0, -4}, {4, 14, 4}}, {'c', {-4, 0, -4}, {4, 3, 4}}, {'-', {-3, 1, -3}, {3, 13, 3}},
          {'p', {-4, 5, -4}, {4, 5, 4}}, {'p', {-4, 10, -4}, {4, 10, 4}},
          {'f', {-2, 7, 4}, {-1, 8, 4}, around}, {'f', {1, 7, 4}, {2, 8, 4}, around},
          {'^', {-4, 13, 5}, {4, 13, 5}, around}, {'p', {-6, 14, -6}, {6, 14, 6}},
          {'c', {-6, 15, 6}, {6, 15, 6}, around}, {'f', {-2, 15, 6}, {2, 15, 6}, around},
          {'L', {4, 0, 4}, {4, 18, 4}, around}, {'f', {6, 16, 6}, {6, 18, 6}, around},
          {'_', {-7, 19, -7}, {7, 19, 7}}, {'p', {-6, 19, -6}, {6, 19, 6}}, {'_', {-5, 20, -5}, {5, 20, 5}},
          {'p', {-3, 20, -3}, {3, 20, 3}}, {'_', {-2, 21, -2}, {2, 21, 2}},
          {'L', {0, 1, 3}, {0, 14, 3}}, {'#', {0, 1, 2}, {0, 14, 2}}, {'-', {-1, 1, -4}, {1, 3, -4}},
          {'b', {4, 14, 7}, {4, 14, 7}, around}, {'b', {-4, 14, 7}, {-4, 14, 7}, around},
          {'l', {0, 4, 0}}, {'l', {0, 9, 0}}, {'l', {0, 18, 0}}, {'a', {3, 6, 3}}, {'h', {-3, 1, 3}},
          {'C', {3, 15, 4}}, {'P', {3, 15, -5}, {3, 15, -5}, mirrored}, {'P', {2, 1, -6}, {2, 1, -6}, mirrored},
          {'P', {0, 1, 0}},
      }},
      {{
          // A tent, a cage, a pile of logs and two dummies.
          {legend, {{'W', {2, 1, -2}, {2, 1, 2}, mirrored}, {'W', {1, 2, -2}, {1, 2, 2}, mirrored},
                    {'W', {0, 3, -2}, {0, 3, 2}}, {'c', {-2, 0, -2}, {2, 0, 2}}, {'a', {1, 1, 2}}, {'P', {0, 1, 0}}}},
          {legend, {{'c', {-2, 0, -2}, {2, 0, 2}}, {'f', {-1, 1, 2}, {1, 3, 2}, around},
                    {'L', {2, 1, 2}, {2, 3, 2}, around}, {'_', {-2, 4, -2}, {2, 4, 2}}, {'G', {0, 1, 0}}}},
          {legend, {{'c', {-2, 0, -1}, {2, 0, 1}}, {'=', {-2, 1, -1}, {2, 1, 1}}, {'=', {-2, 2, 0}, {1, 2, 0}}}},
          {legend, {{'f', {2, 1, 0}, {2, 1, 0}, mirrored}, {'f', {1, 2, 0}, {3, 2, 0}, mirrored},
                    {'h', {2, 2, 0}, {2, 2, 0}, mirrored}, {'u', {2, 3, 0}, {2, 3, 0}, mirrored}}},
      }}};
  // clang-format on
}

}  // namespace

Settlement plan_outpost(std::int64_t seed, const Structure& site) {
  static const Camp camp = draw_camp();
  const Relief relief(seed);
  Random random = random_for(key_for(seed, "camps"), site.at.x, site.at.z);
  Face side = horizontal_faces[random.below(4)];
  Settlement plan{.pieces = {{&camp.tower, site.at, side}}};
  for (const Blueprint& outwork : camp.outworks) {
    side = clockwise(side);
    BlockPos at = site.at.beside(side, random.between(15, 19));
    at = at.beside(clockwise(side), random.between(-7, 7));
    at.y = static_cast<int>(relief.at(at.x, at.z).height);
    if (at.y > sea_level && random.below(5) > 0) {
      plan.pieces.push_back({&outwork, at, side});
    }
  }
  return plan;
}

}  // namespace orrery::generation
