#include <set>

#include "tests/worlds/mobs/arena.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/paths/search.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/store/tick_scratch.hpp"

namespace orrery::testing {
namespace {

class Paths : public Arena {
 protected:
  /// A corridor runs east along z = 8, from x = 4 to 15.
  void build_corridor() {
    fill({3, ground - 1, 7}, {16, ground + 4, 9}, "stone");
    fill({4, ground, 8}, {15, ground + 4, 8}, "air");
  }

  /// Where it ends up.
  Vec3 send(EntityId mob, Vec3 to) {
    edit([&](Tx& tx) {
      // Its first goal ends with the walk, and gives way to no other.
      tx.set(mob, Mind{});
      walk_to(mob_of(tx, mob), to, 1);
    });
    EXPECT_TRUE(soon([&] { return !has<Route>(mob); }, 800));
    const Vec3 end = position(mob);
    edit([&](Tx& tx) { tx.remove(mob); });
    return end;
  }

  bool passes_corridor() { return send(summon(entity_kinds::pig, 5, 8), {14.5, ground, 8.5}).x > 14; }

  std::size_t nodes_of_one_tick() {
    // The count of the tick before is gone by the input phase, but the scratch stays where it is.
    if (scratch_ == nullptr) {
      edit([&](Tx& tx) { scratch_ = &tx.scratch(); });
    }
    tick();
    return scratch_->path_nodes;
  }

