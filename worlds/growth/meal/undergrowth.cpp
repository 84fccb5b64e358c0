#include <algorithm>
#include <cstdlib>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/growth/meal/meal.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

// Bone meal on the ground, which brings up plants around.

constexpr int meadow_tries = 128;
/// After each so many tries, the walk from the middle is one step longer.
constexpr int tries_per_step = 16;

/// Where a random walk ends. None if it comes to a place that does not suit.
std::optional<BlockPos> wander(BlockPos at, int tried, Random& random, const auto& suits) {
  for (int step = 0; step < tried / tries_per_step; ++step) {
    const int slope = random.between(-1, 1);
    at = at + BlockPos{random.between(-1, 1), slope * random.below(3) / 2, random.between(-1, 1)};
    if (!suits(at)) {
      return std::nullopt;
    }
  }
  return at;
}

std::span<const Weighted> flowers_of(Biome biome) {
  using namespace blocks;
  static constexpr Weighted usual[]{{poppy, 2}, {dandelion}};
  static constexpr Weighted plains[]{{dandelion, 8},   {poppy, 4},      {azure_bluet, 4},
                                     {oxeye_daisy, 4}, {cornflower, 4}, {red_tulip},
                                     {orange_tulip},   {white_tulip},   {pink_tulip}};
  static constexpr Weighted forest[]{{dandelion},         {poppy},       {allium},     {azure_bluet}, {red_tulip},
                                     {orange_tulip},      {white_tulip}, {pink_tulip}, {oxeye_daisy}, {cornflower},
                                     {lily_of_the_valley}};
  static constexpr Weighted meadow[]{{allium}, {poppy}, {azure_bluet}, {dandelion}, {cornflower}, {oxeye_daisy}};
  static constexpr Weighted swamp[]{{blue_orchid}};
  static constexpr Weighted cherry[]{{pink_petals}};
  static constexpr Weighted pale[]{{closed_eyeblossom}};
  static constexpr std::pair<Biome, std::span<const Weighted>> special[]{
      {biomes::plains, plains},        {biomes::sunflower_plains, plains},
      {biomes::flower_forest, forest}, {biomes::meadow, meadow},
      {biomes::swamp, swamp},          {biomes::cherry_grove, cherry},
      {biomes::pale_garden, pale}};
  for (const auto& [where, flowers] : special) {
    if (where == biome) {
      return flowers;
    }
  }
  return usual;
}

bool feed_grass_block(Tx& tx, PlacedBlock grass, Random& random) {
  if (!is_empty_at(tx, grass.at.above())) {
    return false;
  }
  const auto suits = [&](BlockPos at) {
    return is(state_at(tx, at.below()), blocks::grass_block) && !data::is_full_cube(state_at(tx, at));
  };
  for (int tried = 0; tried < meadow_tries; ++tried) {
    const auto at = wander(grass.at.above(), tried, random, suits);
    if (at && is(state_at(tx, *at), blocks::short_grass) && one_in(random, 10)) {
      plant_over(tx, {*at, data::default_state(blocks::tall_grass)});
    } else if (at) {
      sprout(tx, {*at, one_in(random, 8) ? draw_plant(flowers_of(biome_at(tx, *at)), random)
                                         : data::default_state(blocks::short_grass)});
    }
  }
  return true;
}

template <TagName Name>
BlockState any_of_tag(Random& random) {
  static const data::Tag tag = block_tag(Name.letters);
  return data::default_state(Block{tag.members[random.below(static_cast<int>(tag.members.size()))]});
}

BlockState draw_sea_plant(const View& view, BlockPos at, Random& random) {
  const bool coral = biome_at(view, at) == biomes::warm_ocean && one_in(random, 4);
  return coral ? data::with_facing(any_of_tag<"underwater_bonemeals">(random), any_side(random))
               : data::default_state(blocks::seagrass);
}

/// The floor within five blocks of that height: the first block under air.
std::optional<PlacedBlock> floor_near(const View& view, BlockPos at) {
  constexpr int reach = 5;
  for (int step = 0; step < reach && is_empty_at(view, at); ++step) {
    at = at.below();
  }
  for (int step = 0; step < reach && !is_empty_at(view, at); ++step) {
    at = at.above();
  }
  return is_empty_at(view, at) ? std::optional{placed_at(view, at.below())} : std::nullopt;
}

