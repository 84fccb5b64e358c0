#include "tests/worlds/survival/survivor.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/burning.hpp"

namespace orrery::testing {
namespace {

class Wounds : public Survivor {
 protected:
  void wear(const std::array<ItemStack, 4>& armour) {
    for (int index = 0; index < 4; ++index) {
      set_slot(slots::head + index, armour.at(index));
    }
  }

  /// Alex steps off a height, a block a tick, and lands on `state`, whose top is `top` high.
  float loss_from_fall(int blocks, std::string_view state = "stone", double top = 1) {
    set_block({0, ground - 1, 0}, state);
    const Vec3 floor = home + Vec3{0, top - 1, 0};
    put(alex, floor + Vec3{0, static_cast<double>(blocks), 0});
    set(Health{player_max_health});
    tick(10);
    for (int left = blocks - 1; left >= 0; --left) {
      perform(actions::Move{floor + Vec3{0, static_cast<double>(left), 0}, std::nullopt, left == 0});
    }
    return player_max_health - health();
  }

  void consume(const ItemStack& stack, int ticks = 32) {
    set_slot(slots::first_hotbar, stack);
    perform(actions::UseItem{});
    tick(ticks - 1);
  }
};

TEST_F(Wounds, ArmourToughnessProtectionAndResistanceTakeTheirShares) {
  const Damage blow{damage_types::mob_attack, 10};
  EXPECT_FLOAT_EQ(loss_from(blow), 10);
  wear({{{items::iron_helmet, 1}, {items::iron_chestplate, 1}, {items::iron_leggings, 1}, {items::iron_boots, 1}}});
  EXPECT_NEAR(loss_from(blow), 6, 1e-4);
  EXPECT_EQ(damage_of(inventory().stacks[slots::chest]), 2);
  EXPECT_NEAR(loss_from({damage_types::magic, 10}), 10, 1e-4);
  wear({enchanted(items::diamond_helmet, "protection", 4), enchanted(items::diamond_chestplate, "protection", 4),
        enchanted(items::diamond_leggings, "protection", 4), enchanted(items::diamond_boots, "protection", 4)});
  EXPECT_NEAR(loss_from(blow), 1.08, 1e-4);
  give(effects::resistance, 100, 1);
  EXPECT_NEAR(loss_from(blow), 0.648, 1e-4);
  EXPECT_NEAR(loss_from({damage_types::starve, 1}), 1, 1e-4);
}

TEST_F(Wounds, DifficultyScalesOnlyWhatMobsAndExplosionsDo) {
  const EntityId zombie = summon(entity_kinds::zombie, home + Vec3{2, 0, 0});
  for (const auto& [difficulty, loss] : {std::pair{Difficulty::peaceful, 0.0F},
                                         {Difficulty::easy, 2.5F},
                                         {Difficulty::normal, 3.0F},
                                         {Difficulty::hard, 4.5F}}) {
    set_difficulty(difficulty);
    EXPECT_EQ(loss_from({damage_types::mob_attack, 3, zombie}), loss);
    EXPECT_EQ(loss_from({damage_types::explosion, 3}), loss);
    EXPECT_EQ(loss_from({damage_types::cactus, 3}), 3);
  }
}

TEST_F(Wounds, ForHalfASecondOnlyAHarderBlowCounts) {
  loss_from({damage_types::generic, 4});
  edit([&](Tx& tx) { EXPECT_FALSE(hurt(tx, alex, {damage_types::generic, 4})); });
  edit([&](Tx& tx) { EXPECT_TRUE(hurt(tx, alex, {damage_types::generic, 6})); });
  EXPECT_EQ(health(), 14);
  tick(10);
  EXPECT_EQ(view().find<Condition>(alex), nullptr);
}

TEST_F(Wounds, ATotemSavesOnceButNotFromTheVoid) {
  set_slot(slots::off_hand, {items::totem_of_undying, 1});
  give(effects::poison, 1000);
  loss_from({damage_types::generic, 100});
  EXPECT_EQ(view().get<Health>(alex).absorption, 8);
  EXPECT_EQ(std::tuple(level_of(effects::poison), level_of(effects::regeneration)), std::tuple(0, 2));
  EXPECT_EQ(total(items::totem_of_undying), 0);
  set_slot(slots::off_hand, {items::totem_of_undying, 1});
  loss_from({damage_types::out_of_world, 100});
  EXPECT_EQ(last_words(), "Alex fell out of the world");
}

TEST_F(Wounds, AFallHurtsByItsHeightAndWhatEndsIt) {
  EXPECT_EQ(loss_from_fall(3), 0);
  EXPECT_EQ(loss_from_fall(4), 1);
  EXPECT_EQ(loss_from_fall(13, "hay_block"), 2);
  EXPECT_EQ(loss_from_fall(13, "slime_block"), 0);
  EXPECT_EQ(loss_from_fall(10, "red_bed", 0.5625), 2);
  EXPECT_EQ(loss_from_fall(13, "water", 0), 0);
  EXPECT_EQ(loss_from_fall(13, "cobweb", 0), 0);
  set_slot(slots::feet, enchanted(items::iron_boots, "feather_falling", 4));
  EXPECT_NEAR(loss_from_fall(13), 5.2, 1e-4);
  set_slot(slots::feet, {});
  EXPECT_EQ(loss_from_fall(23), 20);
  EXPECT_EQ(last_words(), "Alex fell from a high place");
}

TEST_F(Wounds, APigFallsAsAPlayerDoes) {
  const EntityId pig = spawn(make_entity(entity_kinds::pig, {home + Vec3{5, 8, 0}}));
  tick(40);
  EXPECT_EQ(health_of(pig), 5);
}

TEST_F(Wounds, AirLastsFifteenSecondsAndComesBackInUnderFour) {
  fill({-1, ground, -1}, {1, ground + 2, 1}, "glass");
  fill({0, ground, 0}, {0, ground + 1, 0}, "water");
  tick(condition().air_ticks + 19);
  EXPECT_EQ(health(), 20);
  tick(21);
  EXPECT_EQ(health(), 16);
  put(alex, home + Vec3{5, 0, 0});
  tick(75);
  EXPECT_EQ(view().find<Condition>(alex), nullptr);
}

TEST_F(Wounds, FireBurnsOnceASecondUntilWaterPutsItOut) {
  edit([&](Tx& tx) { set_on_fire(tx, alex, 60); });
  tick(70);
  EXPECT_EQ(health(), 17);
  set_block({0, ground, 0}, "lava");
  EXPECT_EQ(health(), 13);
  EXPECT_TRUE(is_burning(view(), alex));
  set_block({0, ground, 0}, "water");
  EXPECT_FALSE(is_burning(view(), alex));
  give(effects::fire_resistance, 100);
  EXPECT_EQ(loss_from({damage_types::lava, 4}), 0);
}

TEST_F(Wounds, BlocksHurtAMobThatNeverMoves) {
  int x = 2;
  for (const auto& [y, state] : {std::pair{-1, "magma_block"}, {0, "campfire"}, {0, "stone"}, {0, "wither_rose"}}) {
    const EntityId stand = spawn(make_entity(entity_kinds::cow, {home + Vec3{x * 1.0, 0, 5}}));
    tick(5);
    fill({x, ground + y, 5}, {x, ground + (state == std::string_view("stone") ? 1 : y), 5}, state);
    tick(20);
    EXPECT_LT(health_of(stand), 10) << state;
    x += 3;
  }
}

TEST_F(Wounds, PowderSnowFreezesAllButThoseInLeather) {
  set_block({0, ground, 0}, "powder_snow");
  tick(138);
  EXPECT_EQ(health(), 20);
  tick(80);
  EXPECT_EQ(health(), 18);
  set_slot(slots::head, {items::leather_helmet, 1});
  tick(70);
  EXPECT_EQ(condition().frozen_ticks, 0);
}

TEST_F(Wounds, ACrawlerDoesNotSuffocateButOneWhoIsBuriedDoes) {
  set_block({0, ground + 1, 0}, "stone");
  tick(20);
  EXPECT_EQ(health(), 20);
  EXPECT_EQ(view().get<Stance>(alex).headroom, Pose::flat);
  set_block({0, ground, 0}, "stone");
  tick(20);
  EXPECT_EQ(health(), 17);
}

TEST_F(Wounds, ItemsBurnAndDriftButNetheriteDoesNotBurn) {
  set_block({5, ground - 1, 5}, "lava");
  spawn(make_item({items::stick, 1}, {5.5, ground - 0.8, 5.5}, {}, 0));
  spawn(make_item({items::netherite_ingot, 1}, {5.5, ground - 0.8, 5.5}, {}, 0));
  const EntityId carried = spawn(make_item({items::apple, 1}, {-9.5, ground, 0.5}, {}, 0));
  tick(5);
  edit([](Tx& tx) { change_block(tx, {-9, ground, 0}, data::default_state(blocks::water)); });
  tick(100);
  EXPECT_EQ(std::tuple(dropped(items::stick), dropped(items::netherite_ingot)), std::tuple(0, 1));
  EXPECT_LT(position(carried).x, -11);
}

TEST_F(Wounds, FoodRestoresHealthQuicklyWhileSatedAndStarvingStopsByDifficulty) {
  set_rule(GameRule::natural_health_regeneration, 1);
  set(Hunger{.saturation = 20});
  set(Health{10});
  tick(29);
  EXPECT_EQ(health(), 13);
  tick(2);
  EXPECT_EQ(hunger().saturation, 16);
  for (const auto& [difficulty, left] : {std::pair{Difficulty::easy, 10.0F}, {Difficulty::normal, 1.0F}}) {
    set_difficulty(difficulty);
    set(Hunger{.food = 0, .saturation = 0});
    set(Health{left + 1});
    tick(200);
    EXPECT_EQ(health(), left);
  }
}

TEST_F(Wounds, SprintingTiresAndWalkingWritesOnlyThePlace) {
  perform(actions::Move{home + Vec3{0.2, 0, 0}, std::nullopt, true});
  EXPECT_TRUE(history().back()->log.lane<ComponentChange<Hunger>>().empty());
  EXPECT_TRUE(history().back()->log.lane<ComponentChange<Condition>>().empty());
  perform(actions::Sprint{true});
  perform(actions::Move{home + Vec3{2.2, 0, 0}, std::nullopt, true});
  perform(actions::Move{home + Vec3{2.2, 0.42, 0}, std::nullopt, false});
  EXPECT_FLOAT_EQ(hunger().exhaustion, 0.4F);
}

TEST_F(Wounds, EatingTakesItsTimeAndLeavesTheBowl) {
  consume({items::bread, 2});
  EXPECT_EQ(held().count, 2) << "a full player does not eat";
  set(Hunger{.food = 4, .saturation = 0});
  consume({items::bread, 2}, 31);
  perform(actions::ReleaseItem{});
  EXPECT_EQ(hunger().food, 4);
  consume({items::bread, 2});
  EXPECT_EQ(std::tuple(hunger().food, hunger().saturation, held().count), std::tuple(9, 6.0F, 1));
  consume({items::mushroom_stew, 1});
  EXPECT_EQ(held(), (ItemStack{items::bowl, 1}));
}

TEST_F(Wounds, DrinksGiveAndTakeEffects) {
  consume(with_potion({items::potion, 1}, "strong_swiftness"));
  EXPECT_NEAR(attribute_of(view(), alex, attributes::movement_speed), 0.14, 1e-6);
  EXPECT_EQ(held().item, items::glass_bottle);
  give(effects::poison, 1000);
  consume({items::honey_bottle, 2}, 40);
  EXPECT_EQ(std::tuple(level_of(effects::poison), level_of(effects::speed)), std::tuple(0, 2));
  EXPECT_EQ(total(items::glass_bottle), 1);
  consume({items::milk_bucket, 1});
  EXPECT_EQ(view().find<Effects>(alex), nullptr);
  consume({items::chorus_fruit, 2});
  EXPECT_NE(position(alex), home);
  perform(actions::UseItem{});
  EXPECT_EQ(view().find<UsingItem>(alex), nullptr) << "it is cooling down";
}

TEST_F(Wounds, AWeakerEffectWaitsUnderAStrongerOne) {
  give(effects::health_boost, 100);
  give(effects::health_boost, 10, 2);
  set(Health{32});
  EXPECT_EQ(level_of(effects::health_boost), 3);
  tick(10);
  EXPECT_EQ(std::tuple(level_of(effects::health_boost), health()), std::tuple(1, 24.0F));
  tick(90);
  EXPECT_EQ(std::tuple(level_of(effects::health_boost), health()), std::tuple(0, 20.0F));
}

TEST_F(Wounds, PoisonSparesTheLastHalfHeartAndHealingHarmsTheUndead) {
  set(Health{3});
  give(effects::poison, 200);
  tick(200);
  EXPECT_EQ(health(), 1);
  const EntityId skeleton = summon(entity_kinds::skeleton, home + Vec3{3, 0, 0});
  edit([&](Tx& tx) {
    EXPECT_FALSE(add_effect(tx, skeleton, {effects::poison, 100}));
    apply_dose(tx, skeleton, {effects::instant_health});
    apply_dose(tx, alex, {effects::instant_health, 1, 1});
  });
  EXPECT_EQ(std::tuple(health_of(skeleton), health()), std::tuple(14.0F, 9.0F));
}

TEST_F(Wounds, NoRunOfEffectsAndBlowsTakesHealthOutOfItsBounds) {
  Random random(7);
  for (int round = 0; round < 400; ++round) {
    edit([&](Tx& tx) {
      if (health() <= 0) {
        tx.set(alex, Health{player_max_health});
      }
      const int amplifier = random.below(4) == 0 ? 255 : random.below(3);
      add_effect(tx, alex, {static_cast<Effect>(random.below(data::effect_count)), random.between(-1, 30), amplifier});
      hurt(tx, alex, {static_cast<DamageType>(random.below(data::damage_type_count)), random.below(9) * 0.5F});
    });
    const Health now = view().get<Health>(alex);
    ASSERT_TRUE(now.points >= 0 && now.points <= max_health_of(view(), alex)) << round;
    ASSERT_LE(now.absorption, attribute_of(view(), alex, attributes::max_absorption)) << round;
    ASSERT_LE(hunger().saturation, hunger().food) << round;
  }
}

}  // namespace
}  // namespace orrery::testing
