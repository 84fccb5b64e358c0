#include "tests/worlds/survival/survivor.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/rest/respawn.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery::testing {
namespace {

using DigStage = actions::Dig::Stage;

class Survival : public Survivor {
 protected:
  static constexpr BlockPos near{2, ground, 0};
  static constexpr BlockPos bed_head{2, ground, 1};

  /// As a client that claims at once to have finished, so that the server counts all the ticks.
  int ticks_to_dig(std::string_view state) {
    set_block(near, state);
    act(alex, actions::Dig{DigStage::start, near});
    perform(actions::Dig{DigStage::finish, near});
    int ticks = 2;
    for (; block(near) != "air" && ticks < 1000; ++ticks) {
      tick();
    }
    return ticks;
  }

  void strike(EntityId target) { perform(actions::Attack{wire_id_of(target)}); }

  int points_in_orbs() const {
    int points = 0;
    for (const EntityId orb : view().entities_with<ExperienceOrb>()) {
      points += view().get<ExperienceOrb>(orb).points * view().get<ExperienceOrb>(orb).count;
    }
    return points;
  }

  void place_bed() {
    edit([](Tx& tx) {
      tx.set_block(near, *data::parse_state("red_bed[facing=south,part=foot]"));
      tx.set_block(bed_head, *data::parse_state("red_bed[facing=south,part=head]"));
    });
  }

  std::string answer_of_bed() {
    perform(use_on(near));
    return last<events::Told>().back().message.content;
  }

  std::optional<Placement> respawn_place() {
    std::optional<Placement> place;
    edit([&](Tx& tx) { place = take_respawn_place(tx, RespawnPoint(tx.get<RespawnPoint>(alex))); });
    return place;
  }

