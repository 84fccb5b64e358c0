#include <optional>

#include "runtime/base/random.hpp"
#include "tests/worlds/gear/range.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/fishing/catch.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/orders.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::testing {
namespace {

class Lines : public Range {
 protected:
  EntityId lead_cow() {
    const EntityId cow = spawn(make_entity(entity_kinds::cow, {{0.5, ground, 2.5}}));
    hold(items::lead);
    click(cow);
    return cow;
  }
};

TEST_F(Lines, AFishBitesAndIsLanded) {
  fill({-3, ground - 2, 2}, {3, ground - 1, 9}, "water");
  put(alex, home, {.pitch = 20});
  wield(enchanted(items::fishing_rod, "lure", 5));
  use();
  const EntityId bobber = only(entity_kinds::fishing_bobber);
  ASSERT_TRUE(soon([&] { return view().get<Bobber>(bobber).stage == Bobber::Stage::biting; }, 400));
  use();
  EXPECT_FALSE(exists(bobber));
  EXPECT_EQ(damage_of(held()), 1);
  EXPECT_TRUE(soon([&] { return !inventory().stacks[slots::first_hotbar + 1].empty(); }));
  EXPECT_TRUE(soon([&] { return view().get<Experience>(alex).total > 0; }));
  EXPECT_TRUE(is_open_water(view(), {0, ground - 1, 5}));
  EXPECT_FALSE(is_open_water(view(), {0, ground - 1, 3}));
}

TEST(Catches, FollowLuckAndOpenWater) {
  const auto count = [](const Waters& waters, Item item) {
    Random random(1);
    int found = 0;
    for (int cast = 0; cast < 4000; ++cast) {
      found += draw_catch(waters, random).item == item ? 1 : 0;
    }
    return found;
  };
  EXPECT_NEAR(count({.open = true}, items::cod), 4000 * 0.85 * 0.6, 100);
  EXPECT_NEAR(count({.luck = 3, .open = true}, items::enchanted_book), 4000 * 11.0 / 97 / 6, 25);
  EXPECT_EQ(count({.luck = 3}, items::saddle), 0);
  EXPECT_EQ(count({}, items::bamboo), 0);
}

TEST_F(Lines, AHookedMobIsPulledAndTheBobberGoesWithTheRodOrTheAngler) {
  const EntityId golem = summon(entity_kinds::iron_golem, {0.5, ground, 4.5});
  hold(items::fishing_rod);
  use();
  ASSERT_TRUE(soon([&] { return view().get<Bobber>(only(entity_kinds::fishing_bobber)).hooked == golem; }));
  tick();
  use();
  EXPECT_LT(view().get<Body>(golem).velocity.z, -0.3);
  EXPECT_EQ(damage_of(held()), 5);
  use();
  wield({});
  EXPECT_TRUE(all(entity_kinds::fishing_bobber).empty());
  hold(items::fishing_rod);
  use();
  load({0, 0}, 1);
  log_out(alex);
  tick();
  EXPECT_TRUE(all(entity_kinds::fishing_bobber).empty());
}

TEST_F(Lines, ALeadPullsAndSnapsAndDropsOnce) {
  const EntityId cow = lead_cow();
  EXPECT_TRUE(held().empty());
  put(alex, {0.5, ground, -7.5});
  EXPECT_TRUE(soon([&] { return position(cow).z < -3; }));
  put(alex, {0.5, ground, 14.5});
  EXPECT_FALSE(has<Leash>(cow));
  edit([&](Tx& tx) { kill(tx, cow); });
  tick(25);
  EXPECT_EQ(total(items::lead), 1);
}

TEST_F(Lines, AKnotHoldsUntilItsFenceGoes) {
  const BlockPos post{2, ground, 2};
  set_block(post, "oak_fence");
  const EntityId cow = lead_cow();
  perform(use_on(post));
  const EntityId knot = only(entity_kinds::leash_knot);
  EXPECT_EQ(view().get<Tether>(cow).to, knot);
  tick(101);
  EXPECT_TRUE(has<Leash>(cow));
  set_block(post, "air");
  tick(101);
  EXPECT_FALSE(exists(knot));
  EXPECT_EQ(total(items::lead), 1);
}

TEST_F(Lines, MonstersTakeNoLeadAndTheDeadGiveTheirsUp) {
  hold(items::lead);
  click(summon(entity_kinds::creeper, {2.5, ground, 0.5}));
  EXPECT_EQ(held().count, 1);
  const EntityId cow = lead_cow();
  edit([&](Tx& tx) { kill(tx, cow); });
  EXPECT_EQ(total(items::lead), 1);
}

TEST(SavedGear, FramesLeadsAndTridentsAreThereAfterARestart) {
  TestStorage storage;
  std::optional<HostedWorld> host(std::in_place, storage, world_info(1));
  const auto run = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      ASSERT_TRUE(host->tick().failures.empty());
    }
  };
  host->world().edit([](Tx& tx) { tx.put_row({0, 0}, ForcedChunk{}); });
  run(3);
  const Hanging shown{.facing = Face::up, .stack = {items::diamond, 1}, .turns = 3};
  host->world().edit([&](Tx& tx) {
    EntityData frame = make_entity(entity_kinds::item_frame, {{4, ground, 4}});
    hang(frame, shown);
    tx.spawn(frame);
    change_block(tx, {8, ground, 8}, data::default_state(blocks::oak_fence));
    const EntityId knot = tx.spawn(make_entity(entity_kinds::leash_knot, {{8.5, ground + 0.375, 8.5}}));
    leash_to(tx, tx.spawn(make_entity(entity_kinds::cow, {{7, ground, 7}})), knot);
    launch(tx, {entity_kinds::trident, {2, ground + 2, 2}, {0, -1, 0}, 1},
           {.stack = {items::trident, 1}, .can_be_picked_up = true});
  });
  run(5);
  host->send(Order{RequestId{1}});
  run(2);
  host.emplace(storage, world_info(1));
  run(110);
  const View& view = host->world().view();
  EXPECT_EQ(view.get<Hanging>(view.entities_with<Hanging>().at(0)), shown);
  EXPECT_EQ(view.entities_with<Tether>().size(), 1U);
  EXPECT_EQ(view.entities_with<Projectile>().size(), 1U);
  EXPECT_TRUE(view.entities_with<DroppedItem>().empty());
}

}  // namespace

}  // namespace orrery::testing
