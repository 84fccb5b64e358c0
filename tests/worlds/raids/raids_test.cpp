#include <algorithm>
#include <optional>
#include <set>

#include "tests/worlds/mobs/arena.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/raids/patrols.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/raids/waves.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/villages/village.hpp"

namespace orrery::testing {
namespace {

constexpr BlockPos village_green{0, ground, 0};

/// A villager, shut in with a bed and a bell.
EntityId found_village(Tx& tx) {
  const auto lay = [&tx](BlockPos at, std::string_view state) {
    change_block(tx, at, *data::parse_state(state), changes::silent);
  };
  for (int index = 0; index < 5 * 5 * 4; ++index) {
    const BlockPos offset{index % 5, index / 25, index / 5 % 5};
    if (offset.x % 4 == 0 || offset.z % 4 == 0 || offset.y == 3) {
      lay(BlockPos{4, ground, 4} + offset, "glass");
    }
  }
  lay({5, ground, 5}, "red_bed[part=head,facing=north]");
  lay({5, ground, 6}, "red_bed[part=foot,facing=north]");
  lay({7, ground, 5}, "bell");
  return tx.spawn(make_entity(entity_kinds::villager, {{6.5, ground, 7.5}}));
}

const Raid& raid_in(const View& view) {
  return view.rows<Raid>().at(view.rows<Raid>().empty() ? Uuid{} : view.rows<Raid>().begin()->first);
}

void change_raid(Tx& tx, const auto& change) {
  Raid raid = raid_in(tx);
  change(raid);
  tx.put_row(tx.rows<Raid>().begin()->first, raid);
}

void skip_gathering(Tx& tx) {
  change_raid(tx, [](Raid& raid) { raid.stage_ticks = raid_gathering_ticks; });
}

class Raids : public Arena {
 protected:
  Raids() {
    edit([&](Tx& tx) { villager = found_village(tx); });
    EXPECT_TRUE(soon([&] { return village_around(view(), village_green.center()).has_value(); }, 1000));
    set_mode(GameMode::creative);
  }

  const Raid& raid() const { return raid_in(view()); }
  bool is_raided() const { return !view().rows<Raid>().empty(); }
  BossBarLooks bar() const { return view().row<LocalBar>(view().rows<Raid>().begin()->first)->looks; }
  std::vector<EntityId> raiders() const { return view().entities_with<Raider>(); }

  void start(int omen_level = 1) {
    edit([&](Tx& tx) { start_raid(tx, village_green, omen_level); });
  }
  void next_wave() {
    edit(skip_gathering);
    ASSERT_TRUE(soon([&] { return raid().stage == RaidStage::fighting; }, 10));
  }
  void slay(const std::vector<EntityId>& victims) {
    edit([&](Tx& tx) {
      for (const EntityId victim : victims) {
        hurt(tx, victim, {damage_types::player_attack, 1000, alex});
      }
    });
    tick(raid_step_ticks);
  }

