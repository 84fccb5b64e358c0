#include "worlds/data/loot.hpp"

#include <set>

#include "tests/worlds/data/odds.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::testing {
namespace {

using data::BrokenBy;
using data::LootContext;
using Counts = std::map<Item, int>;

constexpr LootContext by_hand{.cause = BrokenBy::player};
constexpr LootContext by_pickaxe{.cause = BrokenBy::player, .tool = items::iron_pickaxe};
constexpr LootContext by_silk_touch{.cause = BrokenBy::player, .tool = items::iron_pickaxe, .silk_touch = true};

Counts rolled(BlockState state, const LootContext& context, Random& random) {
  Counts counts;
  data::roll_loot(state, context, random, [&](const data::Drop& drop, int count) {
    EXPECT_LE(count, data::max_stack_size(drop.item));
    counts[drop.item] += count;
  });
  return counts;
}

Counts broken(std::string_view state, const LootContext& context) {
  Random random(1);
  return rolled(*data::parse_state(state), context, random);
}

TEST(Loot, FollowsTheStateTheToolAndTheCause) {
  EXPECT_EQ(broken("stone", by_pickaxe), (Counts{{items::cobblestone, 1}}));
  EXPECT_EQ(broken("stone", by_hand), Counts{});
  EXPECT_EQ(broken("stone", {}), (Counts{{items::cobblestone, 1}}));
  EXPECT_EQ(broken("stone", by_silk_touch), (Counts{{items::stone, 1}}));
  EXPECT_EQ(broken("glass", by_pickaxe), Counts{});
  EXPECT_EQ(broken("infested_stone", by_silk_touch), (Counts{{items::stone, 1}}));
  EXPECT_EQ(broken("oak_slab[type=double]", by_silk_touch), (Counts{{items::oak_slab, 2}}));
  EXPECT_EQ(broken("oak_door[half=upper]", by_hand), Counts{});
  EXPECT_EQ(broken("oak_leaves", {BrokenBy::player, items::shears}), (Counts{{items::oak_leaves, 1}}));
  EXPECT_EQ(broken("wheat[age=6]", by_hand), (Counts{{items::wheat_seeds, 1}}));
  EXPECT_EQ(broken("snow[layers=3]", {}), Counts{});
  EXPECT_EQ(broken("snow[layers=3]", {BrokenBy::entity}), (Counts{{items::snowball, 3}}));
  EXPECT_EQ(broken("gravel", {.fortune = 3}), (Counts{{items::flint, 1}}));
  EXPECT_EQ(broken("beacon", {.explosion_radius = 1000}), (Counts{{items::beacon, 1}}));
}

TEST(Loot, AnyFortuneGivesWholeStacksAndBoundedWork) {
  EXPECT_GT(broken("wheat[age=7]", {.fortune = INT_MAX}).at(items::wheat_seeds), 64);
  EXPECT_EQ(broken("diamond_ore", {.fortune = INT_MIN}), (Counts{{items::diamond, 1}}));
}

TEST(Loot, RollsHaveTheOddsThatTheRowsState) {
  constexpr int rolls = 4000;
  Random random(2);
  for (const auto* name : {"diamond_ore", "lapis_ore", "glowstone", "short_grass", "potatoes[age=7]", "gravel",
                           "gilded_blackstone", "campfire", "oak_leaves"}) {
    for (const LootContext& context : {LootContext{}, LootContext{.fortune = 2}, LootContext{.explosion_radius = 3}}) {
      const BlockState state = *data::parse_state(name);
      Loot seen;
      for (int roll = 0; roll < rolls; ++roll) {
        for (const auto& [item, count] : rolled(state, context, random)) {
          seen[data::name_of(item)][count] += 1.0 / rolls;
        }
      }
      EXPECT_TRUE(agree(seen, stated_loot(state, context), 0.03)) << name;
    }
  }
}

std::pair<int, int> experience_range(std::string_view text, const LootContext& context) {
  const BlockState state = *data::parse_state(text);
  Random random(3);
  std::set<int> seen;
  for (int roll = 0; roll < 3000; ++roll) {
    seen.insert(data::roll_experience(state, context, random));
  }
  return {*seen.begin(), *seen.rbegin()};
}

TEST(Loot, Experience) {
  EXPECT_EQ(experience_range("diamond_ore", by_pickaxe), std::pair(3, 7));
  EXPECT_EQ(experience_range("diamond_ore", by_hand), std::pair(0, 0));
  EXPECT_EQ(experience_range("diamond_ore", by_silk_touch), std::pair(0, 0));
  EXPECT_EQ(experience_range("iron_ore", by_pickaxe), std::pair(0, 0));
  EXPECT_EQ(experience_range("spawner", by_silk_touch), std::pair(15, 43));
  EXPECT_EQ(experience_range("sculk", by_hand), std::pair(1, 1));
  EXPECT_EQ(experience_range("creaking_heart[natural=true]", by_hand), std::pair(20, 24));
  EXPECT_EQ(experience_range("creaking_heart[natural=false]", by_hand), std::pair(0, 0));
}

}  // namespace
}  // namespace orrery::testing
