#include <gtest/gtest.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "tests/worlds/support/stored_digest.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/save_and_restore.hpp"

namespace orrery::testing {
namespace {

void tick(HostedWorld& host, int count) {
  for (int index = 0; index < count; ++index) {
    EXPECT_TRUE(host.tick().failures.empty());
  }
}

void hold_middle(HostedWorld& host) {
  host.world().edit([](Tx& tx) { require_chunks(tx, {-1, -1}, {1, 1}); });
  tick(host, 2);
}

std::shared_ptr<const Parcel> parcel_in(const TickOutputs& outputs) {
  for (const Report& report : outputs.reports) {
    if (const auto* sent = std::get_if<reports::ParcelSent>(&report)) {
      return sent->parcel;
    }
  }
  return nullptr;
}

TEST(World, WhatIsMeantForAnotherWorldFailsNamingBothAndChangesNothing) {
  World world(world_info(1), {}, {});
  const WorldAddress other{WorldId{2}, "lobby"};
  const results::ChunksLoaded chunks{other, {{{0, 0}, generate(world_info(2), {0, 0})}}};
  TickObserver nobody;
  for (const TickInputs& inputs : {TickInputs{other}, TickInputs{{WorldId{1}, "overworld"}, 1, {chunks}}}) {
    try {
      world.tick(inputs, nobody);
      ADD_FAILURE() << "it was taken";
    } catch (const WrongWorld& error) {
      EXPECT_TRUE(std::string(error.what()).ends_with(" of world lobby reached world overworld")) << error.what();
    }
  }
  EXPECT_EQ(world.view().tick(), 0U);
  EXPECT_EQ(world.view().column({0, 0}), nullptr);
}

TEST(World, ReloadingSavedChunksKeepsTheDigestAndRuntimeIds) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1));
  hold_middle(host);
  host.world().edit([](Tx& tx) {
    change_block(tx, {3, -60, 3}, data::default_state(blocks::chest), changes::silent);
    change_block(tx, {15, -60, 3}, data::default_state(blocks::torch), changes::silent);
    for (const double x : {20.0, 5.0, -5.0}) {
      tx.set(tx.spawn(make_entity(entity_kinds::pig, {{x, -60, 8}})), Mindless{});
    }
  });
  tick(host, 10);
  Digest before = host.world().digest();

  tick(host, limits::ticket_ticks + limits::unload_grace_ticks + 5);
  ASSERT_EQ(host.world().view().column({0, 0}), nullptr);
  EXPECT_EQ(host.world().view().entity_count(), 0U);
  hold_middle(host);

  Digest after = host.world().digest();
  EXPECT_EQ(after, host.world().digest_from_scratch());
  // Tickets name the tick on which they end.
  before[Table::tickets] = after[Table::tickets] = 0;
  EXPECT_EQ(after, before);
}

TEST(World, AChunkThatIsChangedOrAskedForAfterItWasOfferedStays) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1));
  hold_middle(host);
  host.saving_stalled = true;
  bool offered = false;
  for (int ticks = 0; ticks < 300 && !offered; ++ticks) {
    offered = host.tick().unload.has_value();
  }
  ASSERT_TRUE(offered);
  host.world().edit([](Tx& tx) { tx.put_row(BlockPos{0, 0, 0}, BlockEntity{}); });
  host.answer(ChunkDemand{.needed = {{1, 1}}});
  host.saving_stalled = false;
  tick(host, 3);

  const View& view = host.world().view();
  EXPECT_NE(view.column({0, 0}), nullptr);
  EXPECT_NE(view.column({1, 1}), nullptr);
  EXPECT_EQ(view.column({-1, -1}), nullptr);
}

TEST(World, OnlyChunksNearAPlayerOrUnderATicketTick) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1), {.simulation_distance = 2});
  host.log_in("Alex");
  host.answer(ChunkDemand{.needed = {{3, 0}}});
  host.world().edit([](Tx& tx) { require_chunk(tx, {9, 9}); });
  tick(host, 4);
  const View& view = host.world().view();
  EXPECT_TRUE(view.ticking({2, -2}));
  EXPECT_TRUE(view.ticking({9, 9}));
  ASSERT_NE(view.column({3, 0}), nullptr);
  EXPECT_FALSE(view.ticking({3, 0}));
  tick(host, limits::ticket_ticks);
  EXPECT_FALSE(view.ticking({9, 9}));
}

TEST(World, InputsPastTheLimitWaitForTheNextTick) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1));
  const Uuid alex = host.log_in("Alex");
  tick(host, 3);
  for (std::size_t index = 0; index < limits::inputs_per_tick + 2; ++index) {
    host.send(inputs::Acted{alex, actions::Chat{}});
  }
  EXPECT_EQ(host.tick().reports.size(), limits::inputs_per_tick);
  EXPECT_EQ(host.tick().reports.size(), 2U);
}

