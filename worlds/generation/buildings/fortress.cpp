#include <array>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/generation/buildings/vaults.hpp"
#include "worlds/generation/structures/maze.hpp"

namespace orrery::generation {
namespace {

constexpr int fortress_spacing = 20;
constexpr std::size_t fortress_chambers = 26;

Legend fortress_legend() {
  return {
      {'-', {"cave_air"}},
      {'#', {"nether_bricks"}},
      {'|', {"nether_bricks", Ink::Use::footing}},
      {'f', {"nether_brick_fence"}},
      {'v', {"nether_brick_stairs[facing=south]"}},
      {'s', {"soul_sand"}},
      {'w', {"nether_wart[age=3] nether_wart[age=2] nether_wart[age=1]"}},
      {'!', {"lava"}},
      {'S', {"spawner", {Brood{entity_kinds::blaze}}}},
      {'C', {"chest[facing=west]", {ChestLoot::fortress}}},
  };
}

struct FortressParts {
  using enum Stroke::Copies;

  Legend legend = fortress_legend();

  /// A floor of 11 x 11 on a pier.
  Blueprint platform(std::vector<Stroke> above) const {
    above.insert(above.begin(), {{'#', {-5, -1, -5}, {5, 0, 5}},
                                 {'#', {-4, -2, -4}, {4, -2, 4}},
                                 {'|', {-3, -3, -3}, {3, -3, 3}},
                                 {'-', {-5, 1, -5}, {5, 7, 5}}});
    return {legend, above};
  }
  Blueprint keep(std::vector<Stroke> inside) const {
    inside.insert(inside.begin(), {{'#', {-5, 1, -5}, {5, 7, 5}},
                                   {'-', {-4, 1, -4}, {4, 6, 4}},
                                   {'f', {3, 3, 5}, {3, 5, 5}, around},
                                   {'f', {-3, 3, 5}, {-3, 5, 5}, around},
                                   {'f', {-4, 8, 5}, {4, 8, 5}, around},
                                   {'#', {5, 8, 5}, {5, 9, 5}, around},
                                   {'#', {0, 8, 5}, {0, 8, 5}, around}});
    return platform(std::move(inside));
  }

  /// The parts that come both open and roofed.
  struct Ways {
    Blueprint junction;
    Blueprint arm;
    Blueprint span;
    Blueprint hall;
  };

  // clang-format off
  Ways bridges{
      {legend, {{'#', {-2, -2, -2}, {2, 1, 2}}, {'|', {-2, -3, -2}, {2, -3, 2}}, {'-', {-2, 2, -2}, {2, 5, 2}},
                {'-', {-1, 1, -1}, {1, 1, 1}}}},
      {legend, {{'#', {-2, -2, 2}, {2, 1, 5}}, {'#', {-2, -4, 3}, {2, -3, 3}}, {'#', {-2, -3, 4}, {2, -3, 4}},
                {'-', {-2, 2, 2}, {2, 5, 5}}, {'-', {-1, 1, 2}, {1, 1, 5}}}},
      {legend, {{'#', {-2, -1, 5}, {2, 1, 15}}, {'-', {-2, 2, 6}, {2, 5, 14}}, {'-', {-1, 1, 5}, {1, 3, 15}},
                {'f', {2, 2, 10}, {2, 3, 10}, mirrored}, {'#', {-2, 4, 10}, {2, 4, 10}}}},
      platform({{'#', {-5, 1, 5}, {5, 1, 5}, around}, {'#', {5, 2, 5}, {5, 4, 5}, around},
                {'f', {5, 5, 5}, {5, 5, 5}, around}})};
  std::vector<Stroke> gallery{
      {'#', {-2, -1, 5}, {2, 4, 15}}, {'-', {-1, 1, 5}, {1, 3, 15}}, {'f', {2, 2, 7}, {2, 3, 8}, mirrored},
      {'f', {2, 2, 12}, {2, 3, 13}, mirrored}};
  Ways corridors{
      {legend, {{'#', {-2, -2, -2}, {2, 4, 2}}, {'|', {-2, -3, -2}, {2, -3, 2}}, {'-', {-1, 1, -1}, {1, 3, 1}}}},
      {legend, {{'#', {-2, -2, 2}, {2, 4, 5}}, {'-', {-1, 1, 2}, {1, 3, 5}}}},
      {legend, gallery},
      keep({{'#', {-1, 1, -1}, {1, 1, 1}}, {'!', {0, 1, 0}}})};
  Blueprint treasury{legend, {gallery[0], gallery[1], {'C', {1, 1, 10}}}};
  Blueprint blaze_throne = platform({
      {'#', {-5, 1, 5}, {5, 1, 5}, around}, {'#', {-5, 1, 0}, {5, 3, 7}}, {'-', {-5, 4, 6}, {5, 7, 7}},
      {'v', {-2, 1, -2}, {2, 1, -2}}, {'#', {-2, 1, -1}, {2, 1, -1}}, {'v', {-2, 2, -1}, {2, 2, -1}},
      {'v', {-2, 3, 0}, {2, 3, 0}}, {'f', {5, 4, 0}, {5, 4, 7}, mirrored}, {'f', {-5, 4, 7}, {5, 4, 7}},
      {'f', {-1, 5, 7}, {1, 6, 7}}, {'S', {0, 4, 4}}});
  Blueprint wart_garden = keep({
      {'s', {2, 0, -3}, {4, 0, 3}, mirrored}, {'w', {2, 1, -3}, {4, 1, 3}, mirrored}, {'C', {1, 1, 4}}});
  // clang-format on
};

}  // namespace

std::vector<Piece> plan_fortress(std::int64_t seed, BlockPos middle) {
  static const FortressParts parts;
  Random random = random_for(key_for(seed, "fortress rooms"), middle.x, middle.z);
  std::vector<Chamber> chambers = grow_maze(random, fortress_chambers);
  const std::array ends{&parts.blaze_throne, &parts.wart_garden, &parts.blaze_throne, &parts.wart_garden};
  std::size_t next_end = 0;
  // Bridges lead out from the middle, and a wing that has gone under a roof stays there.
  std::vector<bool> roofed;
  roofed.reserve(chambers.size());
  for (Chamber& chamber : chambers) {
    const bool was_roofed = chamber.depth > 0 && roofed[chamber.parent];
    roofed.push_back(was_roofed || (chamber.depth > 1 && random.below(3) == 0));
    const FortressParts::Ways& ways = roofed.back() ? parts.corridors : parts.bridges;
    if (chamber.dead_end && next_end < ends.size()) {
      chamber.room = ends[next_end++];
    } else if (chamber.depth == 0 || roofed.back() != was_roofed || random.below(6) == 0) {
      chamber.room = &ways.hall;
    } else {
      chamber.room = &ways.junction;
      chamber.arm = &ways.arm;
    }
    chamber.way_in = &parts.bridges.span;
    if (was_roofed) {
      chamber.way_in = random.below(3) == 0 ? &parts.treasury : &parts.corridors.span;
    }
  }
  return lay_maze(chambers, middle, fortress_spacing);
}

}  // namespace orrery::generation
