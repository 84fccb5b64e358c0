#include <algorithm>
#include <map>

#include "tests/worlds/mobs/arena.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/generation/structures.hpp"
#include "worlds/mobs/monsters/nether/bartering.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/population/habitats.hpp"
#include "worlds/population/wild.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::testing {
namespace {

namespace kinds = entity_kinds;

class Foes : public Arena {
 protected:
  void arm(EntityId entity, EquipmentSlot slot, Item item) {
    edit([&](Tx& tx) { set_equipped(tx, entity, slot, {item, 1}); });
  }
  bool shows(EntityStatus status) const {
    return std::ranges::count(last<events::StatusShown>(), status, &events::StatusShown::status) > 0;
  }
  /// A roof, and a pool this deep around Alex.
  void flood(int depth) {
    fill({-7, ground, -3}, {7, ground + depth + 1, 3}, "stone");
    fill({-6, ground, -2}, {6, ground + depth, 2}, "water");
  }
};

TEST_F(Foes, APillagerLoadsAimsAndShoots) {
  const EntityId pillager = summon(kinds::pillager, 0, 6);
  const auto is_loaded = [&] {
    return component(equipped(view(), pillager, EquipmentSlot::main_hand), "charged_projectiles") != nullptr;
  };
  ASSERT_TRUE(soon([&] { return has<Exertion>(pillager); }, 20));
  tick(23);
  EXPECT_FALSE(is_loaded());
  tick();
  EXPECT_TRUE(is_loaded() && !has<Exertion>(pillager));
  EXPECT_TRUE(soon([&] { return !all(kinds::arrow).empty(); }, 41));
  EXPECT_FALSE(is_loaded());
  EXPECT_GT(next_blow(), 0);
}

TEST_F(Foes, EachKindHurtsAPlayerInItsOwnWay) {
  const std::map<EntityKind, float> blows{{kinds::vindicator, 13}, {kinds::ravager, 12}, {kinds::vex, 9},
                                          {kinds::piglin, 8},      {kinds::hoglin, 6},   {kinds::piglin_brute, 13},
                                          {kinds::silverfish, 1},  {kinds::phantom, 2},  {kinds::guardian, 6}};
  for (const auto& [kind, damage] : blows) {
    const EntityId foe = summon(kind, 0, 5);
    EXPECT_NEAR(next_blow(), damage, 0.01) << data::name_of(kind);
    edit([&](Tx& tx) {
      tx.remove(foe);
      tx.set(alex, Health{.points = 20});
    });
    tick(10);
  }
}

TEST_F(Foes, IllagersHuntGolemsAndForgiveEachOther) {
  set_mode(GameMode::creative);
  const EntityId vindicator = summon(kinds::vindicator, 5, 5);
  const EntityId illusioner = summon(kinds::illusioner, 7, 5);
  edit([&](Tx& tx) { hurt(tx, vindicator, {damage_types::arrow, 1, illusioner}); });
  EXPECT_FALSE(soon([&] { return has<Target>(vindicator); }, 12));
  const EntityId golem = summon(kinds::iron_golem, 5, 9);
  edit([&](Tx& tx) { tx.set(golem, Mindless{}); });
  EXPECT_TRUE(soon([&] { return health(golem) < 100 && !all(kinds::arrow).empty(); }, 200));
}

TEST_F(Foes, AnEvokerCallsVexesAndThenFangsThatSpareItsFriends) {
  const EntityId evoker = summon(kinds::evoker, 0, 10);
  const EntityId friendly = summon(kinds::vindicator, 0, 5);
  edit([&](Tx& tx) { tx.set(friendly, Mindless{}); });
  ASSERT_TRUE(soon([&] { return all(kinds::vex).size() == 3; }, 40));
  EXPECT_EQ(view().get<Casting>(evoker).spell, Incantation::vexes);
  edit([&](Tx& tx) { std::ranges::for_each(all(kinds::vex), [&](EntityId vex) { tx.remove(vex); }); });
  ASSERT_TRUE(soon([&] { return all(kinds::evoker_fangs).size() == 16; }, 110));
  EXPECT_EQ(next_blow(30), 6);
  EXPECT_EQ(health(friendly), 24);
  EXPECT_TRUE(soon([&] { return all(kinds::evoker_fangs).empty(); }, 30));
}

TEST_F(Foes, AVexComesThroughGlassAndWastesAway) {
  const EntityId vex = summon(kinds::vex, 0, 8);
  ASSERT_TRUE(soon([&] { return has<Target>(vex); }, 12));
  fill({-1, ground, -1}, {1, ground + 2, 1}, "glass");
  fill({0, ground, 0}, {0, ground + 1, 0}, "air");
  EXPECT_GT(next_blow(100), 0);
  EXPECT_EQ(health(vex), 14);
  edit([&](Tx& tx) { tx.set(vex, Conjured{.ticks_left = 20}); });
  EXPECT_TRUE(soon([&] { return health(vex) == 13; }, 41));
}

TEST_F(Foes, ARavagerTramplesIsStunnedByAShieldAndRoars) {
  fill({-3, ground - 1, 3}, {3, ground - 1, 3}, "farmland[moisture=7]");
  fill({-3, ground, 3}, {3, ground, 3}, "wheat[age=7]");
  hold(items::shield);
  perform(actions::UseItem{});
  const EntityId ravager = summon(kinds::ravager, 0, 7);
  ASSERT_TRUE(soon([&] { return shows(EntityStatus::stunned); }));
  EXPECT_EQ(block({0, ground, 3}), "air");
  perform(actions::ReleaseItem{});
  EXPECT_EQ(next_blow(45), 0);
  EXPECT_EQ(next_blow(10), 6);
  EXPECT_TRUE(soon([&] { return !has<Stunned>(ravager); }, 12));
}

TEST_F(Foes, GoldKeepsPiglinsAtPeaceUntilAChestIsOpenedOrGoldIsMined) {
  arm(alex, EquipmentSlot::feet, items::golden_boots);
  set_block({1, ground, 0}, "chest");
  const EntityId witness = summon(kinds::piglin, 0, 9);
  EXPECT_FALSE(soon([&] { return has<Target>(witness); }, 25));
  perform(use_on({1, ground, 0}));
  EXPECT_TRUE(has<Target>(witness));

  set_block({-1, ground, 0}, "nether_gold_ore");
  hold(items::golden_pickaxe);
  const EntityId other = summon(kinds::piglin, 0, -9);
  perform(actions::Dig{actions::Dig::Stage::start, {-1, ground, 0}});
  EXPECT_FALSE(has<Target>(other));
  perform(actions::Dig{actions::Dig::Stage::finish, {-1, ground, 0}});
  EXPECT_TRUE(soon([&] { return has<Target>(other); }, 15));
}

TEST_F(Foes, APiglinBartersForOneIngotAtATimeAndDropsItIfKilled) {
  arm(alex, EquipmentSlot::feet, items::golden_boots);
  hold(items::gold_ingot, 3);
  const EntityId piglin = summon(kinds::piglin, 0, 2);
  perform(actions::UseOnEntity{wire_id_of(piglin)});
  perform(actions::UseOnEntity{wire_id_of(piglin)});
  EXPECT_EQ(held().count, 2);
  EXPECT_FALSE(soon([&] { return !all(kinds::item).empty(); }, 95));
  EXPECT_TRUE(soon([&] { return all(kinds::item).size() == 1; }, 25));
  spawn(make_item({items::gold_ingot, 2}, {4.5, ground, 4.5}, {}, 0));
  ASSERT_TRUE(soon([&] { return has<Admiring>(piglin); }, 100));
  EXPECT_EQ(total(items::gold_ingot), 3);
  edit([&](Tx& tx) { kill(tx, piglin); });
  EXPECT_EQ(total(items::gold_ingot), 4);
}

TEST(Garrisons, AreAtOutpostsAndOnTheBricksOfFortresses) {
  const auto has_dweller = [](const View& view, BlockPos at, EntityKind kind) {
    const auto dwellers = dwellers_at(view, at, MobCategory::monster);
    return std::ranges::find(dwellers, kind, &Dweller::kind) != dwellers.end();
  };
  const Scenario overworld("terrain");
  const BlockPos tower = nearest_structure(overworld.view().info(), StructureKind::outpost, {}).value().at;
  EXPECT_TRUE(has_dweller(overworld.view(), tower, kinds::pillager));

  Scenario nether("nether", {.simulation_distance = 1});
  const BlockPos hall = nearest_structure(nether.view().info(), StructureKind::fortress, {}).value().at;
  nether.load(hall.chunk(), 0);
  for (const Block floor : {blocks::netherrack, blocks::nether_bricks}) {
    nether.edit([&](Tx& tx) { tx.set_block(hall.below(), data::default_state(floor)); });
    EXPECT_EQ(has_dweller(nether.view(), hall, kinds::wither_skeleton), floor == blocks::nether_bricks);
  }
}

TEST(Barter, FollowsTheGamesWeights) {
  Random random(7);
  std::map<Item, int> draws;
  for (int draw = 0; draw < 4690; ++draw) {
    const ItemStack stack = draw_barter(random);
    ++draws[stack.item];
    EXPECT_EQ(enchantments_of(stack).empty(), stack.item != items::enchanted_book && stack.item != items::iron_boots);
  }
  EXPECT_EQ(draws.size(), 18U);
  EXPECT_NEAR(draws[items::obsidian], 400, 60);
  EXPECT_NEAR(draws[items::ender_pearl], 100, 30);
}

TEST_F(Foes, WaterSnowAndTheOverworldChangeTheirKinds) {
  set_mode(GameMode::creative);
  flood(2);
  fill({10, ground, 10}, {12, ground + 3, 12}, "stone");
  fill({11, ground, 11}, {11, ground + 1, 11}, "powder_snow");
  const EntityId zombie = summon(kinds::zombie, 3, 0);
  const EntityId husk = summon(kinds::husk, -3, 0);
  arm(zombie, EquipmentSlot::head, items::iron_helmet);
  summon(kinds::skeleton, 11, 11);
  summon(kinds::piglin, -10, 10);
  summon(kinds::hoglin, -10, -10);
  tick(270);
  EXPECT_TRUE(all(kinds::zoglin).empty());
  tick(30);
  EXPECT_EQ(all(kinds::zoglin).size() + all(kinds::zombified_piglin).size(), 2U);
  EXPECT_TRUE(all(kinds::hoglin).empty() && all(kinds::piglin).empty());
  EXPECT_TRUE(soon([&] { return all(kinds::stray).size() == 1; }, 150));
  EXPECT_FALSE(view().get<Metamorphosis>(zombie).shaking);
  ASSERT_TRUE(soon([&] { return !exists(zombie) && !exists(husk); }, 500));
  EXPECT_EQ(all(kinds::zombie).size(), 1U);
  EXPECT_EQ(equipped(view(), all(kinds::drowned).at(0), EquipmentSlot::head).item, items::iron_helmet);
}

TEST_F(Foes, ADrownedSwimsUpToItsTargetOrThrowsATrident) {
  flood(8);
  put(alex, {0.5, ground + 6, 0.5});
  const EntityId drowned = summon(kinds::drowned, 5, 0);
  EXPECT_EQ(next_blow(150), 3);
  EXPECT_GT(position(drowned).y, ground + 4);
  edit([&](Tx& tx) { tx.remove(drowned); });
  arm(summon(kinds::drowned, 5, 0), EquipmentSlot::main_hand, items::trident);
  ASSERT_TRUE(soon([&] { return !all(kinds::trident).empty(); }, 30));
  EXPECT_EQ(view().get<Projectile>(all(kinds::trident).front()).stack.item, items::trident);
}

TEST_F(Foes, AnEndermanTakesABlockOnlyIfMobsMayGriefAndDropsIt) {
  set_mode(GameMode::creative);
  fill({7, ground, 7}, {13, ground + 3, 13}, "stone");
  fill({8, ground, 8}, {12, ground + 2, 12}, "clay");
  fill({10, ground, 10}, {10, ground + 2, 10}, "air");
  edit([](Tx& tx) { set_game_rule(tx, GameRule::mob_griefing, 0); });
  tick(10);
  const EntityId enderman = summon(kinds::enderman, 10, 10);
  EXPECT_FALSE(soon([&] { return has<CarriedBlock>(enderman); }, 200));
  edit([](Tx& tx) { set_game_rule(tx, GameRule::mob_griefing, 1); });
  ASSERT_TRUE(soon([&] { return has<CarriedBlock>(enderman); }));
  edit([&](Tx& tx) { kill(tx, enderman); });
  EXPECT_EQ(dropped(items::clay), 1);
}

TEST_F(Foes, WildZombiesWearArmourOnlyOnHardInANewWorld) {
  const auto helmets_among = [&](int count) {
    int helmets = 0;
    edit([&](Tx& tx) {
      Random random(1);
      for (int index = 0; index < count; ++index) {
        const EntityId zombie = spawn_wild(tx, kinds::zombie, {9, ground, 9}, true, random);
        helmets += equipped(tx, zombie, EquipmentSlot::head).empty() ? 0 : 1;
        tx.remove(zombie);
      }
    });
    return helmets;
  };
  EXPECT_EQ(helmets_among(400), 0);
  set_difficulty(Difficulty::hard);
  EXPECT_NEAR(helmets_among(1000), 19, 12);
}

}  // namespace
}  // namespace orrery::testing
