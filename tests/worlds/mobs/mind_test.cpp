#include "tests/worlds/mobs/arena.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/targets.hpp"

namespace orrery::testing {
namespace {

using Minds = Arena;

TEST_F(Minds, AnIdleMobWritesNothing) {
  const EntityId cow = summon(entity_kinds::cow, 20, 20);
  int silent_ticks = 0;
  for (int step = 0; step < 1000; ++step) {
    const EntityData before = view().data_of(cow);
    tick();
    silent_ticks += view().data_of(cow) == before ? 1 : 0;
  }
  EXPECT_GT(silent_ticks, 400);
  EXPECT_LT(silent_ticks, 950);
}

TEST_F(Minds, ABlowCutsAStrollShortAndStartsAPanic) {
  const EntityId pig = summon(entity_kinds::pig, 12, 12);
  ASSERT_TRUE(soon([&] { return has<Route>(pig); }, 2000));
  EXPECT_EQ(view().get<Route>(pig).speed, 1);
  punch(pig);
  EXPECT_TRUE(soon([&] { return has<Route>(pig) && view().get<Route>(pig).speed == 1.25; }, 6));
}

TEST_F(Minds, AMobLooksAtAPlayerNearby) {
  fill({3, ground, -1}, {5, ground, 1}, "oak_fence");
  set_block({4, ground, 0}, "air");
  const EntityId villager = summon(entity_kinds::villager, 4, 0);
  EXPECT_TRUE(soon([&] { return has<Mind>(villager) && view().get<Mind>(villager).subject == alex; }, 2000));
  EXPECT_NEAR(view().get<Body>(villager).rotation.yaw, 90, 10);
}

TEST_F(Minds, ACreeperFleesFromACat) {
  set_mode(GameMode::creative);
  EntityData statue = make_entity(entity_kinds::cat, {{10.5, ground, 10.5}});
  statue.set(Mindless{});
  const EntityId cat = spawn(statue);
  const EntityId creeper = summon(entity_kinds::creeper, 12, 10);
  EXPECT_TRUE(soon([&] { return has<Route>(creeper) && view().get<Route>(creeper).speed == 1.2; }, 40));
  EXPECT_TRUE(soon([&] { return gap(cat, creeper) > 6; }, 100));
}

TEST_F(Minds, ABabyIsHalfTheSize) {
  EntityData calf = make_entity(entity_kinds::cow, {{8, ground, 8}});
  calf.set(Baby{});
  const Box box = occupied_box(view(), spawn(calf));
  EXPECT_NEAR(box.max.y - box.min.y, 0.7, 1e-6);
  EXPECT_NEAR(box.max.x - box.min.x, 0.45, 1e-6);
}

TEST_F(Minds, SwimmersStayInWaterAndSuffocateOnLandAndFlyersStayAloft) {
  fill({6, ground - 3, 6}, {14, ground - 1, 14}, "water");
  const EntityId swimming = summon(entity_kinds::cod, 10, 10, -2);
  const EntityId stranded = summon(entity_kinds::cod, -20, -20);
  const EntityId bat = summon(entity_kinds::bat, 0, 0, 30);
  const Vec3 start = position(swimming);
  tick(300);
  EXPECT_EQ(health(stranded), 3);
  tick(100);
  EXPECT_FALSE(exists(stranded));
  EXPECT_EQ(health(swimming), 3);
  EXPECT_NE(position(swimming), start);
  EXPECT_GT(position(bat).y, ground + 5);
}

TEST_F(Minds, EveryLivingKindRunsNearAPlayerAndMakesOnlyKnownSounds) {
  edit([&](Tx& tx) {
    for (int id = 0; id < static_cast<int>(data::entity_kind_count); ++id) {
      if (const auto kind = static_cast<EntityKind>(id); data::is_living(kind) && data::is_summonable(kind)) {
        const EntityId mob = tx.spawn(make_entity(
            kind, {BlockPos{static_cast<int>(id % 12) * 2 - 12, ground, static_cast<int>(id / 12) * 2 - 12}.corner() +
                   Vec3{0.5, 0, 0.5}}));
        hurt(tx, mob, {damage_types::player_attack, 0.5F, alex});
      }
    }
  });
  int sounds = 0;
  for (int step = 0; step < 200; ++step) {
    edit([&](Tx& tx) { tx.set(alex, Health{.points = 1000}); });
    for (const events::Sound& sound : last<events::Sound>()) {
      EXPECT_TRUE(data::registry_id("sound_event", sound.name)) << sound.name;
      ++sounds;
    }
  }
  EXPECT_GT(sounds, 50);
}

TEST(Migration, AMobForgetsItsTargetAndItsWayInAnotherWorld) {
  TestStorage storage;
  HostedWorld home(storage, world_info(1), {});
  HostedWorld abroad(storage, world_info(2), {});
  for (HostedWorld* host : {&home, &abroad}) {
    host->world().edit([](Tx& tx) { tx.put_row(ChunkPos{}, ForcedChunk{}); });
    for (int step = 0; step < 10; ++step) {
      host->tick();
    }
  }
  home.world().edit([](Tx& tx) {
    const EntityId husk = tx.spawn(make_entity(entity_kinds::husk, {{1, ground, 1}}));
    provoke(tx, husk, tx.spawn(make_entity(entity_kinds::pig, {{9, ground, 9}})));
    tx.set(husk, Mind{});
    tx.set(husk, Route{.destination = {9, ground, 9}});
    tx.set(husk, Leaving{{WorldId{2}, Placement{{8, ground, 8}}}});
  });
  home.tick();
  const auto& departures = home.world().view().rows<Departure>();
  ASSERT_EQ(departures.size(), 1);
  const std::shared_ptr<const Parcel> parcel = departures.begin()->second.parcel;
  EXPECT_FALSE(parcel->traveller.mind || parcel->traveller.target || parcel->traveller.route);
  abroad.deliver(parcel);
  for (int step = 0; step < 40; ++step) {
    ASSERT_TRUE(abroad.tick().failures.empty());
  }
  const View& there = abroad.world().view();
  EXPECT_NE(there.entity_with(parcel->traveller.identity->uuid), EntityId::none);
  EXPECT_TRUE(there.entities_with<Target>().empty());
}

}  // namespace
}  // namespace orrery::testing
