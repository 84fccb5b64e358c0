#include <algorithm>

#include <gtest/gtest.h>

#include "tests/worlds/support/fairground.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "tests/worlds/support/menagerie.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::testing {
namespace {

constexpr std::uint64_t last_tick = 260;

void open_fair(HostedWorld& host, void (*build)(Tx&) = build_fairground) {
  host.world().edit([](Tx& tx) {
    // Wide enough that light never asks for another chunk, which would count in the digest until the reload.
    for (int index = 0; index < 16; ++index) {
      tx.put_row({index % 4 - 1, index / 4 - 1}, ForcedChunk{});
    }
  });
  host.tick();
  host.tick();
  host.world().edit(build);
}

/// Without what only says which chunks are loaded and for how long.
Digest simulated_digest(HostedWorld& host) {
  Digest digest = host.world().digest();
  digest[Table::tickets] = 0;
  return digest;
}

bool has_block_entity(const View& view, auto&& matches) {
  return std::ranges::any_of(view.rows<BlockEntity>(), [&](const auto& row) { return matches(row.second); });
}

TEST(Reload, InTheMiddleOfAFlowAPushAndASmeltAWorldGoesOnToTheSameDigests) {
  std::map<std::uint64_t, Digest> uninterrupted;
  {
    TestStorage storage;
    HostedWorld host(storage, world_info(1));
    for (open_fair(host); host.world().view().tick() < last_tick;) {
      ASSERT_TRUE(host.tick().failures.empty());
      uninterrupted[host.world().view().tick()] = simulated_digest(host);
    }
  }

  TestStorage storage;
  std::optional<HostedWorld> host(std::in_place, storage, world_info(1));
  open_fair(*host);
  int in_a_flow = 0;
  int in_a_push = 0;
  int in_a_smelt = 0;
  while (host->world().view().tick() < last_tick) {
    const View& view = host->world().view();
    // A period that shares no factor with any of the machines'.
    const bool saves = view.tick() % 7 == 6 && view.column({0, 0}) != nullptr;
    if (saves) {
      host->send(Order{RequestId{1}});
    }
    const std::uint64_t before = view.tick();
    host->tick();
    for (std::size_t table = 0; table < table_names.size() && view.tick() != before; ++table) {
      ASSERT_EQ(simulated_digest(*host).sums[table], uninterrupted.at(view.tick()).sums[table])
          << table_names[table] << " on tick " << view.tick();
    }
    if (saves) {
      in_a_flow +=
          std::ranges::any_of(view.rows<Timer>(), [](const auto& row) { return row.first.kind == TimerKind::fluid; });
      in_a_push += has_block_entity(view, [](const BlockEntity& row) { return row.block.has_value(); });
      in_a_smelt += has_block_entity(view, [](const BlockEntity& row) {
        return row.kind == block_entity_kinds::furnace && row.stacks[0].item == items::raw_iron && row.number(0) > 0;
      });
      host.emplace(storage, world_info(1));
    }
  }
  EXPECT_GE(std::min({in_a_flow, in_a_push, in_a_smelt}), 5);
}

TEST(Reload, MobsInTheMiddleOfTheirGoalsLeaveTheDigestAsItWas) {
  TestStorage storage;
  std::optional<HostedWorld> host(std::in_place, storage, world_info(1));
  open_fair(*host, build_menagerie);
  for (int step = 0; step < 40; ++step) {
    host->tick();
  }
  host->send(Order{RequestId{1}});
  host->tick();
  ASSERT_FALSE(host->world().view().entities_with<Route>().empty());
  const Digest saved = simulated_digest(*host);

  host.emplace(storage, world_info(1));
  host->frozen = true;
  while (host->world().view().column({1, 1}) == nullptr) {
    host->tick();
  }
  for (std::size_t table = 0; table < table_names.size(); ++table) {
    EXPECT_EQ(simulated_digest(*host).sums[table], saved.sums[table]) << table_names[table];
  }
}

}  // namespace
}  // namespace orrery::testing
