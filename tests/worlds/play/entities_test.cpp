#include "worlds/data/entities.hpp"

#include <algorithm>

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/mobs/species.hpp"

namespace orrery::testing {
namespace {

constexpr Vec3 meadow{8.5, ground, 8.5};

class Entities : public Play {
 protected:
  EntityId drop(int count, Vec3 at, Vec3 velocity = {}, Item item = items::stone) {
    return spawn(make_item({item, count}, at, velocity, 0));
  }
};

TEST_F(Entities, ItemsLandOnRealShapesAndThenCostNoWrites) {
  set_block({8, ground, 8}, "oak_slab");
  set_block({12, ground, 8}, "oak_fence");
  const EntityId on_slab = drop(1, meadow + Vec3{0, 30, 0});
  const EntityId on_fence = drop(1, meadow + Vec3{4, 3, 0});
  tick(80);
  EXPECT_NEAR(position(on_slab).y, ground + 0.5, 1e-9);
  EXPECT_NEAR(position(on_fence).y, ground + 1.5, 1e-9);
  EXPECT_TRUE(history().back()->log.lane<ComponentChange<Body>>().empty());
  set_block({8, ground, 8}, "air");
  tick(10);
  EXPECT_NEAR(position(on_slab).y, ground, 1e-9);
}

TEST_F(Entities, ItemsSlideFurtherOnIce) {
  fill({8, ground - 1, 12}, {20, ground - 1, 12}, "ice");
  const EntityId on_grass = drop(1, meadow, {0.2, 0, 0});
  const EntityId on_ice = drop(1, meadow + Vec3{0, 0, 4}, {0.2, 0, 0});
  tick(200);
  EXPECT_NEAR(position(on_grass).x, meadow.x + 0.48, 0.02);
  EXPECT_NEAR(position(on_ice).x, meadow.x + 5, 0.1);
}

TEST_F(Entities, ItemsFloatUpAndWorkTheirWayOutOfBlocks) {
  fill({8, ground, 8}, {8, ground + 2, 8}, "water");
  const EntityId floating = drop(1, meadow);
  const EntityId buried = drop(1, {12.5, ground - 3, 12.5});
  tick(400);
  EXPECT_NEAR(position(floating).y, ground + 2.6, 0.4);
  EXPECT_NEAR(position(buried).y, ground, 1e-9);
}

TEST_F(Entities, AnUnloadedChunkIsAWall) {
  int edge = 0;
  while (view().column({edge / 16, 0}) != nullptr) {
    edge += 16;
  }
  Body body{.position = {edge - 1.0, 0, 8}, .velocity = {5, 0, 0}};
  EXPECT_TRUE(move_body(view(), entity_kinds::item, body));
  EXPECT_EQ(body.position.x, edge - 0.125);
}

TEST_F(Entities, ItemsMergeIntoTheLargerOnlyIfTheyMakeOneStack) {
  const EntityId small = drop(10, meadow);
  const EntityId large = drop(30, meadow + Vec3{0.5, 0, 0});
  const EntityId too_many = drop(60, meadow);
  const EntityId other_kind = drop(1, meadow, {}, items::dirt);
  tick(40);
  EXPECT_FALSE(exists(small));
  EXPECT_EQ(view().get<DroppedItem>(large).stack.count, 40);
  EXPECT_TRUE(exists(too_many) && exists(other_kind));
}

TEST_F(Entities, ItemsLastFiveMinutes) {
  const EntityId item = drop(1, meadow);
  tick(5979);
  EXPECT_TRUE(exists(item));
  tick(20);
  EXPECT_FALSE(exists(item));
}

TEST_F(Entities, APlayerPicksUpWhatFitsAfterItsDelay) {
  edit([&](Tx& tx) { give(tx, alex, {items::stone, 36 * 64 - 3}); });
  spawn(make_item({items::stone, 10}, position(alex), {}, 10));
  tick(9);
  EXPECT_EQ(dropped(items::stone), 10);
  tick();
  EXPECT_EQ(last<events::PickedUp>().at(0).count, 3);
  EXPECT_EQ(dropped(items::stone), 7);
}

TEST_F(Entities, AThrownItemLandsWhereThePlayerLooks) {
  put(alex, meadow, {90, 0});
  hold(items::stone);
  perform(actions::DropHeld{});
  tick(60);
  const Vec3 landed = position(view().entities_with<DroppedItem>().at(0));
  EXPECT_NEAR(landed.x, meadow.x - 3.5, 1);
  EXPECT_NEAR(landed.z, meadow.z, 0.4);
}

TEST_F(Entities, PigsMostlyIdleAndNeverEndUpInABlock) {
  Random random(3);
  for (int count = 0; count < 150; ++count) {
    set_block({random.between(1, 20), ground + random.below(2), random.between(1, 20)},
              count % 2 == 0 ? "stone" : "oak_stairs");
  }
  std::vector<EntityId> pigs(20);
  std::generate(pigs.begin(), pigs.end(),
                [&] { return spawn(make_entity(entity_kinds::pig, {meadow + Vec3{0, 3, 0}})); });
  std::size_t strolling = 0;
  for (int step = 0; step < 1000; ++step) {
    tick();
    strolling += view().entities_with<Route>().size();
    for (const EntityId pig : pigs) {
      ASSERT_FALSE(Collider(view()).inside_blocks(collision_box(entity_kinds::pig, position(pig))));
    }
  }
  EXPECT_GT(strolling, 2000);
  EXPECT_LT(strolling, 8000);
}

TEST_F(Entities, WhatIsSummonedFallsToTheGroundUnlessMindless) {
  std::vector<EntityId> fallers;
  for (const EntityKind kind :
       {entity_kinds::pig, entity_kinds::armor_stand, entity_kinds::minecart, entity_kinds::tnt}) {
    fallers.push_back(spawn(make_entity(kind, {{8.0 + 3.0 * static_cast<double>(fallers.size()), ground + 3, 8}})));
  }
  EntityData statue = make_entity(entity_kinds::pig, {meadow + Vec3{0, 3, 0}});
  statue.set(Mindless{});
  const EntityId mindless = spawn(statue);
  tick(20);
  for (const EntityId entity : fallers) {
    EXPECT_NEAR(position(entity).y, ground, 1e-9) << data::name_of(view().get<Identity>(entity).kind);
  }
  EXPECT_EQ(position(mindless), statue.body->position);
}

TEST_F(Entities, EveryKindCanBeSummonedBareAndTicked) {
  for (std::size_t id = 0; id < data::entity_kind_count; ++id) {
    if (const auto kind = static_cast<EntityKind>(id); data::is_summonable(kind)) {
      const EntityId entity = spawn(make_entity(kind, {{24, ground + 3, 24}}));
      tick(3);
      EXPECT_TRUE(!exists(entity) || position(entity).y > ground) << data::name_of(kind);
      edit([&](Tx& tx) { tx.remove(entity); });
    }
  }
}

TEST_F(Entities, ACorpseStaysTwentyTicksAndTheVoidTakesWhatFalls) {
  const EntityId falling = drop(1, {8, -125, 8});
  const EntityId pig = spawn(make_entity(entity_kinds::pig, {meadow}));
  edit([&](Tx& tx) { kill(tx, pig); });
  EXPECT_EQ(last<events::Died>().at(0).entity, pig);
  tick(18);
  EXPECT_TRUE(exists(pig));
  tick();
  EXPECT_FALSE(exists(pig) || exists(falling));
}

TEST_F(Entities, ADeadPlayerDropsEverythingOnceAndPicksUpNothing) {
  hold(items::diamond, 5);
  set_slot(slots::head, {items::iron_helmet, 1});
  perform(actions::Click{.slot = slots::head});
  edit([&](Tx& tx) {
    kill(tx, alex);
    kill(tx, alex);
  });
  ASSERT_EQ(last<reports::Announced>().size(), 1);
  EXPECT_EQ(last<events::Died>().at(0).message.content, "death.attack.genericKill");
  drop(1, position(alex));
  tick(100);
  EXPECT_EQ(inventory(), Inventory{});
  EXPECT_EQ(dropped(items::diamond) + dropped(items::iron_helmet), 6);
}

TEST_F(Entities, TheVoidKillsAndRespawningReturnsToTheSpawn) {
  const Uuid uuid = view().get<Identity>(alex).uuid;
  perform(actions::Respawn{});
  EXPECT_TRUE(last<reports::ParcelSent>().empty());
  put(alex, {8, -127, 8});
  perform(actions::Move{.position = Vec3{8, -129, 8}});
  for (int ticks = 0; ticks < 60 && last<events::Died>().empty(); ++ticks) {
    tick();
  }
  EXPECT_EQ(last<events::Died>().at(0).message.content, "death.attack.outOfWorld");
  perform(actions::Respawn{});
  tick(5);
  alex = view().entity_with(uuid);
  EXPECT_EQ(view().get<Health>(alex), Health{player_max_health});
  EXPECT_EQ(position(alex), (Vec3{0.5, ground, 0.5}));
}

TEST_F(Entities, APlayerAtTheTopOfTheWorldsLimitsCanDropThings) {
  hold(items::stone);
  put(alex, {0.5, world_height_limit_blocks - 0.5, 0.5});
  perform(actions::DropHeld{});
  tick(5);
  EXPECT_EQ(dropped(items::stone), 1);
}

}  // namespace
}  // namespace orrery::testing
