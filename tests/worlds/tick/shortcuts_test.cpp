// Each runs two worlds, of which one is kept from taking a shortcut, and compares their digests.
#include <algorithm>

#include <gtest/gtest.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/in_world/fill_blocks.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/systems/light.hpp"
#include "worlds/tick/block_work.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/world_image.hpp"

namespace orrery::testing {
namespace {

constexpr int turf_y = -61;

/// Flat and snowy, with 3 x 3 active chunks around the origin.
struct Tundra {
  Tundra() {
    Column column = *generate(tx.info(), {});
    Biomes snowy;
    snowy.fill(biomes::snowy_plains);
    std::ranges::fill(column.biomes, std::make_shared<const Biomes>(snowy));
    land = std::make_shared<const Column>(std::move(column));
    for (int index = 0; index < 5 * 5; ++index) {
      load({index % 5 - 2, index / 5 - 2}, land);
    }
    store.day_time = 6000;
  }

  void load(ChunkPos at, const std::shared_ptr<const Column>& column) {
    tx.add_chunk(at, column);
    store.chunks.set_ticking(*store.chunks.find(at), true);
  }

  /// Along a chunk's western edge.
  void lay(ChunkPos chunk, int y, Block block) {
    for (int z = 0; z < 16; ++z) {
      tx.set_block({chunk.x * 16, y, chunk.z * 16 + z}, data::default_state(block));
    }
  }