  const Experience& experience() const { return view().get<Experience>(alex); }
};

TEST_F(Survival, EnchantmentsAndEffectsChangeHowLongDiggingTakes) {
  hold(items::diamond_pickaxe);
  EXPECT_EQ(ticks_to_dig("obsidian"), 188);
  EXPECT_EQ(damage_of(held()), 1);
  EXPECT_FLOAT_EQ(hunger().exhaustion, 0.005F);
  set_slot(slots::first_hotbar, enchanted(items::diamond_pickaxe, "efficiency", 5));
  EXPECT_EQ(ticks_to_dig("obsidian"), 45);
  give(effects::haste, 1000, 1);
  EXPECT_EQ(ticks_to_dig("obsidian"), 32);
  give(effects::mining_fatigue, 1000);
  EXPECT_EQ(ticks_to_dig("obsidian"), 106);
}

TEST_F(Survival, OreGivesExperienceUnlessSilkTouchTakesItWhole) {
  set_slot(slots::first_hotbar, enchanted(items::iron_pickaxe, "silk_touch", 1));
  ticks_to_dig("diamond_ore");
  EXPECT_EQ(std::tuple(total(items::diamond_ore), points_in_orbs()), std::tuple(1, 0));
  hold(items::iron_pickaxe);
  ticks_to_dig("diamond_ore");
  tick(100);
  EXPECT_EQ(total(items::diamond), 1);
  EXPECT_TRUE(experience().total >= 3 && experience().total <= 7) << experience().total;
}

TEST_F(Survival, AToolBreaksOnItsLastUseAndUnbreakingSparesIt) {
  set_slot(slots::first_hotbar, with_damage({items::golden_shovel, 1}, 31));
  ticks_to_dig("dirt");
  EXPECT_TRUE(held().empty());
  Random random(1);
  for (const auto& [item, expected] : {std::pair{items::netherite_pickaxe, 100}, {items::netherite_chestplate, 280}}) {
    ItemStack stack = enchanted(item, "unbreaking", 3);
    for (int use = 0; use < 400; ++use) {
      stack = worn_down(stack, 1, random);
    }
    EXPECT_NEAR(damage_of(stack), expected, 30);
  }
}

TEST_F(Survival, LevelsComeAtTheGamesTotalsAPointAtATime) {
  edit([&](Tx& tx) {
    for (const auto& [total, level] : {std::pair{7, 1}, {352, 16}, {1395, 30}, {1628, 32}}) {
      while (experience().total < total) {
        ASSERT_LT(experience().level, level);
        add_experience_points(tx, alex, 1);
      }
      ASSERT_EQ(experience(), (Experience{level, 0, total}));
    }
    add_experience_points(tx, alex, -233);
    EXPECT_EQ(experience(), (Experience{30, 0, 1395}));
    add_experience_points(tx, alex, INT32_MIN);
    EXPECT_EQ(experience(), Experience{});
  });
}

TEST_F(Survival, OrbsMergeComeToThePlayerAndMendFirst) {
  edit([](Tx& tx) {
    for (int index = 0; index < 50; ++index) {
      spawn_orbs(tx, home + Vec3{20, 0, 0}, 1);
    }
  });
  tick(60);
  EXPECT_EQ(points_in_orbs(), 50);
  EXPECT_LT(view().entities_with<ExperienceOrb>().size(), 50U);
  set_slot(slots::first_hotbar, with_damage(enchanted(items::iron_pickaxe, "mending", 1), 20));
  edit([](Tx& tx) { spawn_orbs(tx, home + Vec3{3, 0, 0}, 100); });
  tick(200);
  EXPECT_EQ(std::tuple(damage_of(held()), experience().total), std::tuple(0, 90));
}

TEST_F(Survival, ABlowDependsOnTheWeaponItsChargeAndAFall) {
  const EntityId golem = summon(entity_kinds::iron_golem, home + Vec3{0, 0, 2});
  set_slot(slots::first_hotbar, enchanted(items::diamond_sword, "sharpness", 5));
  strike(golem);
  EXPECT_EQ(std::tuple(health_of(golem), damage_of(held())), std::tuple(90.0F, 1));
  tick(10);
  act(alex, actions::Swing{});
  strike(golem);
  EXPECT_NEAR(health_of(golem), 88.47, 0.01);
  tick(15);
  hold(items::iron_sword);
  perform(actions::Move{home + Vec3{0, 1, 0}});
  perform(actions::Move{home + Vec3{0, 0.5, 0}});
  strike(golem);
  EXPECT_NEAR(health_of(golem), 79.47, 0.01);
}

TEST_F(Survival, ABlowFromAfarThroughAWallOrAtNothingIsIgnored) {
  const EntityId far = summon(entity_kinds::pig, home + Vec3{0, 0, -6});
  const EntityId hidden = summon(entity_kinds::pig, home + Vec3{0, 0, 2});
  fill({-2, ground, 1}, {2, ground + 2, 1}, "glass");
  strike(far);
  strike(hidden);
  perform(actions::Attack{-5});
  EXPECT_EQ(health_of(far) + health_of(hidden), 20);
  fill({-2, ground, 1}, {2, ground + 2, 1}, "air");
  strike(hidden);
  EXPECT_EQ(health_of(hidden), 9);
}

TEST_F(Survival, APlayerIsKnockedBackUnlessPvpIsOff) {
  const EntityId sam = join("Sam");
  put(sam, home + Vec3{0, 0, 2});
  const actions::Attack blow{view().get<Session>(sam).wire_id};
  set_rule(GameRule::pvp, 0);
  perform(blow);
  EXPECT_EQ(health_of(sam), 20);
  set_rule(GameRule::pvp, 1);
  tick(10);
  perform(blow);
  EXPECT_EQ(last<events::Pushed>().at(0).velocity, (Vec3{0, 0.4, 0.4}));
  edit([&](Tx& tx) { hurt(tx, sam, {damage_types::lava, 100}); });
  EXPECT_EQ(last_words(), "Sam tried to swim in lava to escape Alex");
}

TEST_F(Survival, SpeedThatTheServerGaveIsNotCorrected) {
  const auto runs = [&] {
    put(alex, home);
    const std::int32_t teleports = view().get<ClientSync>(alex).teleport_id;
    for (int step = 1; step <= 40; ++step) {
      perform(actions::Move{home + Vec3{step % 2 * 8.0, 0, 0}, std::nullopt, true});
    }
    return view().get<ClientSync>(alex).teleport_id == teleports;
  };
  EXPECT_FALSE(runs());
  edit([&](Tx& tx) { push(tx, alex, {8, 0, 0}); });
  EXPECT_TRUE(runs());
  give(effects::speed, 100, 100);
  EXPECT_TRUE(runs());
}

TEST_F(Survival, DeathCostsItemsAndLevelsUnlessTheInventoryIsKept) {
  hold(items::diamond, 3);
  set_slot(slots::head, enchanted(items::iron_helmet, "vanishing_curse", 1));
  set(Experience{.level = 5, .enchanting_seed = 9});
  set_rule(GameRule::keep_inventory, 1);
  edit([&](Tx& tx) { kill(tx, alex); });
  EXPECT_EQ(std::tuple(held().count, total(items::iron_helmet), experience().level), std::tuple(3, 1, 5));
  set_rule(GameRule::keep_inventory, 0);
  loss_from({damage_types::generic, 20});
  EXPECT_EQ(std::tuple(dropped(items::diamond), total(items::iron_helmet), points_in_orbs()), std::tuple(3, 0, 35));
  EXPECT_EQ(experience(), Experience{.enchanting_seed = 9});
}

TEST_F(Survival, ABedRefusesAsTheGamesDoesAndItsSleeperOutlastsAStorm) {
  place_bed();
  set_block(bed_head.above(), "stone");
  EXPECT_EQ(answer_of_bed(), "block.minecraft.bed.obstructed");
  EXPECT_EQ(view().find<RespawnPoint>(alex), nullptr);
  set_block(bed_head.above(), "air");
  EXPECT_EQ(answer_of_bed(), "block.minecraft.bed.no_sleep");
  EXPECT_EQ(view().get<RespawnPoint>(alex).at, bed_head);
  edit([](Tx& tx) { set_weather(tx, Weather::thunder, 10'000); });
  tick(110);
  const EntityId creeper = summon(entity_kinds::creeper, home + Vec3{6, 0, 0});
  EXPECT_EQ(answer_of_bed(), "block.minecraft.bed.not_safe");
  edit([&](Tx& tx) { tx.remove(creeper); });
  join("Sam");
  EXPECT_EQ(answer_of_bed(), "sleep.players_sleeping");
  tick(150);
  EXPECT_EQ(block(bed_head), "red_bed[facing=south,occupied=true,part=head]");
  set_rule(GameRule::players_sleeping_percentage, 50);
  tick(20);
  EXPECT_EQ(view().find<Sleeping>(alex), nullptr);
  EXPECT_FALSE(environment_of(view()).thunder.on);
  EXPECT_EQ(position(alex), (Vec3{1.5, ground, 1.5}));
}

TEST_F(Survival, ARespawnAvoidsBlocksAndNeedsItsBed) {
  place_bed();
  perform(use_on(near));
  put(alex, home + Vec3{-5, 0, 0});
  fill({1, ground + 1, -1}, {3, ground + 1, 2}, "stone");
  EXPECT_EQ(respawn_place(), std::nullopt);
  set_block({3, ground + 1, 0}, "air");
  EXPECT_EQ(respawn_place().value().position, (Vec3{3.5, ground, 0.5}));
  set_block(bed_head, "air");
  EXPECT_EQ(respawn_place(), std::nullopt);
}

}  // namespace
}  // namespace orrery::testing