bool feed_moss(Tx& tx, PlacedBlock moss, Random& random) {
  static constexpr Weighted lush[]{{blocks::short_grass, 50},
                                   {blocks::moss_carpet, 25},
                                   {blocks::tall_grass, 10},
                                   {blocks::azalea, 7},
                                   {blocks::flowering_azalea, 4}};
  static constexpr Weighted pale[]{{blocks::short_grass, 25}, {blocks::pale_moss_carpet, 25}, {blocks::tall_grass, 10}};
  if (!is_empty_at(tx, moss.at.above())) {
    return false;
  }
  const auto plants = is(moss.state, blocks::moss_block) ? std::span<const Weighted>(lush) : pale;
  const int reach_x = random.between(2, 3);
  const int reach_z = random.between(2, 3);
  for (int x = -reach_x; x <= reach_x; ++x) {
    for (int z = -reach_z; z <= reach_z; ++z) {
      const int edges = (std::abs(x) == reach_x ? 1 : 0) + (std::abs(z) == reach_z ? 1 : 0);
      const bool covered = edges == 0 || (edges == 1 && !one_in(random, 4));
      const auto floor = covered ? floor_near(tx, moss.at + BlockPos{x, 1, z}) : std::nullopt;
      if (floor && is_in<"moss_replaceable">(floor->state) && data::is_sturdy(floor->state, Face::up)) {
        change_block(tx, floor->at, moss.state, changes::quiet);
        if (random.below(5) < 3) {
          sprout(tx, {floor->at.above(), draw_plant(plants, random)});
        }
      }
    }
  }
  return true;
}

void strew(Tx& tx, BlockPos middle, std::span<const Weighted> plants, Random& random) {
  constexpr int tries = 9;
  const auto offset = [&random] {
    const int ahead = random.below(3);
    return ahead - random.below(3);
  };
  for (int tried = 0; tried < tries; ++tried) {
    sprout(tx, {middle + BlockPos{offset(), 0, offset()}, draw_plant(plants, random)});
  }
}

bool feed_nylium(Tx& tx, PlacedBlock nylium, Random& random) {
  static constexpr Weighted crimson[]{
      {blocks::crimson_roots, 87}, {blocks::crimson_fungus, 11}, {blocks::warped_fungus}};
  static constexpr Weighted warped[]{
      {blocks::warped_roots, 85}, {blocks::warped_fungus, 13}, {blocks::crimson_roots}, {blocks::crimson_fungus}};
  const BlockPos middle = nylium.at.above();
  if (!is_empty_at(tx, middle)) {
    return false;
  }
  if (is(nylium.state, blocks::crimson_nylium)) {
    strew(tx, middle, crimson, random);
    return true;
  }
  strew(tx, middle, warped, random);
  strew(tx, middle, std::array{Weighted{blocks::nether_sprouts}}, random);
  if (one_in(random, 8)) {
    strew(tx, middle, std::array{Weighted{blocks::twisting_vines}}, random);
  }
  return true;
}

bool feed_netherrack(Tx& tx, PlacedBlock rack, Random& random) {
  std::vector<Weighted> kinds;
  for (int place = 0; place < 3 * 3 * 3; ++place) {
    const BlockState near = state_at(tx, rack.at + BlockPos{place % 3 - 1, place / 9 - 1, place / 3 % 3 - 1});
    if (is_in<"nylium">(near) && std::ranges::find(kinds, data::block_of(near), &Weighted::block) == kinds.end()) {
      kinds.push_back({data::block_of(near)});
    }
  }
  return !kinds.empty() && data::light_opacity(state_at(tx, rack.at.above())) == 0 &&
         change_block(tx, rack.at, draw_plant(kinds, random));
}

}  // namespace

bool feed_seabed(Tx& tx, BlockPos middle, Random& random) {
  if (!is_still_water(state_at(tx, middle))) {
    return false;
  }
  const auto suits = [&](BlockPos at) { return is_in_world(tx, at) && !data::is_full_cube(state_at(tx, at)); };
  for (int tried = 0; tried < meadow_tries; ++tried) {
    const auto at = wander(middle, tried, random, suits);
    if (at && is_still_water(state_at(tx, *at))) {
      plant_over(tx, {*at, draw_sea_plant(tx, *at, random)});
    } else if (at && is(state_at(tx, *at), blocks::seagrass) && one_in(random, 10)) {
      plant_over(tx, {*at, data::default_state(blocks::tall_seagrass)});
    }
  }
  return true;
}

void add_undergrowth(Behaviours& behaviours) {
  behaviours.blocks("grass_block", {.fertilize = feed_grass_block});
  behaviours.blocks("#moss_blocks", {.fertilize = feed_moss});
  behaviours.blocks("#nylium", {.fertilize = feed_nylium});
  behaviours.blocks("netherrack", {.fertilize = feed_netherrack});
}

}  // namespace orrery
