#include <algorithm>
#include <cmath>

#include "tests/worlds/dragon/the_end.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/records.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::testing {
namespace {

using enum DragonPhase;
namespace kinds = entity_kinds;

void slay(Tx& tx, EntityId dragon, EntityId player) {
  hurt(tx, dragon, {damage_types::player_attack, 1000, player});
}

int points_lying_in(const View& view) {
  int points = 0;
  for (const EntityId entity : view.entities_with<ExperienceOrb>()) {
    points += view.get<ExperienceOrb>(entity).points * view.get<ExperienceOrb>(entity).count;
  }
  return points;
}

TEST_F(TheEnd, TheFightBeginsWithPillarsCrystalsAndABarAndGoesOnAfterARestart) {
  const auto pillars = generation::pillars_of(view().info().seed);
  EXPECT_EQ(std::ranges::count_if(pillars,
                                  [&](const auto& pillar) { return block(pillar.top.above(3)) == blocks::iron_bars; }),
            2);
  EXPECT_EQ(block(pillars[0].top.below(20)), blocks::obsidian);
  EXPECT_EQ(block(podium.above(3)), blocks::bedrock);
  EXPECT_EQ(block(podium.beside(Face::east)), blocks::air);
  edit([&](Tx& tx) { tx.set(dragon(), Health{.points = 50}); });
  const EntityId before = dragon();

  restart();
  tick(120);
  EXPECT_EQ(all(kinds::ender_dragon), std::vector{before});
  EXPECT_EQ(all(kinds::end_crystal).size(), 10U);
  ASSERT_EQ(view().rows<LocalBar>().size(), 1U);
  const BossBarLooks& bar = view().rows<LocalBar>().begin()->second.looks;
  EXPECT_NEAR(bar.progress, 0.28, 0.035);
  EXPECT_TRUE(bar.plays_music && bar.makes_fog);

  // It is waited for wherever it was left, and replaced only once it is known to be gone.
  ASSERT_TRUE(soon([&] {
    bool loaded = false;
    edit([&](Tx& tx) { loaded = require_chunk(tx, {25, 0}); });
    return loaded;
  }));
  put(dragon(), {400, 80, 8});
  tick();
  restart();
  tick(120);
  EXPECT_EQ(all(kinds::ender_dragon), std::vector{before});
  edit([&](Tx& tx) { tx.remove(before); });
  ASSERT_TRUE(soon([&] { return dragon() != EntityId::none; }));
  EXPECT_EQ(health(dragon()), 200);
  EXPECT_EQ(fight().victories, 0);
}

TEST_F(TheEnd, ACrystalHealsTheDragonAndHurtsItWhenItIsBroken) {
  const EntityId crystal = all(kinds::end_crystal).front();
  set_dragon(position(crystal) + Vec3{0, 16, 0}, {.phase = circling});
  edit([&](Tx& tx) {
    tx.set(dragon(), Mindless{});
    tx.set(dragon(), Health{.points = 100});
  });
  ASSERT_TRUE(soon([&] { return health(dragon()) == 102; }, 31));
  expose_alex();
  edit([&](Tx& tx) {
    Dragon state = tx.get<Dragon>(dragon());
    state.crystal = tx.get<Identity>(crystal).uuid;
    tx.set(dragon(), state);
    EXPECT_FALSE(hurt(tx, crystal, {damage_types::mob_attack, 1, dragon()}));
    EXPECT_TRUE(hurt(tx, crystal, {damage_types::player_attack, 1, alex()}));
    EXPECT_FALSE(hurt(tx, crystal, {damage_types::player_attack, 1, alex()}));
  });
  EXPECT_EQ(health(dragon()), 92);
  EXPECT_EQ(phase(), strafing);
  tick();
  EXPECT_EQ(count_pillar_crystals(view()), 9);
}

TEST_F(TheEnd, TheDragonStrafesLandsBreathesAndLeavesAgain) {
  expose_alex();
  set_dragon({0, 75, 55}, {.phase = strafing, .prey = uuid_of("Alex")});
  ASSERT_TRUE(soon([&] { return !all(kinds::dragon_fireball).empty(); }));
  EXPECT_EQ(phase(), circling);
  ASSERT_TRUE(soon([&] { return !all(kinds::area_effect_cloud).empty(); }, 60));
  EXPECT_TRUE(soon([&] { return health(alex()) < 1000; }, 30));
  edit([&](Tx& tx) { tx.remove(all(kinds::area_effect_cloud).front()); });

  set_dragon({-20, 80, 20}, {.phase = approaching});
  std::vector<DragonPhase> seen{approaching};
  ASSERT_TRUE(soon(
      [&] {
        if (phase() != seen.back()) {
          seen.push_back(phase());
        }
        return !all(kinds::area_effect_cloud).empty();
      },
      1200));
  EXPECT_EQ(seen, (std::vector{approaching, landing, scanning, roaring, flaming}));
  const EntityId breath = all(kinds::area_effect_cloud).front();
  EXPECT_LT((position(breath) - position(alex())).length_squared(), 25);

  edit([&](Tx& tx) { set_held(tx, alex(), Hand::main, {items::glass_bottle, 1}); });
  perform(actions::UseItem{Hand::main});
  EXPECT_EQ(held_by(view(), alex(), Hand::main).item, items::dragon_breath);
  EXPECT_EQ(view().get<Cloud>(breath).radius_blocks, 4.5F);

  edit([&](Tx& tx) {
    EXPECT_FALSE(hurt(tx, dragon(), {damage_types::arrow, 9, alex()}));
    EXPECT_TRUE(
        hurt(tx, dragon(), {.type = damage_types::player_attack, .amount = 51, .attacker = alex(), .on_head = true}));
  });
  EXPECT_EQ(phase(), taking_off);
  EXPECT_TRUE(soon([&] { return phase() == circling; }));
  EXPECT_TRUE(all(kinds::area_effect_cloud).empty());

  put(alex(), {0.5, 63, 34.5});
  set_dragon(perch_of(view()), {.phase = scanning, .ticks = 99});
  tick();
  EXPECT_EQ(phase(), charging);
  const float before = health(alex());
  EXPECT_TRUE(soon([&] { return phase() == circling; }));
  EXPECT_LT(health(alex()), before);
}

TEST_F(TheEnd, ItsDeathOutlastsARestartAndLeavesExperienceTheEggAndTheWayHome) {
  put(alex(), {30.5, 63, 10.5});
  set_dragon({0, 72, 25}, {.phase = circling});
  edit([&](Tx& tx) { slay(tx, dragon(), alex()); });
  EXPECT_EQ(health(dragon()), 1);
  ASSERT_TRUE(soon([&] { return view().get<Health>(dragon()).ticks_dead == 170; }, 500));
  restart();
  ASSERT_TRUE(soon([&] { return fight().stage == FightStage::won; }));
  EXPECT_EQ(points_lying_in(view()), 12'000);
  EXPECT_TRUE(all(kinds::ender_dragon).empty());
  EXPECT_TRUE(view().rows<LocalBar>().empty());
  EXPECT_EQ(block(podium.above(4)), blocks::dragon_egg);

  expose_alex();
  put(alex(), podium.beside(Face::east).center());
  tick(30);
  EXPECT_EQ(credits_shown, 1);
  edit([&](Tx& tx) { EXPECT_FALSE(hurt(tx, alex(), {damage_types::magic, 5})); });
  perform(actions::Respawn{});
  ASSERT_EQ(alex(), EntityId::none);
  const Parcel& parcel = *view().rows<Departure>().rbegin()->second.parcel;
  EXPECT_EQ(parcel.destination.world, WorldId{2});
  EXPECT_TRUE(parcel.traveller.seen_credits && !parcel.traveller.watching_credits);
}

TEST_F(TheEnd, AGatewayLeadsAPearlAndItsThrowerToTheOuterIslandsAndBack) {
  const auto gateways = [&] {
    std::vector<BlockPos> found;
    for (const auto& [at, row] : view().rows<BlockEntity>()) {
      if (block(at) == blocks::end_gateway) {
        found.push_back(at);
      }
    }
    std::ranges::sort(found, {}, [](BlockPos at) { return at.corner().length_squared(); });
    return found;
  };
  win();
  EXPECT_EQ(points_lying_in(view()), 0);
  ASSERT_EQ(gateways().size(), 1U);
  const BlockPos near = gateways().front();
  EXPECT_EQ(near.y, 75);
  edit([&](Tx& tx) {
    launch(tx, {kinds::ender_pearl, near.center() + Vec3{2.2, 0, 0}, {-1, 0, 0}, 1.5, 0}, {.owner = uuid_of("Alex")});
  });
  ASSERT_TRUE(soon([&] { return position(alex()).length_squared() > 1000 * 1000; }));
  EXPECT_EQ(block(block_at(position(alex()) - Vec3{0, 0.5, 0})), blocks::end_stone);

  restart();
  ASSERT_TRUE(soon([&] { return !gateways().empty(); }));
  put(alex(), gateways().back().center());
  ASSERT_TRUE(soon([&] { return position(alex()).length_squared() < 200 * 200; }));
  EXPECT_LE(std::max(std::abs(position(alex()).x - near.x), std::abs(position(alex()).z - near.z)), 6);
  EXPECT_EQ(block(block_at(position(alex())).below()), blocks::end_stone);
}

TEST_F(TheEnd, FourCrystalsSummonItAgainThroughARestartUnlessOneIsBroken) {
  const auto place_crystal = [&](Face side) {
    put(alex(), podium.above().beside(side, 5).center());
    tick();
    perform(actions::UseOnBlock{.at = podium.beside(side, 3), .face = Face::up, .cursor = {0.5, 1, 0.5}});
  };
  win();
  edit([&](Tx& tx) {
    tx.remove(all(kinds::end_crystal).front());
    set_held(tx, alex(), Hand::main, {items::end_crystal, 1});
  });
  std::ranges::for_each(horizontal_faces, place_crystal);
  place_crystal(Face::east);
  ASSERT_TRUE(soon([&] { return fight().ticks > 0; }, 20));
  EXPECT_EQ(all(kinds::end_crystal).size(), 13U);
  EXPECT_EQ(block(podium.beside(Face::east)), blocks::air);
  edit([&](Tx& tx) { tx.remove(tx.entity_with(fight().summoners.front())); });
  tick();
  EXPECT_EQ(block(podium.beside(Face::east)), blocks::end_portal);

  place_crystal(horizontal_faces.front());
  ASSERT_TRUE(soon([&] { return fight().ticks == 190; }));
  restart();
  ASSERT_TRUE(soon([&] { return fight().stage == FightStage::fighting; }, 450));
  tick();
  EXPECT_EQ(all(kinds::ender_dragon).size(), 1U);
  EXPECT_EQ(all(kinds::end_crystal).size(), 10U);
  for (const EntityId crystal : all(kinds::end_crystal)) {
    EXPECT_EQ(view().get<EndCrystal>(crystal), EndCrystal{});
  }
  set_dragon(perch_of(view()), {.phase = dying});
  put(alex(), {30.5, 63, 10.5});
  ASSERT_TRUE(soon([&] { return fight().stage == FightStage::won; }));
  EXPECT_EQ(points_lying_in(view()), 500);
  EXPECT_EQ(fight().victories, 2);
  EXPECT_EQ(block(podium.above(5)), blocks::air);
}

TEST(DragonFight, AForgedCountIsRefused) {
  WorldRecord record;
  record.dragon_fight[{}] = {.stage = FightStage::summoning, .ticks = 5};
  EXPECT_NO_THROW(check_sound(record));
  record.dragon_fight[{}].ticks = -1;
  EXPECT_ANY_THROW(check_sound(record));
}

}  // namespace

}  // namespace orrery::testing
