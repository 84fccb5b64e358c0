#include "worlds/generation/structures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/generation/landscape.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/generation/contents/chest_loot.hpp"
#include "worlds/generation/contents/new_chunk.hpp"
#include "worlds/generation/structures/sites.hpp"

namespace orrery::testing {
namespace {

/// The structure of a kind that is nearest to the origin, and all that a player can walk to in it.
class Survey {
 public:
  Survey(StructureKind kind, std::int64_t seed, std::optional<VillageStyle> style = std::nullopt)
      : land(kind == StructureKind::fortress ? "nether" : "terrain", seed),
        site(nearest_structure(land.info, kind, {}, style).value()) {
    const int reach = generation::reach_of(kind);
    for (int x = (site.at.x - reach) >> 4; x <= (site.at.x + reach) >> 4; ++x) {
      for (int z = (site.at.z - reach) >> 4; z <= (site.at.z + reach) >> 4; ++z) {
        for (const generation::Fixture& fixture : land.draft({x, z})->fixtures) {
          if (is_inside_structure(land.info, kind, fixture.at)) {
            fixtures.push_back(fixture);
          }
        }
      }
    }
    walk_from(site.at + BlockPos{3, 1, 2});
  }

  template <class Filling>
  std::vector<BlockPos> places_of(std::optional<EntityKind> kind = std::nullopt) const {
    std::vector<BlockPos> places;
    for (const auto& [at, filling] : fixtures) {
      const auto* found = std::get_if<Filling>(&filling);
      if constexpr (requires { found->kind; }) {
        found = found != nullptr && found->kind == kind ? found : nullptr;
      }
      if (found != nullptr) {
        places.push_back(at);
      }
    }
    return places;
  }

  void expect_within_reach(const std::vector<BlockPos>& places) const {
    for (const BlockPos at : places) {
      EXPECT_TRUE(touched.contains(at)) << at.x << " " << at.y << " " << at.z << " in seed " << land.info.seed;
    }
  }

  /// How many such blocks lie beside or under the places that can be walked to.
  int count(Block block) {
    return static_cast<int>(std::ranges::count_if(touched, [&](BlockPos at) { return land.block(at) == block; }));
  }

  Landscape land;
  Structure site;
  std::vector<generation::Fixture> fixtures;
  std::set<BlockPos> touched;

 private:
  bool is_passable(BlockPos at) {
    const BlockState state = land.state(at);
    return (!data::has_collision(state) && !data::has_fluid(state)) || data::has(state, Property::hinge) ||
           data::block_of(state) == blocks::ladder;
  }

  bool has_footing(BlockPos at) {
    const BlockState below = land.state(at.below());
    return land.block(at) == blocks::ladder || (data::has_collision(below) && !data::has(below, Property::north));
  }

  /// One block up or down at a time, through doors and up ladders.
  void walk_from(BlockPos start) {
    std::set<BlockPos> reached{start};
    for (std::vector<BlockPos> open{start}; !open.empty();) {
      const BlockPos at = open.back();
      open.pop_back();
      const auto enter = [&](BlockPos next, BlockPos headroom) {
        touched.insert(next);
        const BlockPos away{next.x - site.at.x, 0, next.z - site.at.z};
        if (std::max(std::abs(away.x), std::abs(away.z)) <= generation::reach_of(site.kind) && is_passable(next) &&
            has_footing(next) && is_passable(next.above()) && is_passable(headroom) && is_built(next) &&
            reached.insert(next).second) {
          open.push_back(next);
        }
      };
      enter(at.above(), at);
      for (const Face side : horizontal_faces) {
        enter(at.beside(side), at);
        enter(at.beside(side).above(), at.above(2));
        enter(at.beside(side).below(), at.beside(side).above());
      }
    }
  }

