#include <cmath>

#include <gtest/gtest.h>

#include "tests/worlds/support/anvil_samples.hpp"
#include "tests/worlds/support/fairground.hpp"
#include "tests/worlds/support/menagerie.hpp"
#include "tests/worlds/support/scenario.hpp"
#include "worlds/anvil/chunk_tags.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/tick/save_and_restore.hpp"

namespace orrery::anvil {
namespace {

using testing::Scenario;

Passage passage_of(const View& view) {
  return {view.info(), view.tick(), {{"overworld", view.info().id}}};
}

const EntityLookups nothing_kept{[](Uuid /*entity*/) { return Compound(); },
                                 [](Uuid /*knot*/) { return std::optional<BlockPos>(); }};

void expect_same_entity(const EntityData& before, const EntityData& after) {
  SCOPED_TRACE(data::name_of(before.identity->kind));
  const auto same = [](const auto& first, const auto& second) { return !first || (second && *first == *second); };
  EXPECT_EQ(before.body->position, after.body->position);
  EXPECT_EQ(before.health ? before.health->points : 0, after.health ? after.health->points : 0);
  EXPECT_TRUE(same(before.vocation, after.vocation) && same(before.riding, after.riding) &&
              same(before.gear, after.gear) && same(before.dropped_item, after.dropped_item) &&
              same(before.projectile, after.projectile) && same(before.horse, after.horse) &&
              same(before.fleeting, after.fleeting));
}

/// Returns how many rows, timers and entities it compared.
std::size_t expect_round_trip(const View& view, ChunkPos at) {
  const Passage passage = passage_of(view);
  const ChunkContents contents = contents_of(view, at);
  Remarks remarks;
  const auto chunk =
      read_chunk_tags(write_chunk_tags(at, *view.column(at), contents, {}, passage, true), at, passage, remarks);
  std::size_t compared = contents.block_entities.size() + contents.entities.size();
  for (const auto& [place, row] : contents.block_entities) {
    const BlockEntity& again = chunk->contents.block_entities.at(place);
    EXPECT_TRUE(again.stacks == row.stacks && again.block == row.block);
    for (std::size_t index = 0; index < row.numbers.size(); ++index) {
      EXPECT_EQ(again.number(index), row.number(index));
    }
  }
  for (const auto& [key, timer] : contents.timers) {
    if (key.kind == TimerKind::block || key.kind == TimerKind::fluid) {
      const Timer& again = chunk->contents.timers.at(key);
      EXPECT_TRUE(again.due_tick == timer.due_tick && again.block == timer.block && again.priority == timer.priority);
      ++compared;
    }
  }
  const auto found =
      read_entity_chunk(write_entity_chunk(at, write_entities(contents, passage, nothing_kept)), at, passage, remarks);
  EXPECT_EQ(found.size(), contents.entities.size());
  for (const ImportedEntity& imported : found) {
    expect_same_entity(view.data_of(view.entity_with(imported.entity.identity->uuid)), imported.entity);
  }
  EXPECT_EQ(remarks.lines(), std::vector<std::string>());
  return compared;
}

TEST(AnvilRoundTrip, AWorldInMidPlayComesBackFromTheGamesForm) {
  for (const auto build : {testing::build_fairground, testing::build_menagerie}) {
    Scenario world;
    world.load({0, 0}, 2);
    world.edit(build);
    std::size_t compared = 0;
    for (int look = 0; look < 3; ++look) {
      world.tick(7);
      for (const ChunkPos at : {ChunkPos{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
        compared += expect_round_trip(world.view(), at);
      }
    }
    EXPECT_GT(compared, 20);
  }
}

TEST(AnvilRoundTrip, EveryKindOfEntityComesFromBareTagsAndRunsWithoutFailing) {
  Scenario world;
  world.load({0, 0}, 2);
  Remarks remarks;
  std::vector<ImportedEntity> found;
  for (int kind = 0; kind < static_cast<int>(data::entity_kind_count); ++kind) {
    const Vec3 position{kind % 13 * 4 - 16.5, -60, std::floor(kind / 13.0) * 4 - 16.5};
    const Tag id = name_tag(data::name_of(static_cast<EntityKind>(kind)));
    read_entity(compound({{"id", id}, {"Pos", vector_tag(position)}}), passage_of(world.view()), remarks, found);
  }
  // A player is no entity of a chunk, and a knot comes with what is tied to it.
  EXPECT_EQ(found.size(), data::entity_kind_count - 2);
  world.edit([&](Tx& tx) { std::ranges::for_each(found, [&](const ImportedEntity& one) { tx.spawn(one.entity); }); });
  world.tick(3);
}

TEST(AnvilRoundTrip, AnImportedFurnaceGoesOnWhereItWas) {
  Scenario world;
  world.load({3, 0}, 1);
  Remarks remarks;
  const auto chunk = read_chunk_tags(testing::furnished_chunk(), {3, 0}, passage_of(world.view()), remarks);
  const BlockPos furnace{51, 0, 0};
  world.edit([&](Tx& tx) {
    tx.set_block(furnace, chunk->column.block(furnace));
    tx.put_row(furnace, chunk->contents.block_entities.at(furnace));
    tx.put_row(TimerKey{furnace, TimerKind::service}, chunk->contents.timers.at({furnace, TimerKind::service}));
  });
  world.tick(50);
  EXPECT_TRUE(world.view().row<BlockEntity>(furnace)->stacks[2] == (ItemStack{items::iron_ingot, 1}));
}

TEST(AnvilRoundTrip, APortalAcrossTwoChunksIsOnePortal) {
  PortalSurvey survey;
  for (const int x : {16, 15}) {
    PortalSurvey chunk;
    for (const int y : {64, 65, 66}) {
      chunk.add_block({x, y, 5}, true);
    }
    survey.absorb(chunk);
  }
  EXPECT_TRUE(survey.portals() == (std::map<BlockPos, KnownPortal>{{{15, 64, 5}, {true, 2, 3}}}));
}

}  // namespace
}  // namespace orrery::anvil
