#include <algorithm>
#include <iterator>
#include <set>

#include "tests/worlds/mobs/arena.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery::testing {
namespace {

class Monsters : public Arena {
 protected:
  void build_dark_room() {
    fill({-9, ground, -3}, {9, ground + 4, 3}, "stone");
    fill({-8, ground, -2}, {8, ground + 3, 2}, "air");
    tick(10);
  }

  int ticks_until_hurt() {
    const std::uint64_t start = view().tick();
    tick();
    EXPECT_TRUE(soon([&] { return std::ranges::count(last<events::Hurt>(), alex, &events::Hurt::entity) > 0; }));
    return static_cast<int>(view().tick() - start);
  }
};

TEST_F(Monsters, AZombieStrikesOnceASecondByDifficulty) {
  build_dark_room();
  summon(entity_kinds::zombie, 6, 0);
  EXPECT_EQ(next_blow(), 3);
  EXPECT_EQ(ticks_until_hurt(), 20);
  set_difficulty(Difficulty::hard);
  EXPECT_NEAR(next_blow(), 4.5, 1);
}

TEST_F(Monsters, TheyIgnoreTheUnseenAndTheUntouchableAndAreGoneOnPeaceful) {
  fill({-1, ground, -1}, {1, ground + 2, 1}, "stone");
  fill({0, ground, 0}, {0, ground + 1, 0}, "air");
  const EntityId husk = summon(entity_kinds::husk, 6, 0);
  const EntityId cow = summon(entity_kinds::cow, 9, 9);
  EXPECT_FALSE(soon([&] { return has<Target>(husk); }, 30));
  fill({-1, ground, -1}, {1, ground + 2, 1}, "air");
  EXPECT_TRUE(soon([&] { return has<Target>(husk); }, 10));
  set_mode(GameMode::creative);
  EXPECT_TRUE(soon([&] { return !has<Target>(husk); }, 2));
  set_difficulty(Difficulty::peaceful);
  tick(10);
  EXPECT_FALSE(exists(husk));
  EXPECT_TRUE(exists(cow));
}

TEST_F(Monsters, TheUndeadBurnByDayUnlessCovered) {
  set_mode(GameMode::creative);
  const EntityId bare = summon(entity_kinds::zombie, 9, 9);
  const EntityId husk = summon(entity_kinds::husk, 9, -9);
  const EntityId helmeted = summon(entity_kinds::skeleton, -9, 9);
  edit([&](Tx& tx) { set_equipped(tx, helmeted, EquipmentSlot::head, {items::iron_helmet, 1}); });
  tick(150);
  EXPECT_TRUE(is_burning(view(), bare));
  EXPECT_FALSE(is_burning(view(), husk) || is_burning(view(), helmeted));
}

TEST_F(Monsters, ASkeletonDrawsAndShootsEveryThreeSecondsFromAfar) {
  build_dark_room();
  const EntityId stray = summon(entity_kinds::stray, 7, 0);
  ASSERT_TRUE(soon([&] { return has<Exertion>(stray); }, 20));
  ASSERT_TRUE(soon([&] { return !has<Exertion>(stray); }, 21));
  EXPECT_FALSE(view().get<Projectile>(all(entity_kinds::arrow).at(0)).can_be_picked_up);
  EXPECT_FALSE(soon([&] { return has<Exertion>(stray); }, 39));
  EXPECT_TRUE(soon([&] { return effect_level(view(), alex, effects::slowness) > 0; }));
  EXPECT_GT(gap(stray, alex), 5);
}

TEST_F(Monsters, ACreeperSwellsForThirtyTicksAndBreaksBlocksOnlyIfMobsMay) {
  for (const bool griefing : {false, true}) {
    edit([&](Tx& tx) {
      set_game_rule(tx, GameRule::mob_griefing, griefing ? 1 : 0);
      tx.set(alex, Health{.points = 1000});
    });
    const EntityId creeper = summon(entity_kinds::creeper, 6, 0);
    ASSERT_TRUE(soon([&] { return has<Swell>(creeper); }));
    tick(28);
    const BlockPos under = block_at(position(creeper)).below();
    tick();
    EXPECT_FALSE(exists(creeper));
    EXPECT_LT(health(alex), 995);
    EXPECT_EQ(block(under) == "air", griefing);
  }
}

TEST_F(Monsters, ACreeperShrinksWhenItsTargetGetsAwayAndLightningChargesIt) {
  const EntityId creeper = summon(entity_kinds::creeper, 2, 0);
  ASSERT_TRUE(soon([&] { return has<Swell>(creeper); }));
  tick(10);
  put(alex, {-25, ground, 0});
  EXPECT_TRUE(soon([&] { return !has<Swell>(creeper); }, 20));
  spawn(make_entity(entity_kinds::lightning_bolt, {position(creeper)}));
  EXPECT_TRUE(view().get<Swell>(creeper).charged);
}

TEST_F(Monsters, ACreeperThatIsLitGoesOffWithNobodyNear) {
  set_mode(GameMode::creative);
  hold(items::flint_and_steel);
  const EntityId creeper = summon(entity_kinds::creeper, 20, 0);
  edit([&](Tx& tx) { species_of(entity_kinds::creeper).interact(mob_of(tx, creeper), {alex, Hand::main, held()}); });
  EXPECT_TRUE(soon([&] { return !exists(creeper); }, 30));
}

TEST_F(Monsters, ASpiderHuntsOnlyInTheDarkAndLeaps) {
  const EntityId outside = summon(entity_kinds::spider, 0, 12);
  EXPECT_FALSE(soon([&] { return has<Target>(outside); }, 40));
  build_dark_room();
  const EntityId spider = summon(entity_kinds::spider, 7, 0);
  EXPECT_TRUE(soon([&] { return position(spider).y > ground + 0.5; }, 100));
  EXPECT_EQ(next_blow(), 2);
}

TEST_F(Monsters, AProvokedSpiderClimbsToItsEnemy) {
  fill({0, ground, 0}, {0, ground + 4, 0}, "stone");
  put(alex, {0.5, ground + 5, 0.5});
  const EntityId spider = summon(entity_kinds::spider, 3, 0);
  punch(spider);
  EXPECT_TRUE(soon([&] { return has<Exertion>(spider) && position(spider).y > ground + 3; }, 100));
  EXPECT_EQ(next_blow(), 2);
}

TEST_F(Monsters, ASlimeHopsToItsPreyHurtsByItsSizeAndSplits) {
  EntityData large = make_entity(entity_kinds::slime, {{9, ground, 0}});
  large.set(CubeSize{4});
  const EntityId slime = spawn(large);
  EXPECT_EQ(next_blow(), 4);
  edit([&](Tx& tx) { kill(tx, slime); });
  tick(20);
  const std::vector<EntityId> parts = all(entity_kinds::slime);
  EXPECT_TRUE(parts.size() >= 2 && parts.size() <= 4);
  for (const EntityId part : parts) {
    EXPECT_EQ(view().get<CubeSize>(part).size, 2);
    EXPECT_EQ(health(part), 4);
  }
}

TEST_F(Monsters, AnEndermanMindsAStareButNotThroughAPumpkin) {
  build_dark_room();
  const EntityId enderman = summon(entity_kinds::enderman, 6, 0);
  const auto is_angered_by_stare = [&] {
    edit([&](Tx& tx) {
      Body body = tx.get<Body>(alex);
      body.rotation = rotation_along(eye_position(tx, enderman) - eye_position(tx, alex));
      tx.set(alex, body);
    });
    return has<Target>(enderman);
  };
  set_slot(slots::head, {items::carved_pumpkin, 1});
  EXPECT_FALSE(soon(is_angered_by_stare, 20));
  set_slot(slots::head, {});
  EXPECT_TRUE(soon(is_angered_by_stare, 20));
  EXPECT_EQ(next_blow(), 7);
}

TEST_F(Monsters, AnEndermanDodgesArrowsAndLeavesWater) {
  const EntityId dodger = summon(entity_kinds::enderman, 6, 0);
  edit([&](Tx& tx) { EXPECT_FALSE(hurt(tx, dodger, {damage_types::arrow, 5})); });
  EXPECT_NE(block_at(position(dodger)), (BlockPos{6, ground, 0}));
  fill({-12, ground - 2, -12}, {-6, ground - 1, -6}, "water");
  const EntityId bather = summon(entity_kinds::enderman, -9, -9, -2);
  tick(21);
  EXPECT_LT(health(bather), 40);
  EXPECT_GE(position(bather).y, ground);
}

TEST_F(Monsters, ZombifiedPiglinsAreCalmUntilOneIsStruck) {
  const EntityId struck = summon(entity_kinds::zombified_piglin, 20, 0);
  const EntityId fellow = summon(entity_kinds::zombified_piglin, 5, 5);
  EXPECT_EQ(next_blow(40), 0);
  punch(struck);
  EXPECT_TRUE(soon([&] { return has<Target>(fellow); }, 3));
  EXPECT_EQ(next_blow(), 8);
}

TEST_F(Monsters, ABlazeShootsVolleysOfThree) {
  const EntityId blaze = summon(entity_kinds::blaze, 25, 0);
  ASSERT_TRUE(soon([&] { return has<Exertion>(blaze); }, 20));
  tick(59);
  EXPECT_TRUE(all(entity_kinds::small_fireball).empty());
  std::set<EntityId> shots;
  for (int step = 0; step < 90; ++step) {
    tick();
    std::ranges::copy(all(entity_kinds::small_fireball), std::inserter(shots, shots.end()));
  }
  EXPECT_EQ(shots.size(), 3);
}

TEST_F(Monsters, AGhastsFireballExplodes) {
  summon(entity_kinds::ghast, 15, 0, 2);
  EXPECT_GE(next_blow(), 6);
  EXPECT_EQ(last<events::Exploded>().at(0).radius, 1);
}

TEST_F(Monsters, ADrownedLeavesThoseOnLandAloneByDay) {
  build_dark_room();
  const EntityId drowned = summon(entity_kinds::drowned, 6, 0);
  EXPECT_FALSE(soon([&] { return has<Target>(drowned); }, 30));
  set_block({0, ground, 0}, "water");
  EXPECT_TRUE(soon([&] { return has<Target>(drowned); }, 10));
}

TEST_F(Monsters, AWitchPoisonsAndHealsHerself) {
  const EntityId witch = summon(entity_kinds::witch, 6, 0);
  EXPECT_TRUE(soon([&] { return effect_level(view(), alex, effects::poison) > 0; }));
  punch(witch);
  EXPECT_TRUE(soon([&] { return health(witch) == 26; }));
  EXPECT_TRUE(equipped(view(), witch, EquipmentSlot::main_hand).empty());
}

TEST_F(Monsters, AWitchWhoForgetsHerDrinkPutsItAway) {
  const EntityId witch = summon(entity_kinds::witch, 6, 0);
  edit([&](Tx& tx) { set_equipped(tx, witch, EquipmentSlot::main_hand, {items::potion, 1}); });
  tick(20);
  EXPECT_TRUE(equipped(view(), witch, EquipmentSlot::main_hand).empty());
}

TEST_F(Monsters, AShieldBlocksFromTheFrontOnceItIsUp) {
  const auto is_hurt_from = [&](double z) {
    bool counted = false;
    edit([&](Tx& tx) {
      counted = hurt(tx, alex, {.type = damage_types::arrow, .amount = 4, .from = Vec3{0.5, ground, z}});
    });
    tick(11);
    return counted;
  };
  hold(items::shield);
  perform(actions::UseItem{});
  EXPECT_TRUE(is_hurt_from(5));
  EXPECT_FALSE(is_hurt_from(5));
  EXPECT_EQ(damage_of(held()), 5);
  EXPECT_TRUE(is_hurt_from(-5));

  const EntityId axeman = summon(entity_kinds::vindicator, 0, 5);
  edit([&](Tx& tx) { set_equipped(tx, axeman, EquipmentSlot::main_hand, {items::iron_axe, 1}); });
  const float before = health(alex);
  EXPECT_TRUE(soon([&] { return !has<UsingItem>(alex); }));
  EXPECT_GE(health(alex), before);
}

}  // namespace
}  // namespace orrery::testing