  EntityId villager{};
};

TEST_F(Raids, BadOmenBecomesRaidOmenInAVillageAndThenARaid) {
  load({8, 0}, 0);
  put(alex, {130.5, ground, 0.5});
  edit([&](Tx& tx) { add_effect(tx, alex, {effects::bad_omen, 9999, 2}); });
  tick(21);
  EXPECT_EQ(effect_level(view(), alex, effects::raid_omen), 0);
  load({0, 0}, 0);
  put(alex, {0.5, ground, 0.5});
  ASSERT_TRUE(soon([&] { return effect_level(view(), alex, effects::raid_omen) == 3; }, 200));
  EXPECT_EQ(effect_level(view(), alex, effects::bad_omen), 0);
  tick(595);
  EXPECT_FALSE(is_raided());
  ASSERT_TRUE(soon([&] { return is_raided(); }, 6));
  EXPECT_EQ(raid().omen_level, 3);
  EXPECT_EQ(raid().wave_count, 5);
  tick(150);
  EXPECT_NEAR(bar().progress, 0.5, 0.05);
  start(4);
  EXPECT_EQ(view().rows<Raid>().size(), 1U);
  EXPECT_EQ(raid().omen_level, 5);
  EXPECT_TRUE(soon(
      [&] { return std::ranges::count(last<events::Sound>(), "event.raid.horn", &events::Sound::name) == 1; }, 160));
}

TEST_F(Raids, GoOnWithoutARaiderWhoIsStuckFarOff) {
  start();
  next_wave();
  std::vector<EntityId> others = raiders();
  const EntityId stuck = others.back();
  others.pop_back();
  slay(others);
  edit([&](Tx& tx) {
    tx.set(stuck, Mindless{});
    tx.erase<Target>(stuck);
    tx.set(stuck, Body{.position = {-24, ground, -24}});
  });
  tick(10);
  ASSERT_EQ(raid().members.size(), 1U);
  edit([](Tx& tx) { change_raid(tx, [](Raid& raid) { raid.stage_ticks = 3000; }); });
  EXPECT_TRUE(soon([&] { return raid().stage == RaidStage::gathering; }, 20));
  EXPECT_TRUE(has<Fleeting>(stuck));
}

TEST_F(Raids, AreWonWaveByWaveAndMakeHeroesOfThoseWhoFought) {
  const EntityId idler = join("Sam");
  start(2);
  for (int wave = 1; wave <= 6; ++wave) {
    ASSERT_EQ(raid().stage, RaidStage::gathering) << wave;
    next_wave();
    std::vector<EntityId> others = raiders();
    const EntityId captain = others.front();
    others.erase(others.begin());
    EXPECT_EQ(equipped(view(), captain, EquipmentSlot::head), ominous_banner());
    EXPECT_EQ(bar().progress, 1);
    const auto rides = [&](EntityId raider) { return vehicle_of(view(), raider) != EntityId::none; };
    EXPECT_EQ(std::ranges::count_if(others, rides), wave == 5 ? 1 : 0);
    slay(others);
    EXPECT_FLOAT_EQ(bar().progress, health(captain) / raid().full_health);
    EXPECT_EQ(bar().title.children.at(1).arguments.at(0).content, "1");
    slay({captain});
  }
  ASSERT_TRUE(soon([&] { return raid().stage == RaidStage::won; }, 45));
  EXPECT_EQ(bar().title.content, "event.minecraft.raid.victory.full");
  EXPECT_EQ(effect_level(view(), alex, effects::hero_of_the_village), 2);
  EXPECT_EQ(effect_level(view(), idler, effects::hero_of_the_village), 0);
  EXPECT_EQ(dropped(items::white_banner), 6);
  EXPECT_EQ(dropped(items::ominous_bottle), 0);
  edit([](Tx& tx) { change_raid(tx, [](Raid& raid) { raid.stage_ticks = 595; }); });
  tick(raid_step_ticks);
  EXPECT_TRUE(!is_raided() && view().rows<LocalBar>().empty());
}

TEST_F(Raids, RaidersMarchInAndCheerOnceTheVillagersAreDead) {
  start();
  next_wave();
  const EntityId raider = raiders().front();
  EXPECT_GT(gap(raider, villager), 24);
  fill({4, ground, 4}, {8, ground + 3, 4}, "air");
  fill({4, ground, 8}, {8, ground + 3, 8}, "air");
  const auto hunts = [&](EntityId one) { return has<Target>(one) && view().get<Target>(one).entity == villager; };
  ASSERT_TRUE(soon([&] { return std::ranges::any_of(raiders(), hunts); }, 1000));
  edit([&](Tx& tx) { kill(tx, villager); });
  ASSERT_TRUE(soon([&] { return raid().stage == RaidStage::lost; }, 100));
  EXPECT_EQ(bar().title.content, "event.minecraft.raid.defeat.full");
  EXPECT_TRUE(soon([&] { return has<Cheering>(raider); }, 20));
}

TEST_F(Raids, RaidersThatVanishOrStrayDoNotHoldThemUp) {
  start();
  next_wave();
  load({9, 0}, 0);
  const std::vector<EntityId> wave = raiders();
  edit([&](Tx& tx) {
    teleport_within(tx, wave.front(), {{150.5, ground, 0.5}});
    std::for_each(wave.begin() + 1, wave.end(), [&](EntityId raider) { tx.remove(raider); });
  });
  EXPECT_TRUE(soon([&] { return raid().stage == RaidStage::gathering; }, 20));
  EXPECT_TRUE(raiders().empty());
}

TEST_F(Raids, EndOnPeacefulByTheRuleOrAfterTwoDays) {
  start();
  set_difficulty(Difficulty::peaceful);
  tick(raid_step_ticks);
  start();
  EXPECT_FALSE(is_raided());
  set_difficulty(Difficulty::easy);
  start();
  edit([](Tx& tx) { change_raid(tx, [](Raid& raid) { raid.age_ticks = 47'980; }); });
  EXPECT_TRUE(soon([&] { return !is_raided(); }, 25));
  start();
  ASSERT_TRUE(is_raided());
  edit([](Tx& tx) { set_game_rule(tx, GameRule::raids, 0); });
  tick(raid_step_ticks);
  start();
  EXPECT_TRUE(!is_raided() && view().rows<LocalBar>().empty());
}

TEST_F(Raids, AWitchHealsHerFellows) {
  start();
  next_wave();
  const EntityId patient = raiders().front();
  const EntityId witch = summon(entity_kinds::witch, -5, 0);
  edit([&](Tx& tx) {
    tx.set(witch, tx.get<Raider>(patient));
    teleport_within(tx, patient, {{-2.5, ground, 0.5}});
    tx.set(patient, Mindless{});
    tx.set(patient, Health{.points = 3});
  });
  fill({-7, ground, -2}, {-1, ground, -2}, "oak_fence");
  fill({-7, ground, 2}, {-1, ground, 2}, "oak_fence");
  fill({-7, ground, -2}, {-7, ground, 2}, "oak_fence");
  fill({-1, ground, -2}, {-1, ground, 2}, "oak_fence");
  EXPECT_TRUE(soon([&] { return health(patient) > 3; }, 800));
}

TEST_F(Raids, APatrolKeepsAwayFromVillagesAndItsCaptainLeavesABottle) {
  const auto send = [&] {
    edit([&](Tx& tx) {
      Random random = tx.random("test", 0);
      send_patrol(tx, position(alex), random);
    });
    return view().entities_with<Patrol>();
  };
  load({0, 0}, 4);
  EXPECT_TRUE(send().empty());
  edit([&](Tx& tx) { tx.remove(villager); });
  const std::vector<EntityId> patrol = send();
  ASSERT_EQ(patrol.size(), 3U);
  const auto way_left = [&] {
    return (view().get<Patrol>(patrol[1]).goal.center() - position(patrol[1])).length_squared();
  };
  const double before = std::sqrt(way_left());
  EXPECT_TRUE(soon([&] { return std::sqrt(way_left()) < before - 6; }, 200));
  slay(patrol);
  EXPECT_EQ(dropped(items::ominous_bottle), 1);
  EXPECT_EQ(dropped(items::white_banner), 1);
}

TEST(RaidWaves, HaveTheGamesCounts) {
  const auto range_of = [](int wave, Difficulty difficulty, EntityKind kind) {
    std::set<std::ptrdiff_t> counts;
    Random random(1);
    for (int tries = 0; tries < 100; ++tries) {
      const Raid raid{.wave_count = wave_count_on(difficulty), .waves_sent = wave - 1};
      counts.insert(std::ranges::count(next_wave_of(raid, difficulty, random), kind, &Recruit::kind));
    }
    return std::to_string(*counts.begin()) + "-" + std::to_string(*counts.rbegin());
  };
  using namespace entity_kinds;
  EXPECT_EQ(range_of(1, Difficulty::easy, pillager), "4-5");
  EXPECT_EQ(range_of(1, Difficulty::hard, vindicator), "0-2");
  EXPECT_EQ(range_of(3, Difficulty::easy, witch), "0-0");
  EXPECT_EQ(range_of(4, Difficulty::normal, witch), "3-3");
  EXPECT_EQ(range_of(5, Difficulty::normal, pillager), "5-6");
  EXPECT_EQ(range_of(6, Difficulty::normal, ravager), "1-2");
  EXPECT_EQ(range_of(7, Difficulty::hard, evoker), "3-3");
  EXPECT_EQ(range_of(7, Difficulty::hard, vindicator), "6-8");
}

TEST(SavedRaid, IsRefusedWithAnImpossibleWave) {
  WorldRecord record{.raids = {{Uuid{1, 1}, Raid{}}}};
  EXPECT_NO_THROW(check_sound(record));
  record.raids.begin()->second.wave_count = Raid::most_waves + 1;
  EXPECT_ANY_THROW(check_sound(record));
}

TEST(SavedRaid, GoesOnAfterARestartAndWaitsForARaiderWhoseChunkIsNotLoaded) {
  TestStorage storage;
  std::optional<HostedWorld> host(std::in_place, storage, world_info(1));
  const auto view = [&]() -> const View& { return host->world().view(); };
  const auto tick_until = [&](const auto& holds, int most_ticks = 1000) {
    for (; most_ticks > 0 && !holds(); --most_ticks) {
      EXPECT_TRUE(host->tick().failures.empty());
    }
    return holds();
  };
  host->world().edit([](Tx& tx) {
    tx.put_row({0, 0}, ForcedChunk{});
    require_chunk(tx, {5, 0});
  });
  ASSERT_TRUE(tick_until([&] { return view().surrounded({0, 0}) && view().column({5, 0}) != nullptr; }));
  host->world().edit([](Tx& tx) { found_village(tx); });
  ASSERT_TRUE(tick_until([&] { return village_around(view(), village_green.center()).has_value(); }));
  host->world().edit([](Tx& tx) {
    require_chunk(tx, {5, 0});
    start_raid(tx, village_green, 1);
    skip_gathering(tx);
  });
  ASSERT_TRUE(tick_until([&] { return !raid_in(view()).members.empty() && view().column({5, 0}) != nullptr; }));
  const std::vector<RaidMember> wave = raid_in(view()).members;
  host->world().edit([&](Tx& tx) { teleport_within(tx, tx.entity_with(wave.back().uuid), {{88.5, ground, 8.5}}); });
  ASSERT_TRUE(tick_until([&] { return raid_in(view()).members.back().chunk == ChunkPos{5, 0}; }));
  host->send(Order{RequestId{1}});
  host->tick();

  host.emplace(storage, world_info(1));
  EXPECT_FALSE(tick_until([&] { return view().entity_with(wave.back().uuid) != EntityId::none; }, 60));
  EXPECT_EQ(raid_in(view()).members.size(), wave.size());
  EXPECT_EQ(view().rows<LocalBar>().size(), 1U);
  host->log_in("Alex");
  EXPECT_TRUE(tick_until([&] { return view().entity_with(wave.back().uuid) != EntityId::none; }, 60));
  EXPECT_EQ(view().entities_with<Raider>().size(), wave.size());
  EXPECT_EQ(raid_in(view()).waves_sent, 1);
}

}  // namespace
}  // namespace orrery::testing
