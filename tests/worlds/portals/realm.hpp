#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string_view>

#include <gtest/gtest.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/model/events.hpp"
#include "worlds/portals/opening.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::testing {

/// A group of real worlds on one disk, with the parcels between them carried by hand: a flat overworld,
/// a nether, an end, and a second overworld that is void.
class Realm : public ::testing::Test {
 protected:
  static constexpr WorldId overworld{1};
  static constexpr WorldId nether{2};
  static constexpr WorldId end{3};
  static constexpr WorldId island{4};
  static constexpr int ground = -60;

  Realm();

  const View& view(WorldId world) { return hosts_.at(world)->world().view(); }
  void tell_of(const GroupWorlds& group);

  void tick(int count = 1);
  /// Returns how many ticks it took.
  int until(const std::function<bool()>& holds);
  /// Loses what has not been saved.
  void crash();

  /// Waits for the chunks around `near`.
  void edit(WorldId world, BlockPos near, const std::function<void(Tx&)>& change);
  void fill(WorldId world, BlockPos from, BlockPos to, std::string_view state);
  void build_frame(WorldId world, const Opening& opening);
  void build_lit(WorldId world, const Opening& opening);
  Uuid summon(WorldId world, EntityKind kind, Placement placement);

  /// In survival mode, with no wait at portals.
  Uuid join();
  void put(Uuid entity, Placement placement);
  /// Steps out of any portal for long enough, then to `placement`, and waits until they are in `destination`.
  Body cross(Uuid entity, Placement placement, WorldId destination);

  /// None in between. Fails the test if it is in two.
  WorldId world_of(Uuid entity);
  EntityId id_of(Uuid entity) { return view(world_of(entity)).entity_with(entity); }
  Body body_of(Uuid entity) { return view(world_of(entity)).get<Body>(id_of(entity)); }
  HostedWorld& host(WorldId world) { return *hosts_.at(world); }

  std::vector<Event> events;
  std::size_t failures = 0;
  std::size_t expected_failures = 0;

  void TearDown() override { EXPECT_EQ(failures, expected_failures); }

 private:
  void wake();
  void carry(WorldId from, const Report& report);

  TestStorage storage_;
  std::map<WorldId, std::unique_ptr<HostedWorld>> hosts_;
  std::int32_t visits_ = 1;
  bool connected_ = false;
};

}  // namespace orrery::testing
