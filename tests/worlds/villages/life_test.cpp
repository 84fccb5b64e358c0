#include "tests/worlds/support/hosted_world.hpp"
#include "tests/worlds/villages/hamlet.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/format/entity_soundness.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/villages/life/pockets.hpp"
#include "worlds/villages/trading/wares.hpp"
#include "worlds/villages/village.hpp"

namespace orrery::testing {
namespace {

using Villagers = Hamlet;

Pockets pockets_with(Item item, int count) {
  Pockets pockets;
  pockets.stacks.front() = {item, count};
  return pockets;
}

TEST_F(Villagers, EachBedAndJobHasOneHolderAndTheirClaimsMakeAVillage) {
  const BlockPos bed = lay_bed(6, 6);
  const BlockPos lectern{8, ground, 2};
  set_block(lectern, "lectern");
  set_block({4, ground, 7}, "bell");
  EXPECT_FALSE(village_around(view(), position(alex)));
  const EntityId first = settle(4, 2);
  ASSERT_TRUE(soon([&] { return its<Vocation>(first).profession == Profession::librarian; }));
  const EntityId second = settle(4, 4);
  ASSERT_TRUE(soon([&] { return its<Haunts>(second).bell.has_value(); }));
  EXPECT_EQ(its<Haunts>(first).bed, bed);
  EXPECT_FALSE(its<Haunts>(second).bed || its<Haunts>(second).job_site);
  EXPECT_EQ(village_around(view(), position(alex)), (BlockPos{6, ground, 5}));
  EXPECT_FALSE(village_around(view(), {40, ground, 0}));

  edit([&](Tx& tx) { kill(tx, first); });
  ASSERT_TRUE(soon([&] { return its<Vocation>(second).profession == Profession::librarian; }, 900));
  EXPECT_EQ(its<Haunts>(second).bed, bed);
  set_block(lectern, "air");
  EXPECT_TRUE(soon([&] { return its<Vocation>(second).profession == Profession::none; }, 21));
}

TEST_F(Villagers, NitwitsAndChildrenTakeNoJobAndTheTriedKeepTheirs) {
  set_block({4, ground, 4}, "loom");
  const EntityId nitwit = settle(3, 3, Vocation{.profession = Profession::nitwit});
  const EntityId child = settle(5, 3, Baby{});
  const EntityId mason = settle(3, 5, Vocation{.profession = Profession::mason}, Wares{.experience = 1});
  tick(60);
  EXPECT_TRUE(claimed_sites(view(), position(alex), 64).empty());
  EXPECT_EQ(its<Vocation>(nitwit).profession, Profession::nitwit);
  EXPECT_EQ(its<Vocation>(child).profession, Profession::none);
  EXPECT_EQ(its<Vocation>(mason).profession, Profession::mason);
}

TEST_F(Villagers, AJobThatCannotBeReachedIsGivenUpForOneThatCan) {
  fence_in(3, 3, 9, 3);
  set_block({3, ground, 5}, "loom");
  set_block({9, ground, 3}, "smoker");
  const EntityId villager = settle(3, 3);
  EXPECT_TRUE(soon([&] { return its<Vocation>(villager).profession == Profession::butcher; }, 900));
}

TEST_F(Villagers, GoThroughTheirDoorToBedAndGetUpInTheMorning) {
  fence_in(6, 4, 10, 8);
  const BlockPos door{5, ground, 5};
  hang_door(door, "east");
  const BlockPos bed = lay_bed(10, 8);
  stop_clock_at(nightfall);
  const EntityId villager = settle(2, 9);
  ASSERT_TRUE(soon([&] { return block(door).find("open=true") != std::string::npos; }, 600));
  ASSERT_TRUE(soon([&] { return has<Sleeping>(villager); }));
  EXPECT_NE(block(door).find("open=false"), std::string::npos);
  EXPECT_NE(block(bed).find("occupied=true"), std::string::npos);
  const Vec3 lying = position(villager);
  EXPECT_FALSE(soon([&] { return !has<Sleeping>(villager) || position(villager) != lying; }, 40));

  stop_clock_at(early_morning);
  ASSERT_TRUE(soon([&] { return !has<Sleeping>(villager); }, 3));
  EXPECT_TRUE(last<events::Animated>().empty());
  EXPECT_NE(block(bed).find("occupied=false"), std::string::npos);
}

TEST_F(Villagers, DoNotLeaveTheirSeatForTheirBed) {
  lay_bed(8, 8);
  const EntityId villager = settle(9, 8);
  edit([&](Tx& tx) { mount(tx, villager, tx.spawn(make_entity(entity_kinds::minecart, {{9.5, ground, 8.5}}))); });
  stop_clock_at(nightfall);
  tick(200);
  EXPECT_TRUE(its<Haunts>(villager).bed && has<Riding>(villager) && !has<Sleeping>(villager));
}

TEST_F(Villagers, ASleeperCountsForNoPlayerAndYieldsItsBed) {
  const BlockPos own = lay_bed(0, 2);
  stop_clock_at(nightfall);
  const EntityId villager = settle(1, 2);
  ASSERT_TRUE(soon([&] { return has<Sleeping>(villager); }));
  join("Steve");
  perform(use_on(lay_bed(-2, 1)));
  ASSERT_TRUE(has<Sleeping>(alex));
  EXPECT_EQ(last<events::Told>().back().message, translate("sleep.players_sleeping", {literal("1"), literal("2")}));
  perform(actions::Wake{});
  put(alex, {0.5, ground, 0.5});
  perform(use_on(own));
  EXPECT_FALSE(has<Sleeping>(villager) || has<Sleeping>(alex));
}

TEST_F(Villagers, RunFromIllagersAndHomeFromTheBell) {
  const EntityId vindicator = summon(entity_kinds::vindicator, -4, 0);
  edit([&](Tx& tx) { tx.set(vindicator, Mindless{}); });
  const EntityId villager = settle(-2, 2);
  EXPECT_TRUE(soon([&] { return gap(villager, vindicator) > 9; }, 120));
  edit([&](Tx& tx) { tx.remove(vindicator); });

  const BlockPos bed = lay_bed(9, -6);
  ASSERT_TRUE(soon([&] { return its<Haunts>(villager).bed.has_value(); }));
  set_block({0, ground, 2}, "bell[facing=north]");
  perform(use_on({0, ground, 2}, Face::north));
  const auto is_home = [&] { return (position(villager) - bed.center()).length_squared() < 4; };
  EXPECT_TRUE(soon(is_home, 200));
  EXPECT_FALSE(soon([&] { return !is_home(); }, 90));
}

TEST_F(Villagers, AFarmerReapsAndSows) {
  fence_in(3, 3, 6, 6);
  set_block({3, ground, 3}, "composter");
  set_block({6, ground - 1, 6}, "farmland[moisture=7]");
  set_block({6, ground, 6}, "carrots[age=7]");
  const EntityId farmer = settle(4, 4);
  EXPECT_TRUE(soon([&] { return block({6, ground, 6}).ends_with("carrots[age=0]"); }, 900));
  EXPECT_GT(food_points_of(view(), farmer) + dropped(items::carrot), 0);
}

TEST_F(Villagers, BreedOnlyWithFoodAndABedForTheChild) {
  stop_clock_at(early_morning);
  fence_in(3, 3, 8, 6);
  lay_bed(3, 4);
  lay_bed(4, 4);
  const EntityId first = settle(6, 5, pockets_with(items::bread, 3));
  const EntityId second = settle(7, 5, pockets_with(items::carrot, 12));
  ASSERT_TRUE(soon([&] { return food_points_of(view(), first) == 0; }, 700));
  EXPECT_EQ(all(entity_kinds::villager).size(), 2);

  const BlockPos cot = lay_bed(5, 4);
  edit([&](Tx& tx) {
    tx.set(first, pockets_with(items::bread, 3));
    tx.set(first, Mindless{});
  });
  spawn(make_item({items::potato, 12}, position(second), {}, 0));
  ASSERT_TRUE(soon([&] { return !view().entities_with<Baby>().empty(); }, 900));
  EXPECT_EQ(its<Haunts>(view().entities_with<Baby>().front()).bed, cot);
  EXPECT_EQ(food_points_of(view(), first) + food_points_of(view(), second) + dropped(items::potato), 0);
}

TEST(VillagerSaves, KeepClaimsAndWaresAndRefuseForgedOnes) {
  TestStorage storage;
  EntityData before;
  const auto run = [](HostedWorld& host, int ticks) {
    for (; ticks > 0; --ticks) {
      EXPECT_TRUE(host.tick().failures.empty());
    }
  };
  {
    HostedWorld host(storage, world_info(1), {.simulation_distance = 1, .save_interval_ticks = 1});
    host.log_in("Alex");
    run(host, 10);
    EntityId villager{};
    host.world().edit([&](Tx& tx) {
      tx.set_block({3, ground, 3}, *data::parse_state("loom"));
      villager = tx.spawn(make_entity(entity_kinds::villager, {{2.5, ground, 2.5}}));
      tx.set(villager, Vocation{VillagerType::swamp, Profession::shepherd, 2});
      add_trades(mob_of(tx, villager));
    });
    run(host, 25);
    before = host.world().view().data_of(villager);
  }
  HostedWorld host(storage, world_info(1));
  host.log_in("Steve");
  run(host, 10);
  EntityData after = host.world().view().data_of(host.world().view().entity_with(before.identity->uuid));
  EXPECT_EQ(after.haunts->job_site, (BlockPos{3, ground, 3}));
  EXPECT_EQ(*after.vocation, *before.vocation);
  EXPECT_EQ(*after.wares, *before.wares);

  after.drop_transient_components();
  soundness::check_whole(after);
  Wares forged = *after.wares;
  forged.trades.front().demand = INT32_MAX;
  after.set(forged);
  EXPECT_THROW(soundness::check_whole(after), MalformedData);
}

}  // namespace
}  // namespace orrery::testing
