#include "tests/worlds/mobs/arena.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery::testing {
namespace {

TEST_F(Arena, ThreeSkullsOnSoulSandMakeAWitherThatBurstsShootsAndLeavesAStar) {
  set_mode(GameMode::creative);
  set_block({0, ground, 3}, "soul_soil");
  fill({-1, ground + 1, 3}, {1, ground + 1, 3}, "soul_sand");
  hold(items::wither_skeleton_skull);
  for (const int x : {-1, 0, 1}) {
    EXPECT_TRUE(all(entity_kinds::wither).empty());
    perform(use_on({x, ground + 1, 3}));
  }
  ASSERT_EQ(all(entity_kinds::wither).size(), 1U);
  const EntityId wither = all(entity_kinds::wither).front();
  EXPECT_EQ(block({1, ground + 1, 3}), "air");
  punch(wither);
  EXPECT_GE(health(wither), 100);
  EXPECT_EQ(view().rows<LocalBar>().size(), 1U);
  ASSERT_TRUE(soon([&] { return !has<Forming>(wither); }, 220));
  EXPECT_EQ(health(wither), 300);
  EXPECT_EQ(block({0, ground - 1, 3}), "air");

  const EntityId golem = summon(entity_kinds::iron_golem, 12, 3);
  edit([&](Tx& tx) { tx.set(golem, Mindless{}); });
  EXPECT_TRUE(soon([&] { return effect_level(view(), golem, effects::wither) == 2; }));

  edit([&](Tx& tx) {
    tx.set(wither, Health{.points = 100});
    EXPECT_FALSE(hurt(tx, wither, {damage_types::arrow, 50, alex}));
    hurt(tx, wither, {damage_types::player_attack, 1000, alex});
  });
  EXPECT_EQ(total(items::nether_star), 1);
  EXPECT_TRUE(view().rows<LocalBar>().empty());
}

TEST_F(Arena, AShulkerIsShutAgainstArrowsAndItsBulletLiftsAPlayer) {
  set_mode(GameMode::creative);
  const EntityId shulker = summon(entity_kinds::shulker, 0, 6);
  edit([&](Tx& tx) { EXPECT_FALSE(hurt(tx, shulker, {damage_types::arrow, 5})); });
  set_mode(GameMode::survival);
  EXPECT_EQ(next_blow(), 4);
  EXPECT_EQ(effect_level(view(), alex, effects::levitation), 1);
  punch(shulker);
  tick(10);
  EXPECT_EQ(position(shulker), (Vec3{0.5, ground, 6.5}));
}

}  // namespace

}  // namespace orrery::testing
