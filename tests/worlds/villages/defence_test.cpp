#include "tests/worlds/villages/hamlet.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/villages/gossip.hpp"

namespace orrery::testing {
namespace {

class Defence : public Hamlet {
 protected:
  EntityId pose(EntityKind kind, int x, int z) {
    const EntityId mob = summon(kind, x, z);
    edit([&](Tx& tx) { tx.set(mob, Mindless{}); });
    return mob;
  }

  void crown(BlockPos at) {
    edit([&](Tx& tx) { change_block(tx, at, data::default_state(blocks::carved_pumpkin)); });
  }
};

TEST_F(Defence, AZombiesVictimRisesByDifficultyAndIsCuredWithItsTrade) {
  set_mode(GameMode::creative);
  fence_in(0, 0, 2, 2);
  const Vocation cleric{VillagerType::snow, Profession::cleric, 3};
  const EntityId husk = summon(entity_kinds::husk, 2, 2);
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::hard}) {
    set_difficulty(difficulty);
    const EntityId victim = settle(1, 1, cleric, Health{.points = 1}, Wares{.experience = 80}, Mindless{});
    ASSERT_TRUE(soon([&] { return !exists(victim); }));
    ASSERT_EQ(all(entity_kinds::zombie_villager).size(), difficulty == Difficulty::hard ? 1 : 0);
  }
  const EntityId patient = all(entity_kinds::zombie_villager).front();
  edit([&](Tx& tx) {
    tx.remove(husk);
    tx.erase<Mindless>(patient);
  });
  hold(items::golden_apple);
  touch(patient);
  EXPECT_FALSE(has<Curing>(patient));
  edit([&](Tx& tx) { add_effect(tx, patient, {effects::weakness, 100}); });
  touch(patient);
  EXPECT_GE(its<Curing>(patient).ticks_left, 3580);
  edit([&](Tx& tx) { tx.set(patient, Curing{40, its<Curing>(patient).healer}); });
  ASSERT_TRUE(soon([&] { return !exists(patient); }, 41));
  const EntityId cured = all(entity_kinds::villager).at(0);
  EXPECT_EQ(its<Vocation>(cured), cleric);
  EXPECT_EQ(its<Wares>(cured).experience, 80);
  EXPECT_EQ(reputation_with(view(), cured, view().get<Identity>(alex).uuid), 125);
}

TEST_F(Defence, TwoBoltsMakeOneWitch) {
  settle(9, 9);
  edit([&](Tx& tx) {
    tx.spawn(make_entity(entity_kinds::lightning_bolt, {{9, ground, 9}}));
    tx.spawn(make_entity(entity_kinds::lightning_bolt, {{9, ground, 9}}));
  });
  tick(2);
  EXPECT_EQ(all(entity_kinds::witch).size(), 1);
  EXPECT_TRUE(all(entity_kinds::villager).empty());
}

TEST_F(Defence, AStrongZombieBreaksADoorOnlyOnHard) {
  fence_in(-1, -1, 1, 1);
  const BlockPos door{2, ground, 0};
  hang_door(door, "west");
  EntityData strong = make_entity(entity_kinds::husk, {{4.5, ground, 0.5}});
  strong.set(Identity{entity_kinds::husk, {1, 10}});
  strong.set(Target{.entity = alex, .memory_ticks = 9999});
  const EntityId husk = spawn(strong);
  EXPECT_FALSE(soon([&] { return has<Doorway>(husk); }, 60));
  set_difficulty(Difficulty::hard);
  ASSERT_TRUE(soon([&] { return has<Doorway>(husk); }, 100));
  tick(230);
  EXPECT_FALSE(data::is_air(view().block(door).value()));
  tick(12);
  EXPECT_TRUE(data::is_air(view().block(door).value()));
}

TEST_F(Defence, AMobThatWalksAgainstALadderClimbsIt) {
  fill({6, ground, 0}, {6, ground + 4, 0}, "stone");
  fill({5, ground, 0}, {5, ground + 4, 0}, "ladder[facing=west]");
  const EntityId villager = settle(4, 0);
  const Vec3 top{6.5, ground + 5, 0.5};
  for (int step = 0; step < 80 && position(villager).y < top.y; ++step) {
    edit([&](Tx& tx) { tx.set(villager, Route{top, 0.5, true, {top}, tx.tick() + 100}); });
  }
  EXPECT_GE(position(villager).y, top.y);
}

