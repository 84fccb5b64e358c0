#include "tests/worlds/support/yard.hpp"
#include "worlds/blasts/explosion.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery::testing {
namespace {

class Blasts : public Yard {
 protected:
  EntityId summon(EntityKind kind, Vec3 at) {
    EntityId entity{};
    edit([&](Tx& tx) {
      entity = tx.spawn(make_entity(kind, {at}));
      if (tx.find<Health>(entity) != nullptr) {
        tx.set(entity, Mindless{});
      }
    });
    return entity;
  }
  /// At the middle of block 0, 0.
  EntityId join_holding(const ItemStack& stack) {
    const EntityId alex = join();
    edit([&](Tx& tx) {
      tx.set(alex, Body{.position = {0.5, ground, 0.5}, .on_ground = true});
      set_held(tx, alex, Hand::main, stack);
    });
    return alex;
  }
  float health(EntityId entity) const { return view().get<Health>(entity).points; }
  std::size_t primed() const { return view().entities_with<Fuse>().size(); }
  int dropped(Item item) const {
    int count = 0;
    for (const EntityId entity : view().entities_with<DroppedItem>()) {
      const ItemStack& stack = view().get<DroppedItem>(entity).stack;
      count += stack.item == item ? stack.count : 0;
    }
    return count;
  }
};

TEST_F(Blasts, PoweredTntGoesOffAfterEightyTicksAndAllThatItBreaksDrops) {
  fill({-6, ground, -6}, {6, ground + 6, 6}, "sandstone");
  put({2, ground + 3, 0}, "obsidian");
  put({0, ground + 3, 0}, "tnt");
  put({0, ground + 4, 0}, "redstone_block");
  EXPECT_EQ(ticks_until([&] { return primed() == 0; }), 80);
  EXPECT_EQ(last<events::Exploded>().size(), 1);
  EXPECT_EQ(block({2, ground + 3, 0}), "obsidian");
  EXPECT_EQ(block({1, ground + 3, 0}), "air");
  EXPECT_EQ(block({6, ground + 3, 0}), "sandstone");
  int left = 0;
  for (int cell = 0; cell < 13 * 13 * 7; ++cell) {
    left += block({cell % 13 - 6, ground + cell / 169, cell / 13 % 13 - 6}) == "sandstone" ? 1 : 0;
  }
  EXPECT_EQ(left + dropped(items::sandstone), 13 * 13 * 7 - 3);
}

TEST_F(Blasts, HarmFollowsDistanceAndCoverAndWaterSparesBlocks) {
  const EntityId open = summon(entity_kinds::iron_golem, {4.5, ground, 0.5});
  const EntityId covered = summon(entity_kinds::iron_golem, {-3.5, ground, 0.5});
  fill({-2, ground, -3}, {-2, ground + 4, 3}, "obsidian");
  edit([](Tx& tx) {
    change_block(tx, {0, ground, 0}, data::default_state(blocks::water), changes::silent);
    explode(tx, {.center = {0.5, ground + 0.001, 0.5}, .radius = 4});
  });
  EXPECT_NEAR(health(open), 100 - 22, 0.01);
  EXPECT_EQ(health(covered), 100 - 1);
  EXPECT_EQ(block({0, ground - 1, 0}), "grass_block[snowy=false]");
}

TEST_F(Blasts, AHeapOfTntIsSpreadOverTicksByTheLimit) {
  edit([](Tx& tx) {
    set_game_rule(tx, GameRule::block_drops, 0);
    for (int index = 0; index < 150; ++index) {
      tx.set(tx.spawn(make_entity(entity_kinds::tnt, {{0.5, ground + 20, 0.5}})), Fuse{1});
    }
  });
  EXPECT_GT(primed(), 100);
  EXPECT_LT(primed(), 150);
}

TEST_F(Blasts, ABlastPrimesOtherTntUnlessTheRuleIsOff) {
  fill({0, ground, 0}, {2, ground, 0}, "tnt");
  edit([](Tx& tx) { explode(tx, {.center = {1.5, ground + 1.5, 0.5}, .radius = 2}); });
  EXPECT_EQ(primed(), 3);
  EXPECT_LT(ticks_until([&] { return primed() == 0; }), 31);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::tnt_explodes, 0); });
  put({20, ground, 0}, "tnt");
  put({21, ground, 0}, "redstone_block");
  EXPECT_EQ(block({20, ground, 0}), "tnt[unstable=false]");
}

TEST_F(Blasts, AFullDrawWoundsAndAnArrowThatMissesCanBeFetchedOnce) {
  const EntityId alex = join_holding({items::bow, 1});
  edit([&](Tx& tx) { give(tx, alex, {items::arrow, 2}); });
  const auto arrows = [&] { return view().get<Inventory>(alex).stacks[slots::first_hotbar + 1].count; };
  const auto shoot = [&](Rotation look) {
    act(alex, actions::UseItem{.rotation = look});
    tick(21);
    act(alex, actions::ReleaseItem{});
    tick();
  };
  const EntityId golem = summon(entity_kinds::iron_golem, {0.5, ground, 5.5});
  shoot({});
  tick(3);
  EXPECT_GE(100 - health(golem), 6);
  EXPECT_LE(100 - health(golem), 11);
  EXPECT_EQ(arrows(), 1);

  shoot({.yaw = 180, .pitch = 30});
  tick(5);
  EXPECT_EQ(arrows(), 0);
  const Vec3 lies_at = view().get<Body>(view().entities_with<Projectile>().at(0)).position;
  EXPECT_NEAR(lies_at.z, -2.1, 0.2);
  edit([&](Tx& tx) { tx.set(alex, Body{.position = lies_at, .on_ground = true}); });
  tick(3);
  EXPECT_EQ(arrows(), 1);
  EXPECT_EQ(damage_of(held_by(view(), alex, Hand::main)), 2);
}

TEST_F(Blasts, APearlCarriesItsThrowerAndAPotionSplashes) {
  const EntityId alex = join_holding({items::ender_pearl, 2});
  fill({-3, ground, 9}, {3, ground + 5, 9}, "stone");
  act(alex, actions::UseItem{.rotation = Rotation{}});
  act(alex, actions::UseItem{.rotation = Rotation{}});
  tick(10);
  EXPECT_NEAR(view().get<Body>(alex).position.z, 8.7, 0.01);
  EXPECT_EQ(held_by(view(), alex, Hand::main).count, 1);

  edit([&](Tx& tx) { set_held(tx, alex, Hand::main, with_potion({items::splash_potion, 1}, "swiftness")); });
  act(alex, actions::UseItem{.rotation = Rotation{.pitch = 90}});
  tick(10);
  EXPECT_EQ(effect_level(view(), alex, effects::speed), 1);
}

TEST_F(Blasts, ASummonedBoltStrikesOnceAndGoes) {
  const EntityId golem = summon(entity_kinds::iron_golem, {2.5, ground, 0.5});
  const EntityId bolt = summon(entity_kinds::lightning_bolt, {0.5, ground, 0.5});
  EXPECT_EQ(health(golem), 95);
  tick();
  EXPECT_EQ(view().find<Body>(bolt), nullptr);
}

}  // namespace
}  // namespace orrery::testing