TEST(World, AParcelIsTakenOnceAndInOrderAndForgetsItsOldWorld) {
  TestStorage storage;
  HostedWorld sender(storage, world_info(1));
  HostedWorld receiver(storage, world_info(2));
  hold_middle(sender);
  std::vector<std::shared_ptr<const Parcel>> parcels;
  for (int pig = 0; pig < 2; ++pig) {
    sender.world().edit([](Tx& tx) {
      const EntityId entity = tx.spawn(make_entity(entity_kinds::pig, {{1, -60, 1}}));
      tx.set(entity, Route{.destination = {9, -60, 9}});
      tx.set(entity, Leaving{{WorldId{2}}});
    });
    const TickOutputs outputs = sender.tick();
    ASSERT_TRUE(outputs.snapshot) << "a departure must come with the snapshot that holds it";
    parcels.push_back(parcel_in(outputs));
  }
  EXPECT_FALSE(parcels[0]->traveller.route);

  for (const auto& [which, pigs] : {std::pair{1, 0U}, {0, 1U}, {0, 1U}, {1, 2U}, {0, 2U}, {1, 2U}}) {
    receiver.deliver(parcels[which]);
    tick(receiver, 2);
    EXPECT_EQ(receiver.world().view().entity_count(), pigs);
  }
}

TEST(World, AnUnacknowledgedDepartureKeepsItAwakeAndIsSentAgainAfterARestart) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1));
  hold_middle(host);
  host.world().edit(
      [](Tx& tx) { tx.set(tx.spawn(make_entity(entity_kinds::pig, {{1, -60, 1}})), Leaving{{WorldId{2}}}); });
  const auto parcel = parcel_in(host.tick());
  tick(host, 300);
  EXPECT_FALSE(host.tick().may_sleep);

  HostedWorld restarted(storage, world_info(1));
  EXPECT_EQ(*parcel_in(restarted.tick()), *parcel);
  restarted.send(inputs::ParcelsAcknowledged{{WorldId{2}, 1}});
  EXPECT_FALSE(restarted.tick().may_sleep);
  EXPECT_TRUE(restarted.tick().may_sleep);
}

/// Fills 640 chests of one chunk with stacks that carry this much data each.
void hoard(HostedWorld& host, std::size_t data_bytes) {
  const nbt::Compound data({{"data", {std::string(data_bytes, 'x')}}});
  const ItemStack stack{
      items::diamond, 1,
      std::make_shared<const nbt::Compound>(std::vector<nbt::Entry>{{"minecraft:custom_data", {data}}})};
  host.world().edit([&stack](Tx& tx) {
    for (int cell = 0; cell < 640; ++cell) {
      tx.put_row(block_in({}, cell), BlockEntity{{}, std::vector(27, stack)});
    }
  });
}

TEST(World, TheWriteThatWouldMakeAChunkTooLargeToSaveIsUndoneAndTheWorldGoesOn) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1), {.save_interval_ticks = 1});
  host.saving_stalled = true;
  hold_middle(host);
  hoard(host, 1);
  EXPECT_TRUE(host.tick().snapshot);
  const Digest before = host.world().digest();
  EXPECT_THROW(hoard(host, 16'000), std::logic_error);
  EXPECT_EQ(host.world().digest(), before);
  hoard(host, 2);
  EXPECT_TRUE(host.tick().snapshot);
}

TEST(World, WithASaveOnEveryTickEachSaveHasTheDigestOfOneTickBoundary) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1), {.save_interval_ticks = 1});
  hold_middle(host);
  Random random(3);
  std::map<std::uint64_t, Digest> boundaries;
  for (int step = 0; step < 45; ++step) {
    host.world().edit([&](Tx& tx) {
      const BlockPos at{random.between(0, 15), random.between(-61, -58), random.between(0, 15)};
      change_block(tx, at, data::default_state(step % 2 == 0 ? blocks::chest : blocks::glowstone), changes::silent);
      tx.spawn(make_item({items::diamond, 1}, at.center() + Vec3{0, 3, 0}, {0.4, 0, -0.4}, 0));
    });
    // Some snapshots are merged into one commit.
    host.saving_stalled = random.below(3) == 0;
    host.tick();
    boundaries[host.world().view().tick()] = host.world().digest();
  }
  ASSERT_GT(storage.batch_count(), 20U);
  for (std::size_t commits = 1; commits <= storage.batch_count(); ++commits) {
    const auto saved = storage.clone_after(commits);
    Digest expected = boundaries.at(read_world(*saved, WorldId{1}).record.tick);
    expected[Table::tickets] = 0;
    EXPECT_EQ(digest_of_stored(*saved), expected) << "commit " << commits;
  }
}

}  // namespace
}  // namespace orrery::testing
