#include "tests/worlds/mobs/arena.hpp"
#include "worlds/blasts/explosion.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/effects.hpp"

// Dragons, crystals and clouds in a world that is no end.
namespace orrery::testing {
namespace {

class Lair : public Arena {
 protected:
  /// Its head is two blocks south of Alex, at the height of their eyes.
  EntityId summon_dragon() {
    const EntityId dragon = summon(entity_kinds::ender_dragon, 0, 9, 2);
    edit([&](Tx& tx) { tx.set(dragon, Mindless{}); });
    return dragon;
  }

  float loss_to(EntityId dragon, const auto& deed) {
    tick(25);
    const float before = health(dragon);
    deed();
    tick(3);
    return before - health(dragon);
  }
};

TEST_F(Lair, APlayerStrikesPartsByTheIdsAfterTheDragonsOwn) {
  const EntityId dragon = summon_dragon();
  EXPECT_GT(wire_id_of(summon(entity_kinds::pig, 20, 20)), wire_id_of(dragon) + 8);
  hold(items::diamond_sword);
  const auto blow_at = [&](int offset) {
    return loss_to(dragon, [&] { perform(actions::Attack{wire_id_of(dragon) + offset}); });
  };
  EXPECT_EQ(blow_at(1), 7);
  EXPECT_EQ(blow_at(2), 2.75F);
  EXPECT_EQ(blow_at(6), 0) << "the tip of its tail is out of reach";
  EXPECT_EQ(blow_at(9), 0);
}

TEST_F(Lair, ArrowsAndBlastsHitPartsAndPassBetweenThem) {
  const EntityId dragon = summon_dragon();
  const auto shot_at = [&](Vec3 aim) {
    return loss_to(dragon, [&] {
      edit([&](Tx& tx) {
        launch(tx, {entity_kinds::arrow, aim - Vec3{0, 0, 3}, {0, 0, 1}, 3, 0}, {.owner = tx.get<Identity>(alex).uuid});
      });
    });
  };
  put(alex, {-9.5, ground, 0.5});
  const Vec3 head = foot_of(parts_of(view(), dragon)[DragonPart::head]);
  EXPECT_EQ(shot_at(head + Vec3{0, 0.5, 0}), 6);
  EXPECT_EQ(shot_at(head + Vec3{0, 2, 0}), 2.5F);
  EXPECT_EQ(shot_at(head + Vec3{6, 6, 0}), 0);
  EXPECT_GT(loss_to(dragon,
                    [&] { edit([&](Tx& tx) { explode(tx, {.center = head, .radius = 2, .breaks_blocks = false}); }); }),
            25);
  EXPECT_EQ(loss_to(dragon, [&] { edit([&](Tx& tx) { hurt(tx, dragon, {damage_types::cactus, 5}); }); }), 0);
}

TEST_F(Lair, ASummonedDragonHoversBreaksBlocksAndBitesAndDiesWhereItIs) {
  edit([](Tx& tx) { set_game_rule(tx, GameRule::mob_griefing, 0); });
  set_block({0, ground + 3, 9}, "stone");
  set_block({1, ground + 3, 9}, "obsidian");
  const EntityId dragon = summon(entity_kinds::ender_dragon, 0, 9, 2);
  const EntityId golem = summon(entity_kinds::iron_golem, 0, 3);
  tick(2);
  EXPECT_EQ(block({0, ground + 3, 9}), "stone");
  EXPECT_EQ(health(golem), 90);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::mob_griefing, 1); });
  EXPECT_EQ(block({0, ground + 3, 9}), "air");
  EXPECT_EQ(block({1, ground + 3, 9}), "obsidian");
  EXPECT_EQ(position(dragon), (Vec3{0.5, ground + 2, 9.5}));
  edit([&](Tx& tx) { hurt(tx, dragon, {damage_types::player_attack, 1000, alex}); });
  tick(198);
  EXPECT_TRUE(exists(dragon));
  tick(3);
  EXPECT_FALSE(exists(dragon));
}

TEST_F(Lair, ACrystalNeedsItsBaseAndBlowsUpWithoutSettingOffAnother) {
  hold(items::end_crystal, 3);
  perform(use_on({0, ground - 1, 2}));
  EXPECT_EQ(held().count, 3);
  fill({0, ground - 1, 2}, {2, ground - 1, 2}, "obsidian");
  for (const int x : {0, 1, 2}) {
    perform(use_on({x, ground - 1, 2}));
  }
  EXPECT_EQ(held().count, 1);
  set_mode(GameMode::creative);
  perform(actions::Attack{wire_id_of(all(entity_kinds::end_crystal).front())});
  EXPECT_EQ(last<events::Exploded>().size(), 1U);
  EXPECT_TRUE(all(entity_kinds::end_crystal).empty());
}

TEST_F(Lair, ALingeringPotionLeavesACloudThatDosesAndDwindles) {
  set_slot(inventory().slot_of(Hand::main), with_potion({items::lingering_potion, 1}, "swiftness"));
  perform(actions::UseItem{Hand::main, 1, Rotation{0, 90}});
  ASSERT_TRUE(soon([&] { return !all(entity_kinds::area_effect_cloud).empty(); }));
  EXPECT_FALSE(has<Effects>(alex));
  ASSERT_TRUE(soon([&] { return has<Effects>(alex); }, 12));
  EXPECT_NEAR(view().get<Effects>(alex).active.front().ticks, 900, 1);
  EXPECT_NEAR(view().get<Cloud>(all(entity_kinds::area_effect_cloud).front()).radius_blocks, 2.5, 0.02);
  EXPECT_TRUE(soon([&] { return all(entity_kinds::area_effect_cloud).empty(); }, 120));
}

TEST_F(Lair, ACreeperLeavesItsEffectsBehind) {
  const EntityId creeper = summon(entity_kinds::creeper, 12, 12);
  edit([&](Tx& tx) {
    add_effect(tx, creeper, {effects::speed, 1000});
    tx.set(creeper, Swell{.ignited = true});
  });
  ASSERT_TRUE(soon([&] { return !exists(creeper); }));
  ASSERT_EQ(all(entity_kinds::area_effect_cloud).size(), 1U);
  EXPECT_EQ(view().get<Cloud>(all(entity_kinds::area_effect_cloud).front()).doses.front().effect, effects::speed);
}

}  // namespace

}  // namespace orrery::testing