  /// A village is walked by its streets, and by the strip of land beside them.
  bool is_built(BlockPos at) {
    if (site.kind != StructureKind::village) {
      return site.kind == StructureKind::outpost || land.state(at) != BlockState::air;
    }
    const Block floor = land.block(at.below());
    const auto is_street = [&](Face side) {
      return std::ranges::any_of(std::array{0, 1, 2}, [&](int down) {
        const Block block = land.block(at.beside(side).below(down));
        return block == blocks::dirt_path || block == blocks::smooth_sandstone;
      });
    };
    return (floor != blocks::grass_block && floor != blocks::sand) || std::ranges::any_of(horizontal_faces, is_street);
  }
};

using generation::Brood;
using generation::ChestLoot;
using generation::Resident;

TEST(Structures, VillagersAndChestsCanBeWalkedToInEachStyleAndEveryJobIsOnOffer) {
  std::set<Block> seen;
  for (int style = 0; style <= static_cast<int>(VillageStyle::snowy); ++style) {
    Survey village(StructureKind::village, 1 + style, static_cast<VillageStyle>(style));
    const auto villagers = village.places_of<Resident>(entity_kinds::villager);
    EXPECT_GE(villagers.size(), 6U);
    EXPECT_EQ(village.places_of<Resident>(entity_kinds::iron_golem).size(), 1U);
    village.expect_within_reach(villagers);
    village.expect_within_reach(village.places_of<ChestLoot>());
    for (const BlockPos at : village.touched) {
      seen.insert(village.land.block(at));
    }
  }
  using namespace blocks;
  for (const Block block : {bell, composter, lectern, smoker, cartography_table, brewing_stand, barrel, fletching_table,
                            blast_furnace, cauldron, stonecutter, loom, smithing_table, grindstone, white_bed, wheat}) {
    EXPECT_TRUE(seen.contains(block)) << data::name_of(block);
  }
}

TEST(Structures, AnOutpostsChestIsUpItsTower) {
  Survey outpost(StructureKind::outpost, 2);
  const auto chests = outpost.places_of<ChestLoot>();
  ASSERT_EQ(chests.size(), 1U);
  EXPECT_GT(chests[0].y, outpost.site.at.y + 10);
  outpost.expect_within_reach(chests);
  EXPECT_GE(outpost.places_of<Resident>(entity_kinds::pillager).size(), 5U);
}

TEST(Structures, AStrongholdsPortalAndChestsCanBeWalkedTo) {
  for (const std::int64_t seed : {1, 2}) {
    Survey stronghold(StructureKind::stronghold, seed);
    EXPECT_EQ(stronghold.count(blocks::end_portal_frame), 12);
    EXPECT_GT(stronghold.count(blocks::bookshelf), 50);
    EXPECT_EQ(stronghold.places_of<Brood>(entity_kinds::silverfish).size(), 1U);
    stronghold.expect_within_reach(stronghold.places_of<ChestLoot>());
  }
}

TEST(Structures, AFortressesBlazesAndWartCanBeWalkedTo) {
  for (const std::int64_t seed : {1, 2}) {
    Survey fortress(StructureKind::fortress, seed);
    const auto spawners = fortress.places_of<Brood>(entity_kinds::blaze);
    EXPECT_EQ(spawners.size(), 2U);
    fortress.expect_within_reach(spawners);
    fortress.expect_within_reach(fortress.places_of<ChestLoot>());
    EXPECT_GT(fortress.count(blocks::nether_wart), 20);
  }
}

TEST(Structures, DungeonsComeWithASpawnerAndLootAndTheSameEachTime) {
  Landscape land("terrain", 1);
  ChunkPos at{0, 0};
  while (land.draft(at)->fixtures.empty() || !std::holds_alternative<Brood>(land.draft(at)->fixtures[0].filling)) {
    ASSERT_LT(++at.x, 300);
  }
  const ChunkContents contents = new_chunk(land.info, at).contents;
  EXPECT_EQ(contents.block_entities.size(), land.draft(at)->fixtures.size());
  for (const auto& [place, row] : contents.block_entities) {
    const bool stocked = std::ranges::any_of(row.stacks, [](const ItemStack& stack) { return !stack.empty(); });
    EXPECT_TRUE(land.block(place) == blocks::spawner ? row.data != nullptr : stocked);
  }
  EXPECT_TRUE(contents.block_entities == new_chunk(land.info, at).contents.block_entities);
}

TEST(Structures, LootHasTheGamesOdds) {
  std::map<Item, int> chests_with;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    for (int table = 0; table <= static_cast<int>(ChestLoot::stronghold_library); ++table) {
      std::vector<ItemStack> slots(27);
      generation::stock_chest(slots, static_cast<ChestLoot>(table), random);
      std::set<Item> found;
      for (const ItemStack& stack : slots) {
        EXPECT_EQ(stack.item == items::enchanted_book, stack.components != nullptr);
        found.insert(stack.item);
      }
      for (const Item item : found) {
        ++chests_with[item];
      }
    }
  }
  // Each of these is in one table only.
  EXPECT_NEAR(chests_with[items::bone], 400 * 0.578, 30);
  EXPECT_NEAR(chests_with[items::crossbow], 400 * 0.5, 30);
  EXPECT_NEAR(chests_with[items::nether_wart], 400 * 0.18, 25);
}

TEST(Structures, StrongholdsLieInRingsAndEachKindOnlyInItsOwnWorld) {
  const WorldInfo world{.generator = "terrain", .seed = 9};
  std::set<BlockPos> inner;
  for (const ChunkPos step : neighbours_of({})) {
    const BlockPos at = nearest_structure(world, StructureKind::stronghold, {step.x * 1400, 0, step.z * 1400})->at;
    EXPECT_NEAR(std::hypot(at.x, at.z), 2048, 660);
    EXPECT_TRUE(is_inside_structure(world, StructureKind::stronghold, at));
    EXPECT_FALSE(is_inside_structure(world, StructureKind::stronghold, at.above(70)));
    inner.insert(at);
  }
  EXPECT_EQ(inner.size(), 3U);
  const BlockPos corner{-world_radius_blocks, 0, world_radius_blocks - 1};
  EXPECT_TRUE(nearest_structure(world, StructureKind::stronghold, corner));
  EXPECT_TRUE(within_world_limits(nearest_structure(world, StructureKind::village, corner).value().at.center()));
  EXPECT_FALSE(nearest_structure(world, StructureKind::fortress, {}));
  EXPECT_FALSE(nearest_structure({.generator = "flat"}, StructureKind::village, {}));
}

TEST(Structures, ABiomeIsWhereTheSearchSays) {
  for (const auto& [generator, biome] : {std::pair("terrain", biomes::desert), std::pair("terrain", biomes::lush_caves),
                                         std::pair("nether", biomes::warped_forest)}) {
    Landscape land(generator, 4);
    const BlockPos at = nearest_biome(land.info, biome, {}).value();
    EXPECT_EQ(land.draft(at.chunk())->column.biome(at), biome);
    EXPECT_FALSE(nearest_biome(land.info, biomes::the_end, {}));
  }
}

}  // namespace
}  // namespace orrery::testing