 private:
  const TickScratch* scratch_ = nullptr;
};

TEST_F(Paths, AWalkerStepsAndJumpsUpAndPassesWhatIsOpen) {
  build_corridor();
  for (const char* passable :
       {"air", "oak_slab", "stone", "oak_stairs", "white_carpet", "oak_fence_gate[open=true,facing=east]"}) {
    set_block({10, ground, 8}, passable);
    EXPECT_TRUE(passes_corridor()) << passable;
  }
}

TEST_F(Paths, AWalkerStopsAtFencesWallsHazardsAndCliffs) {
  build_corridor();
  for (const char* barrier : {"oak_fence", "oak_fence_gate", "cobblestone_wall", "magma_block", "campfire", "lava"}) {
    set_block({10, ground, 8}, barrier);
    EXPECT_FALSE(passes_corridor()) << barrier;
  }
  build_corridor();
  fill({10, ground, 8}, {10, ground + 1, 8}, "stone");
  EXPECT_FALSE(passes_corridor());
  fill({10, ground - 4, 8}, {10, ground + 1, 8}, "air");
  EXPECT_FALSE(passes_corridor());
}

TEST_F(Paths, ASearchKnowsDoorsSizesAndSafeDrops) {
  const auto reaches = [&](Walker walker, int start_height = 0) {
    Terrain terrain(view(), walker);
    return PathSearch().find(terrain, {5, ground + start_height, 8}, {14, ground, 8}, 200).reached;
  };
  build_corridor();
  EXPECT_FALSE(reaches({.width = 1.4, .height = 0.9}));
  for (const bool open : {false, true}) {
    const std::string door = std::string("oak_door[facing=east,open=") + (open ? "true" : "false");
    fill({10, ground, 8}, {10, ground, 8}, door + "]");
    fill({10, ground + 1, 8}, {10, ground + 1, 8}, door + ",half=upper]");
    EXPECT_EQ(reaches({}), open);
  }
  build_corridor();
  set_block({10, ground + 2, 8}, "stone");
  EXPECT_TRUE(reaches({.height = 1.95}));
  EXPECT_FALSE(reaches({.height = 2.9}));
  build_corridor();
  set_block({5, ground + 2, 8}, "stone");
  EXPECT_TRUE(reaches({}, 3));
  set_block({5, ground + 3, 8}, "stone");
  EXPECT_FALSE(reaches({}, 4));
}

TEST_F(Paths, APigFloatsAndSwimsAshore) {
  fill({6, ground - 3, 6}, {10, ground - 1, 10}, "water");
  const Vec3 end = send(summon(entity_kinds::pig, 8, 8, -2), {14.5, ground, 8.5});
  EXPECT_GT(end.x, 14);
  EXPECT_NEAR(end.y, ground, 1e-9);
}

TEST_F(Paths, WhateverPathIsFoundAmongRandomBlocksCanBeWalked) {
  int walked = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    fill({4, ground, 2}, {14, ground + 1, 14}, "air");
    for (int count = 0; count < 30; ++count) {
      constexpr std::array obstacles{"stone", "oak_slab", "oak_fence", "stone"};
      set_block({random.between(4, 14), ground + random.below(2), random.between(2, 14)},
                obstacles.at(random.below(4)));
    }
    Terrain terrain(view(), {.width = 0.9, .height = 1.4});
    if (PathSearch().find(terrain, {2, ground, 8}, {16, ground, 8}, 256).reached) {
      EXPECT_GT(send(summon(entity_kinds::cow, 2, 8), {16.5, ground, 8.5}).x, 16) << seed;
      ++walked;
    }
  }
  EXPECT_GT(walked, 8);
}

TEST_F(Paths, AZombieWalksRoundAWall) {
  fill({4, ground, -4}, {4, ground, 4}, "cobblestone_wall");
  summon(entity_kinds::husk, 8, 0);
  EXPECT_EQ(next_blow(), 3);
}

TEST_F(Paths, AClearWayNeedsNoSearch) {
  const EntityId husk = summon(entity_kinds::husk, 14, 9);
  for (int step = 0; step < 100; ++step) {
    ASSERT_EQ(nodes_of_one_tick(), 0);
  }
  EXPECT_LT(gap(husk, alex), 9);
}

TEST_F(Paths, ATargetOutOfReachCostsBoundedWorkAndEveryMobGetsItsSearch) {
  fill({0, ground, 0}, {0, ground + 2, 0}, "stone");
  put(alex, {0.5, ground + 3, 0.5});
  edit([&](Tx& tx) {
    for (int index = 0; index < 400; ++index) {
      tx.spawn(make_entity(entity_kinds::husk,
                           {BlockPos{5 + index % 20, ground, index / 20 - 10}.corner() + Vec3{0.5, 0, 0.5}}));
    }
  });
  std::set<EntityId> served;
  for (int step = 0; step < 75; ++step) {
    ASSERT_LT(nodes_of_one_tick(), path_nodes_per_tick + PathSearch::max_visits);
    for (const EntityId husk : view().entities_with<DeadEnd>()) {
      served.insert(husk);
    }
  }
  EXPECT_EQ(served.size(), 400);
}

TEST_F(Paths, AFailedSearchIsNotRepeatedAtOnce) {
  fill({0, ground, 0}, {0, ground + 2, 0}, "stone");
  put(alex, {0.5, ground + 3, 0.5});
  summon(entity_kinds::husk, 5, 0);
  int searches = 0;
  for (int step = 0; step < 200; ++step) {
    searches += nodes_of_one_tick() > 0 ? 1 : 0;
  }
  EXPECT_GE(searches, 2);
  EXPECT_LE(searches, 6);
}

TEST_F(Paths, MobsInOnePlacePushEachOtherApart) {
  const EntityId first = summon(entity_kinds::cow, 20, 20);
  const EntityId second = summon(entity_kinds::cow, 20, 20);
  tick(45);
  EXPECT_GT(gap(first, second), 0.3);
}

TEST_F(Paths, APackedPenIsSampledAndCrushedDownToTheLimit) {
  fill({9, ground, 9}, {11, ground + 3, 11}, "glass");
  fill({10, ground, 10}, {10, ground + 3, 10}, "air");
  edit([&](Tx& tx) {
    set_game_rule(tx, GameRule::max_entity_cramming, 0);
    for (int index = 0; index < 200; ++index) {
      tx.spawn(make_entity(entity_kinds::cow, {{10.5, ground, 10.5}}));
    }
  });
  tick(20);
  EXPECT_EQ(view().sample_near({{10, 0, 10}, {11, 0, 11}}, 16, 7).size(), 16);
  EXPECT_TRUE(view().entities_with<Condition>().empty());
  edit([&](Tx& tx) { set_game_rule(tx, GameRule::max_entity_cramming, 24); });
  EXPECT_TRUE(soon([&] { return all(entity_kinds::cow).size() <= 24; }));
  EXPECT_FALSE(all(entity_kinds::cow).empty());
}

}  // namespace
}  // namespace orrery::testing