TEST_F(Defence, ABuiltIronGolemTossesMonstersSparesItsMakerAndIsMended) {
  fill({-1, ground + 1, 3}, {1, ground + 1, 3}, "iron_block");
  fill({0, ground, 3}, {1, ground, 3}, "iron_block");
  crown({0, ground + 2, 3});
  EXPECT_TRUE(all(entity_kinds::iron_golem).empty());
  set_block({0, ground + 2, 3}, "air");
  set_block({1, ground, 3}, "air");
  hold(items::jack_o_lantern);
  perform(use_on({0, ground + 1, 3}));
  const EntityId golem = all(entity_kinds::iron_golem).at(0);
  EXPECT_TRUE(held().empty());
  EXPECT_TRUE(data::is_air(view().block({-1, ground + 1, 3}).value()));

  punch(golem);
  EXPECT_FALSE(has<Target>(golem));
  hold(items::iron_ingot, 2);
  touch(golem);
  touch(golem);
  EXPECT_EQ(health(golem), 100);
  EXPECT_EQ(held().count, 1);

  const EntityId creeper = pose(entity_kinds::creeper, 2, 4);
  const EntityId husk = pose(entity_kinds::husk, -5, 6);
  ASSERT_TRUE(soon([&] { return health(husk) < 20; }));
  EXPECT_LT(health(husk), 13.5);
  EXPECT_GT(view().get<Body>(husk).velocity.y, 0.39);
  EXPECT_EQ(health(creeper), 20);
}

TEST_F(Defence, AnIronGolemNeedsNoAir) {
  fence_in(8, 8, 10, 10);
  fill({8, ground, 8}, {10, ground + 2, 10}, "water");
  const EntityId golem = summon(entity_kinds::iron_golem, 9, 9);
  tick(360);
  EXPECT_EQ(health(golem), 100);
}

TEST_F(Defence, AVillagesGolemGoesForWhoeverKeepsHurtingVillagers) {
  const EntityId villager = settle(1, 1, Mindless{});
  const EntityId golem = summon(entity_kinds::iron_golem, 3, 3);
  for (int blow = 0; blow < 4; ++blow) {
    EXPECT_FALSE(has<Target>(golem));
    punch(villager);
    tick(11);
  }
  EXPECT_EQ(its<Target>(golem).entity, alex);
}

TEST_F(Defence, ThreeFrightenedVillagersWhoHaveSleptCallOneGolem) {
  fence_in(4, 4, 8, 4);
  pose(entity_kinds::husk, 4, 4);
  const Routine rested{.rested_ticks = 24'000};
  settle(6, 4, rested);
  settle(7, 4, rested);
  const EntityId third = settle(8, 4);
  EXPECT_FALSE(soon([&] { return !all(entity_kinds::iron_golem).empty(); }, 110));
  edit([&](Tx& tx) { tx.set(third, rested); });
  tick(210);
  EXPECT_EQ(all(entity_kinds::iron_golem).size(), 1);
}

TEST_F(Defence, ASnowGolemLeavesSnowPeltsBlazesAndMeltsInWater) {
  fill({3, ground, 3}, {3, ground + 1, 3}, "snow_block");
  crown({3, ground + 2, 3});
  const EntityId golem = all(entity_kinds::snow_golem).at(0);
  const EntityId blaze = pose(entity_kinds::blaze, 8, 3);
  EXPECT_TRUE(soon([&] { return health(blaze) == 17; }));
  EXPECT_TRUE(block(block_at(position(golem))).ends_with("snow[layers=1]"));
  EXPECT_EQ(health(golem), 4);
  set_block(block_at(position(golem)), "water");
  EXPECT_TRUE(soon([&] { return health(golem) < 4; }, 6));
}

}  // namespace
}  // namespace orrery::testing
