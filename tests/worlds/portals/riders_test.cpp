#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/portals/realm.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/riding/riding.hpp"

namespace orrery::testing {
namespace {

/// Alex and a pig in a boat, with a chicken on the pig, beside a lit portal. Nothing has to be built on the far side.
class Convoy : public Realm {
 protected:
  static constexpr Placement quay{{5, ground, 9}};
  static constexpr Placement archway{{5, ground, 4.5}};

  Convoy() {
    build_lit(overworld, {{4, ground, 4}, {true, 2, 3}});
    build_lit(nether, {{4, 130, 4}, {true, 2, 3}});
    alex = join();
    boat = summon(overworld, entity_kinds::oak_boat, quay);
    pig = summon(overworld, entity_kinds::pig, quay);
    chicken = summon(overworld, entity_kinds::chicken, quay);
    edit(overworld, {}, [&](Tx& tx) {
      for (const auto& [rider, vehicle] : {std::pair{pig, boat}, {chicken, pig}, {alex, boat}}) {
        EXPECT_TRUE(mount(tx, tx.entity_with(rider), tx.entity_with(vehicle)));
      }
    });
  }

  void expect_seated(WorldId world) {
    const auto id = [&](Uuid entity) { return view(world).entity_with(entity); };
    for (const Uuid entity : {boat, alex, pig, chicken}) {
      EXPECT_EQ(world_of(entity), world);
    }
    EXPECT_EQ(all_riders_of(view(world), id(boat)), (std::vector{id(alex), id(pig), id(chicken)}));
  }

  Uuid alex;
  Uuid boat;
  Uuid pig;
  Uuid chicken;
};

TEST_F(Convoy, AVehicleAndItsRidersLeaveTogetherAndArriveSeated) {
  put(boat, archway);
  until([&] { return world_of(boat) != overworld; });
  for (const Uuid rider : {alex, pig, chicken}) {
    EXPECT_NE(world_of(rider), overworld);
  }
  until([&] { return world_of(boat) == nether; });
  EXPECT_EQ(vehicle_of(view(nether), view(nether).entity_with(alex)), id_of(boat));
  tick(30);
  expect_seated(nether);

  put(boat, {{5, 130, 9}});
  tick(12);
  put(boat, {{5, 130, 4.5}});
  until([&] { return world_of(chicken) == overworld; });
  expect_seated(overworld);
}

class CrashingConvoy : public Convoy, public ::testing::WithParamInterface<int> {};

TEST_P(CrashingConvoy, EachIsThereOnceAndSeatedAfterACrashOnTheWay) {
  // An odd case loses all that the nether has done, so that the parcels are sent again.
  host(nether).saving_stalled = GetParam() % 2 == 1;
  put(boat, archway);
  until([&] { return world_of(boat) != overworld; });
  tick(GetParam() / 2);
  crash();
  until([&] { return world_of(chicken) == nether && view(nether).rows<Arrival>().empty(); });
  tick(2);
  EXPECT_EQ(world_of(alex), WorldId::none);

  host(nether).log_in("Alex");
  until([&] { return world_of(alex) == nether; });
  tick(2);
  expect_seated(nether);
  EXPECT_TRUE(view(overworld).rows<Departure>().empty());
}

INSTANTIATE_TEST_SUITE_P(Ticks, CrashingConvoy, ::testing::Values(0, 2, 3, 4, 7));

TEST_F(Convoy, ARiderWhoIsSentElsewhereGoesAlone) {
  edit(overworld, {}, [&](Tx& tx) {
    tx.set(tx.entity_with(boat), Leaving{{island, Placement{{0, 70, 0}}}});
    tx.set(tx.entity_with(pig), Leaving{{overworld, Placement{{12, ground, 12}}}});
  });
  until([&] { return world_of(alex) == island && world_of(chicken) == overworld; });
  tick(2);
  EXPECT_EQ(riders_of(view(island), id_of(boat)), std::vector{id_of(alex)});
  EXPECT_EQ(view(overworld).find<Riding>(id_of(pig)), nullptr);
  EXPECT_EQ(vehicle_of(view(overworld), id_of(chicken)), id_of(pig));
}

}  // namespace
}  // namespace orrery::testing
