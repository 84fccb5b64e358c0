#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "tests/worlds/support/play.hpp"
#include "worlds/generation/contents/new_chunk.hpp"
#include "worlds/generation/structures.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery::testing {
namespace {

TEST(Residents, AndLootComeOnceHoweverOftenTheirChunkIsMadeOrLoaded) {
  const WorldInfo info = world_info(1, "terrain");
  const BlockPos tower = nearest_structure(info, StructureKind::outpost, {}).value().at;
  const ChunkPos at = tower.chunk();
  const results::LoadedChunk made = new_chunk(info, at);
  TestStorage storage;
  const auto pillagers_and_stacks = [&](bool plunders) {
    storage.commit(changes_to_keep(info.id, at, *made.column, made.contents).encoded_for(storage));
    HostedWorld host(storage, info, {.save_interval_ticks = 1});
    const auto edit = [&](auto&& change) {
      host.world().edit(change);
      for (int ticks = 0; ticks < 3; ++ticks) {
        host.tick();
      }
    };
    edit([&](Tx& tx) { tx.put_row(at, Ticket{.last_tick = UINT64_MAX, .ticks = false}); });
    std::pair<std::size_t, int> found;
    edit([&](Tx& tx) {
      const std::vector<EntityId> mobs = tx.entities_in(at);
      found.first = mobs.size();
      const auto is_captain = [&](EntityId mob) { return equipped(tx, mob, EquipmentSlot::head) == ominous_banner(); };
      EXPECT_EQ(std::ranges::count_if(mobs, is_captain), mobs.empty() ? 0 : 1);
      for (auto [place, row] : tx.rows_in<BlockEntity>(at)) {
        for (ItemStack& stack : row.stacks) {
          found.second += stack.count;
          stack = plunders ? ItemStack{} : stack;
        }
        tx.put_row(place, row);
      }
      for (const EntityId mob : plunders ? mobs : std::vector<EntityId>()) {
        tx.remove(mob);
      }
    });
    return found;
  };
  const auto first = pillagers_and_stacks(false);
  EXPECT_EQ(first.first, 5U);
  EXPECT_GT(first.second, 8);
  EXPECT_EQ(pillagers_and_stacks(true), first);
  EXPECT_EQ(pillagers_and_stacks(false), (std::pair<std::size_t, int>()));
}

TEST(EyesOfEnder, FlyTowardsTheStrongholdAndMostDrop) {
  constexpr int thrown = 30;
  Scenario world("terrain", {.simulation_distance = 1});
  const View& view = world.view();
  const EntityId player = world.join();
  const Vec3 from = view.get<Body>(player).position;
  world.edit([&](Tx& tx) { set_held(tx, player, Hand::main, {items::ender_eye, thrown}); });
  for (int count = 0; count < thrown; ++count) {
    world.act(player, actions::UseItem{});
    world.tick();
  }
  EXPECT_TRUE(held_by(view, player, Hand::main).empty());
  world.tick(75 - thrown);
  const Box around = Box{from, from}.grown({40, 40, 40});
  const Vec3 flown = view.get<Body>(view.entities_in(around, entity_kinds::eye_of_ender).at(0)).position - from;
  const Vec3 line = nearest_structure(view.info(), StructureKind::stronghold, block_at(from))->at.center() - from;
  EXPECT_NEAR(std::atan2(flown.x, flown.z), std::atan2(line.x, line.z), 1e-6);
  EXPECT_NEAR(std::hypot(flown.x, flown.z), 12, 1);
  EXPECT_NEAR(flown.y, 8.5, 1);
  world.tick(10 + thrown);
  EXPECT_TRUE(view.entities_in(around, entity_kinds::eye_of_ender).empty());
  int dropped = 0;
  for (const EntityId item : view.entities_with<DroppedItem>()) {
    dropped += view.get<DroppedItem>(item).stack.count;
  }
  EXPECT_GT(dropped, thrown / 2);
  EXPECT_LT(dropped, thrown);
}

using EyesWithoutStrongholds = Play;

TEST_F(EyesWithoutStrongholds, StayInTheHand) {
  hold(items::ender_eye);
  perform(actions::UseItem{});
  EXPECT_EQ(held().count, 1);
  EXPECT_EQ(view().entity_count(), 1U);
}

}  // namespace
}  // namespace orrery::testing