  WorldStore store{world_info(1), {}};
  TickObserver nobody;
  TickProbe idle;
  Units units{store, nobody, idle};
  Tx& tx = units.tx();
  std::shared_ptr<const Column> land;
};

/// Wakes a world whose chunks all rest, and returns how many blocks random ticks and the weather changed after that.
std::size_t changes_after(const std::function<void(Tundra&)>& disturb) {
  Tundra quick;
  Tundra plain;
  const auto resting = [](const Tundra& world) {
    return std::ranges::count_if(world.store.chunks.repose_of_active(), [](Repose repose) { return repose.known; });
  };
  std::size_t changes = 0;
  for (std::uint64_t tick = 1; tick <= 600; ++tick) {
    for (Tundra* world : {&quick, &plain}) {
      world->store.tick = tick;
      set_game_rule(world->tx, GameRule::random_tick_speed, limits::gentle_random_tick_speed);
      if (tick == 40) {
        disturb(*world);
      }
      world->store.log = {};
    }
    quick.store.chunks.take_touched();
    // A chunk that is being written to is never surveyed.
    for (const ChunkPos at : plain.store.chunks.positions()) {
      plain.store.chunks.find(at)->writable_column();
    }
    EXPECT_TRUE(run_block_systems(quick.units, quick.store) && run_block_systems(plain.units, plain.store));
    changes += plain.store.log.lane<BlockChange>().size();
    if (tick == 39) {
      EXPECT_TRUE(std::ranges::all_of(quick.store.chunks.repose_of_active(), [](Repose repose) {
        return repose.from_random_ticks && repose.from_dry_weather;
      }));
    }
    if (quick.store.digest != plain.store.digest || resting(plain) != 0) {
      ADD_FAILURE() << "on tick " << tick;
      break;
    }
  }
  return changes;
}

TEST(Repose, NothingHappensOnUntouchedTurf) {
  EXPECT_EQ(changes_after([](Tundra& /*world*/) {}), 0);
}

TEST(Repose, TurfSpreadsToDirtInItsOwnChunk) {
  EXPECT_GT(changes_after([](Tundra& world) { world.lay({0, 0}, turf_y, blocks::dirt); }), 0);
}

TEST(Repose, TurfSpreadsToDirtInTheNextChunkHoweverItCameThere) {
  const auto lay_dirt = [](Tundra& world) {
    for (int z = -1; z <= 1; ++z) {
      world.lay({2, z}, turf_y, blocks::dirt);
    }
  };
  EXPECT_GT(changes_after(lay_dirt), 0);
  const auto load_dirt = [&](Tundra& world) {
    Tundra elsewhere;
    lay_dirt(elsewhere);
    for (int z = -1; z <= 1; ++z) {
      world.tx.remove_chunk({2, z});
      world.load({2, z}, elsewhere.store.chunks.find({2, z})->column);
    }
  };
  EXPECT_GT(changes_after(load_dirt), 0);
}

TEST(Repose, TurfDiesUnderACoverInItsOwnSectionOrTheNext) {
  EXPECT_GT(changes_after([](Tundra& world) { world.lay({1, 0}, turf_y + 1, blocks::stone); }), 0);
  const auto at_the_seam = [](Tundra& world) {
    world.lay({1, 0}, 15, blocks::mycelium);
    world.lay({1, 0}, 16, blocks::stone);
  };
  EXPECT_GT(changes_after(at_the_seam), 0);
}

TEST(Repose, OtherBlocksStillGetTheirRandomTicks) {
  const auto write_together = [](Tundra& world) {
    std::vector states(cells_per_section, BlockState::air);
    std::fill_n(states.begin(), 16, data::default_state(blocks::sugar_cane));
    world.tx.set_blocks({.y = 2}, states);
  };
  EXPECT_GT(changes_after(write_together), 0);
}

TEST(Repose, WaterFreezesAndSnowSettles) {
  EXPECT_GT(changes_after([](Tundra& world) { world.lay({0, 1}, turf_y + 9, blocks::water); }), 0);
  EXPECT_GT(changes_after([](Tundra& world) { set_weather(world.tx, Weather::rain, 1000); }), 0);
}

tasks::Fill random_fill(Random& random) {
  constexpr std::array choices{blocks::stone, blocks::air,       blocks::water, blocks::sand,
                               blocks::glass, blocks::glowstone, blocks::tnt,   blocks::redstone_block};
  const auto any_block = [&] { return choices[random.below(choices.size())]; };
  const BlockPos min{random.between(-10, -1), random.between(-62, -56), random.between(-10, -1)};
  tasks::Fill fill{.min = min,
                   .max = min + BlockPos{random.between(8, 14), random.between(5, 10), random.between(8, 14)},
                   .block = {data::default_state(any_block())},
                   .inside = static_cast<tasks::Fill::Inside>(random.below(3)),
                   .strict = random.below(4) == 0};
  if (random.below(4) == 0) {
    fill.filter.any_of = std::vector{any_block()};
  }
  return fill;
}

/// A fill goes block by block through a section whose palette has a chest.
void leave_a_chest_in_the_palettes(Tundra& world) {
  for (int index = 0; index < 8; ++index) {
    const BlockPos at = block_in({.x = -(index & 1), .z = -(index >> 1 & 1), .y = -4 + (index >> 2)}, 0);
    const WorldLog::Savepoint before = world.store.log.savepoint();
    world.tx.set_block(at, data::default_state(blocks::chest));
    world.store.roll_back(before);
  }
}

TEST(Fill, WritingSectionsWholeGivesWhatWritingEachBlockGives) {
  Tundra quick;
  Tundra plain;
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    const tasks::Fill fill = random_fill(random);
    leave_a_chest_in_the_palettes(plain);
    std::vector<std::vector<std::int64_t>> told;
    for (Tundra* world : {&quick, &plain}) {
      world->store.log = {};
      world->store.scratch.start_tick();
      WaitingOrder waiting;
      fill_blocks(world->tx, fill, waiting);
      auto& numbers = told.emplace_back(std::vector{waiting.cursor, waiting.tally});
      for (const BlockChange& change : world->store.log.lane<BlockChange>()) {
        numbers.push_back(static_cast<std::int64_t>(Hasher::of(change.at, change.before, change.after)));
      }
    }
    ASSERT_EQ(told[0], told[1]) << "in round " << round;
    ASSERT_EQ(quick.store.digest, plain.store.digest) << "in round " << round;
    // Orders wait once the log is long, and a save or an image does not keep what is left over in a palette.
    ASSERT_EQ(quick.store.log.savepoint(), plain.store.log.savepoint()) << "in round " << round;
    ASSERT_EQ(quick.tx.rows<StaleLight>(), plain.tx.rows<StaleLight>());
    update_light(quick.tx);
    update_light(plain.tx);
  }
  EXPECT_EQ(quick.store.digest, digest_from_scratch(quick.store));
}

TEST(SaveLedger, AWorldThatLeavesBeforeItsFirstTickKeepsItsForcedChunks) {
  SavedWorld saved;
  saved.record.forced_chunks[{3, 4}] = {};
  World woken(world_info(1), {}, saved);
  World arrived(woken.image());
  for (World* world : {&woken, &arrived}) {
    const auto snapshot = world->conclude(1).snapshot;
    ASSERT_NE(snapshot->forced_chunks, nullptr);
    EXPECT_EQ(*snapshot->forced_chunks, (std::vector<ChunkPos>{{3, 4}}));
    EXPECT_TRUE(snapshot->summary.restless);
  }
}

TEST(ChangeLog, ACopyIsItsOwnAndASuccessorIsEmpty) {
  ChangeLog<int, char, double> log;
  log.append('a');
  log.append_all(std::vector{1, 2});
  auto copy = log;
  std::vector<double> undone;
  copy.roll_back(0, [&](auto entry) { undone.push_back(entry); });
  EXPECT_EQ(undone, (std::vector<double>{2, 1, 'a'}));
  EXPECT_EQ(log.lane<int>(), (std::vector{1, 2}));
  EXPECT_TRUE(log.lane<double>().empty());

  auto next = log.successor();
  next.append(0.5);
  EXPECT_TRUE(next.lane<int>().empty());
  EXPECT_EQ(next.lane<double>(), std::vector{0.5});
}

}  // namespace
}  // namespace orrery::testing
