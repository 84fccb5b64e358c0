#include "worlds/spawners/spawner.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/block_entity_nbt.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/timer.hpp"

namespace orrery::testing {
namespace {

class Spawners : public Play {
 protected:
  static constexpr BlockPos cage{3, ground, 0};

  Spawners() { set_mode(GameMode::creative); }

  void set_spawner(const std::string& kind, const std::string& settings) {
    const std::string text = "{SpawnData:{entity:{id:\"" + kind + "\"}}," + settings + "}";
    commands::Reader reader(text);
    const nbt::Tag saved = commands::read_snbt(reader);
    set_block(cage, "spawner");
    edit([&](Tx& tx) {
      tx.put_row(cage, *block_entity_from_nbt(block_entity_kinds::mob_spawner, *saved.as<nbt::Compound>()));
    });
  }
  std::size_t count(EntityKind kind) const { return view().entities_in({{-60, -70, -60}, {60, 0, 60}}, kind).size(); }
};

TEST_F(Spawners, AnEggSetsOneAndItRestsBetweenWaves) {
  set_block(cage, "spawner");
  tick(30);
  EXPECT_TRUE(view().rows<Timer>().empty());
  hold(items::silverfish_spawn_egg);
  perform(use_on(cage));
  EXPECT_EQ(count(entity_kinds::silverfish), 0U);
  tick(60);
  const std::size_t wave = count(entity_kinds::silverfish);
  EXPECT_GE(wave, 1U);
  EXPECT_LE(wave, 4U);
  tick(150);
  EXPECT_EQ(count(entity_kinds::silverfish), wave);
}

TEST_F(Spawners, StopsAtItsCap) {
  set_spawner("blaze", "MinSpawnDelay:1,MaxSpawnDelay:1,Delay:0,MaxNearbyEntities:3,SpawnRange:8");
  tick(25);
  EXPECT_EQ(count(entity_kinds::blaze), 3U);
}

TEST_F(Spawners, SleepsUntilAPlayerIsInRange) {
  put(alex, {-14.5, ground, 0.5});
  set_spawner("blaze", "Delay:0");
  tick(40);
  EXPECT_EQ(count(entity_kinds::blaze), 0U);
  EXPECT_TRUE(view().rows<Timer>().empty());
  put(alex, {-11.5, ground, 0.5});
  tick(40);
  EXPECT_GT(count(entity_kinds::blaze), 0U);
  set_mode(GameMode::spectator);
  tick(20);
  EXPECT_TRUE(view().rows<Timer>().empty());
}

TEST_F(Spawners, ZombiesNeedDarknessAndTheRule) {
  set_spawner("zombie", "Delay:0,SpawnRange:2");
  tick(40);
  EXPECT_EQ(count(entity_kinds::zombie), 0U);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::spawner_blocks_work, 0); });
  fill({-1, ground, -4}, {7, ground + 4, 4}, "stone");
  fill({0, ground, -3}, {6, ground + 3, 3}, "air");
  set_spawner("zombie", "Delay:0,SpawnRange:2");
  tick(40);
  EXPECT_EQ(count(entity_kinds::zombie), 0U);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::spawner_blocks_work, 1); });
  tick(40);
  EXPECT_GT(count(entity_kinds::zombie), 0U);
}

TEST_F(Spawners, WildSettingsDoBoundedWork) {
  for (const char* kind : {"player", "item", "no such thing"}) {
    set_spawner(kind, "Delay:0");
    tick(12);
  }
  EXPECT_EQ(view().entity_count(), 1U);
  set_spawner("blaze",
              "Delay:0,SpawnCount:2147483647,MaxNearbyEntities:2147483647,SpawnRange:2147483647,"
              "RequiredPlayerRange:2147483647,MinSpawnDelay:2147483647,MaxSpawnDelay:-2147483648");
  tick(30);
  EXPECT_GT(count(entity_kinds::blaze), 4U);
  EXPECT_LE(count(entity_kinds::blaze), 32U);
}

}  // namespace
}  // namespace orrery::testing
