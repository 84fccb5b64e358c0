#include <algorithm>

#include "tests/worlds/herds/pasture.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/population/natives.hpp"
#include "worlds/population/rounds.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/tickets.hpp"

namespace orrery::testing {
namespace {

void run(HostedWorld& host, int ticks) {
  for (; ticks > 0; --ticks) {
    EXPECT_TRUE(host.tick().failures.empty());
  }
}

/// A flat world at midnight, with 9 x 9 chunks that tick around one player.
class Night : public ::testing::Test {
 protected:
  static constexpr std::size_t monster_cap = 70 * 81 / 289;

  Night() {
    set_time(18'000);
    const Uuid uuid = host.log_in("Alex");
    run(host, 10);
    alex = view().entity_with(uuid);
    host.world().edit([&](Tx& tx) { set_game_mode(tx, alex, GameMode::creative); });
  }

  const View& view() { return host.world().view(); }
  void set_time(std::int64_t time) {
    host.answer(
        results::SharedUpdated{std::make_shared<const SharedState>(SharedState{.stopped_clocks = {{"main", time}}})});
  }
  void set_rule(GameRule rule, bool on) {
    host.world().edit([&](Tx& tx) { set_game_rule(tx, rule, on ? 1 : 0); });
  }
  std::size_t monsters_after(int ticks) {
    run(host, ticks);
    return view().entities_with<Fleeting>().size();
  }

  TestStorage storage;
  HostedWorld host{storage, world_info(1), {.simulation_distance = 4}};
  EntityId alex{};
};

TEST_F(Night, AFlatWorldStaysEmptyUntilItsRuleIsSet) {
  EXPECT_FALSE(rule_is_on(view(), GameRule::spawn_mobs));
  EXPECT_EQ(monsters_after(40), 0);
  set_rule(GameRule::spawn_mobs, true);
  EXPECT_GT(monsters_after(10), 0);
  for (const EntityId monster : view().entities_with<Fleeting>()) {
    EXPECT_GT((view().get<Body>(monster).position - view().get<Body>(alex).position).length_squared(), 23 * 23);
  }
  const std::size_t full = monsters_after(100);
  EXPECT_GE(full, monster_cap);
  EXPECT_LT(full, monster_cap + 4);
  EXPECT_EQ(monsters_after(40), full);
}

TEST_F(Night, NoMonsterComesOnPeacefulAgainstTheRuleOrToASpectator) {
  set_rule(GameRule::spawn_mobs, true);
  set_rule(GameRule::spawn_monsters, false);
  EXPECT_EQ(monsters_after(30), 0);
  set_rule(GameRule::spawn_monsters, true);
  host.world().edit([&](Tx& tx) { set_game_mode(tx, alex, GameMode::spectator); });
  EXPECT_EQ(monsters_after(30), 0);
  host.world().edit([&](Tx& tx) {
    set_game_mode(tx, alex, GameMode::creative);
    Environment environment = environment_of(tx);
    environment.difficulty = Difficulty::peaceful;
    set_environment(tx, environment);
  });
  const std::size_t before = view().entity_count();
  host.world().edit(renew_population);
  EXPECT_EQ(view().entity_count(), before);
}

TEST_F(Night, OnlyDeepSlimesComeByDay) {
  set_rule(GameRule::spawn_mobs, true);
  set_time(6000);
  const std::size_t monsters = monsters_after(60);
  EXPECT_EQ(monsters, all_of_kind(view(), entity_kinds::slime).size());
}

TEST_F(Night, AnimalsComeSeldomAndStay) {
  set_rule(GameRule::spawn_mobs, true);
  set_rule(GameRule::spawn_monsters, false);
  run(host, 380);
  EXPECT_EQ(view().entity_count(), 1);
  EXPECT_EQ(monsters_after(20), 0);
  EXPECT_GT(view().entity_count(), 1);
  EXPECT_LT(view().entity_count(), 8);
}

TEST_F(Night, LightAndGroundDecideASite) {
  const auto suits = [&](EntityKind kind, BlockPos at) {
    Random random(1);
    int successes = 0;
    for (int tries = 0; tries < 50; ++tries) {
      successes += is_spawning_site(view(), kind, at, random) ? 1 : 0;
    }
    return successes > 0;
  };
  host.world().edit([](Tx& tx) {
    change_block(tx, {30, ground, 0}, data::default_state(blocks::torch));
    change_block(tx, {0, ground - 1, 1}, data::default_state(blocks::glass));
    change_block(tx, {0, ground, 2}, data::default_state(blocks::stone_slab));
    change_block(tx, {0, ground - 1, 3}, data::default_state(blocks::stone));
  });
  run(host, 2);
  EXPECT_TRUE(suits(entity_kinds::zombie, {16, ground, 0}));
  EXPECT_FALSE(suits(entity_kinds::zombie, {17, ground, 0}));
  EXPECT_FALSE(suits(entity_kinds::zombie, {0, ground, 1}));
  EXPECT_FALSE(suits(entity_kinds::zombie, {0, ground, 2}) || suits(entity_kinds::zombie, {0, ground + 1, 2}));
  EXPECT_TRUE(suits(entity_kinds::cow, {0, ground, 5}));
  EXPECT_FALSE(suits(entity_kinds::cow, {0, ground, 3}) || suits(entity_kinds::cod, {0, ground, 5}));
}

TEST_F(Night, FishAppearUnderWaterNearSeaLevel) {
  host.world().edit([](Tx& tx) {
    for (int y = 40; y < 63; ++y) {
      tx.set_block({0, y, 0}, data::default_state(blocks::water));
    }
  });
  Random random(1);
  for (const EntityKind kind : {entity_kinds::cod, entity_kinds::squid}) {
    for (int y = 40; y < 70; ++y) {
      EXPECT_EQ(is_spawning_site(view(), kind, {0, y, 0}, random), y >= 50 && y <= 61) << y;
    }
  }
}

TEST_F(Night, DeepSlimesKeepToTheirChunks) {
  Random random(1);
  int slime_chunks = 0;
  for (int index = 0; index < 81; ++index) {
    const BlockPos at{(index % 9 - 4) * 16 + 8, ground, (index / 9 - 4) * 16 + 8};
    bool suits = false;
    for (int tries = 0; tries < 100; ++tries) {
      suits |= is_spawning_site(view(), entity_kinds::slime, at, random);
    }
    EXPECT_EQ(suits, is_slime_chunk(view().info().seed, at.chunk()));
    slime_chunks += suits ? 1 : 0;
  }
  EXPECT_NEAR(slime_chunks, 8, 7);
}

TEST(Spawning, TheNetherHasItsOwnMonstersWithoutBeingAsked) {
  Scenario nether("nether", {.simulation_distance = 3});
  nether.join();
  nether.tick(200);
  const std::vector<EntityId> monsters = nether.view().entities_with<Fleeting>();
  EXPECT_FALSE(monsters.empty());
  EXPECT_TRUE(all_of_kind(nether.view(), entity_kinds::zombie).empty());
}

using Despawning = Pasture;

TEST_F(Despawning, IsAtOnceFarAwayByChanceNearerAndNeverCloseBy) {
  load({9, 0}, 0);
  const auto zombie_at = [&](double x, auto... more) {
    return add(entity_kinds::zombie, {x, ground, 0}, Mindless{}, more...);
  };
  const EntityId summoned = zombie_at(150);
  const EntityId far = zombie_at(150, Fleeting{});
  const EntityId patient = zombie_at(40, Fleeting{});
  const EntityId lonely = zombie_at(40, Fleeting{600});
  const EntityId close = zombie_at(30, Fleeting{600});
  tick(population_round_ticks);
  EXPECT_FALSE(exists(far));
  tick(550);
  EXPECT_TRUE(exists(patient));
  EXPECT_TRUE(within(6000, [&] { return !exists(lonely) && !exists(patient); }));
  EXPECT_TRUE(exists(summoned) && exists(close));
}

TEST_F(Despawning, ThePartsOfAWildSlimeAreWildToo) {
  const EntityId slime = add(entity_kinds::slime, {9, ground, 9}, CubeSize{2}, Fleeting{});
  edit([&](Tx& tx) { kill(tx, slime); });
  tick(25);
  EXPECT_GE(view().entities_with<Fleeting>().size(), 2);
}

TEST(Crowds, AnswerAsAFullSearchDoes) {
  Random random(1);
  const auto somewhere = [&] { return BlockPos{random.below(600), random.below(100), random.below(600)}.corner(); };
  std::vector<Vec3> places(50);
  std::ranges::generate(places, somewhere);
  Crowd crowd(places);
  for (int asked = 0; asked < 200; ++asked) {
    const Vec3 at = somewhere();
    const auto near = std::ranges::count_if(places, [&](Vec3 place) { return (place - at).length_squared() <= 1600; });
    const auto around = std::ranges::count_if(
        places, [&](Vec3 place) { return Vec3{place.x - at.x, 0, place.z - at.z}.length_squared() <= 6400; });
    EXPECT_EQ(crowd.any_within(at, 40), near > 0);
    EXPECT_EQ(crowd.has_around(at, 80, 5), around >= 5);
    crowd.add(places.emplace_back(at));
  }
}

TEST(Habitats, FollowTheBiome) {
  const auto lives_in = [](std::string_view biome, EntityKind kind) {
    const auto dwellers = dwellers_of(data::find_biome(biome).value(), data::category_of(kind));
    return std::ranges::find(dwellers, kind, &Dweller::kind) != dwellers.end();
  };
  EXPECT_TRUE(lives_in("plains", entity_kinds::cow) && lives_in("taiga", entity_kinds::wolf));
  EXPECT_TRUE(lives_in("river", entity_kinds::salmon) && lives_in("ocean", entity_kinds::zombie));
  EXPECT_FALSE(lives_in("desert", entity_kinds::cow) || lives_in("grove", entity_kinds::pig));
  EXPECT_FALSE(lives_in("mushroom_fields", entity_kinds::zombie) || lives_in("the_end", entity_kinds::zombie));
}

TEST(Natives, AreInAboutOneGrassyChunkInTen) {
  const WorldInfo flat = world_info(1);
  int herds = 0;
  for (int x = 0; x < 500; ++x) {
    const std::vector<Native> natives = natives_of(flat, {x, -3}, *generate(flat, {x, -3}));
    herds += natives.empty() ? 0 : 1;
    for (const Native& native : natives) {
      EXPECT_TRUE(native.at.chunk() == (ChunkPos{x, -3}) && native.at.y == ground);
    }
  }
  EXPECT_NEAR(herds, 50, 18);
}

TEST(Natives, ComeOnceHoweverOftenTheirChunkIsMadeOrLoaded) {
  const WorldInfo info = world_info(1, "terrain");
  // A flat column is enough to tell where the seed puts a herd, and much cheaper.
  const auto has_herd = [&](ChunkPos at) {
    return !natives_of(info, at, *generate(world_info(1), at)).empty() &&
           !natives_of(info, at, *generate(info, at)).empty();
  };
  ChunkPos at = spawn_of(info).chunk();
  while (!has_herd(at)) {
    ++at.x;
  }
  const auto column = generate(info, at);
  const std::vector<Native> natives = natives_of(info, at, *column);
  TestStorage storage;
  const auto animals_on_waking = [&](bool removes) {
    storage.commit(changes_to_keep(info.id, at, *column, {.natives = natives}).encoded_for(storage));
    HostedWorld host(storage, info, {.save_interval_ticks = 1});
    host.world().edit([&](Tx& tx) { tx.put_row(at, Ticket{.last_tick = UINT64_MAX, .ticks = false}); });
    run(host, 3);
    const std::vector<EntityId> animals = host.world().view().entities_in(at);
    host.world().edit([&](Tx& tx) {
      for (const EntityId animal : removes ? animals : std::vector<EntityId>()) {
        tx.remove(animal);
      }
    });
    run(host, 3);
    return animals.size();
  };
  EXPECT_EQ(animals_on_waking(false), natives.size());
  EXPECT_EQ(animals_on_waking(true), natives.size());
  EXPECT_EQ(animals_on_waking(false), 0);
}

}  // namespace
}  // namespace orrery::testing
