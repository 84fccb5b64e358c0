#include "tests/worlds/redstone/bench.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/redstone/click.hpp"

namespace orrery::testing {
namespace {

class Parts : public Bench {
 protected:
  Vec3 standing_on(BlockPos place) const { return place.corner() + Vec3{0.5, 0, 0.5}; }
  void take_away(EntityId entity) {
    edit([&](Tx& tx) { tx.remove(entity); });
  }
  /// As the entities phase does for one that is in the block.
  EntityId enter(BlockPos place, const EntityData& data) {
    EntityId entity{};
    edit([&](Tx& tx) {
      entity = tx.spawn(data);
      tx.set(entity, Mindless{});
      behaviour_of(state(place)).entity_inside(tx, placed_at(tx, place), entity);
    });
    return entity;
  }
  EntityData pig_on(BlockPos place) const { return make_entity(entity_kinds::pig, {standing_on(place)}); }
  EntityData item_on(BlockPos place, Item item) const { return make_item({item, 1}, standing_on(place), {}, 0); }
};

TEST_F(Parts, TorchTakesTwoTicksAndPowersTheBlockAbove) {
  build({{"l>#t "}, {"   #L"}});
  EXPECT_TRUE(active(at(4, 1)));
  flip(origin);
  EXPECT_EQ(edges(at(3), 6), Ticks{4});
}

TEST_F(Parts, LampLightsAtOnceAndGoesOutAfterFourTicks) {
  build({{"lL"}});
  flip(origin);
  EXPECT_TRUE(active(at(1)));
  flip(origin);
  EXPECT_EQ(edges(at(1), 6), Ticks{4});
}

TEST_F(Parts, ButtonsStayInForTwentyOrThirtyTicks) {
  build({{"b w"}}, {{'w', "oak_button[face=floor]"}});
  flip(origin);
  EXPECT_EQ(edges(origin, 40), Ticks{20});
  flip(at(2));
  EXPECT_EQ(edges(at(2), 40), Ticks{30});
}

TEST_F(Parts, LeverPowersThroughItsBlockUntilItIsBroken) {
  build({{"w#-"}}, {{'w', "lever[face=wall,facing=west]"}});
  flip(origin);
  EXPECT_EQ(power(at(2)), 15);
  set(origin, "air");
  EXPECT_EQ(power(at(2)), 0);
}

TEST_F(Parts, RepeaterStretchesAShortPulseToItsDelay) {
  build({{"l>"}}, {{'>', "repeater[facing=west,delay=4]"}});
  flip(origin);
  flip(origin);
  EXPECT_EQ(edges(at(1), 20), (Ticks{7, 15}));
}

TEST_F(Parts, RepeaterIsLockedBeforeItTicksOnTheSameTick) {
  build({{"l>", " ^", " l"}});
  edit([](Tx& tx) {
    operate(tx, origin);
    operate(tx, at(1, 0, 2));
  });
  EXPECT_EQ(edges(at(1), 6), Ticks{});
  EXPECT_TRUE(data::flag(state(at(1)), Property::locked));
  flip(at(1, 0, 2));
  EXPECT_EQ(edges(at(1), 6), Ticks{4});
}

TEST_F(Parts, ComparatorComparesOrSubtractsItsSide) {
  for (const auto& [mode, output] : {std::pair{"compare", 15}, {"subtract", 2}}) {
    build({{"Bc-", " - ", " - ", " -B"}}, {{'c', std::string("comparator[facing=west,mode=") + mode + "]"}});
    tick(2);
    EXPECT_EQ(power(at(2)), output);
  }
}

TEST_F(Parts, ComparatorReadsAGaugeThroughABlock) {
  build({{" #c-"}}, {{'c', "comparator[facing=west]"}});
  for (const auto& [block, output] : {std::pair{"cake[bites=2]", 10},
                                      {"candle_cake", 14},
                                      {"respawn_anchor[charges=2]", 7},
                                      {"end_portal_frame[eye=true]", 15},
                                      {"air", 0}}) {
    set(origin, block);
    EXPECT_NE(power(at(3)), output);
    tick();
    EXPECT_EQ(power(at(3)), output) << block;
  }
}

TEST_F(Parts, BulbTogglesOnEachRisingEdge) {
  build({{"lU"}}, {{'U', "waxed_copper_bulb"}});
  for (const bool lit : {true, true, false, false}) {
    flip(origin);
    EXPECT_EQ(data::flag(state(at(1)), Property::lit), lit);
  }
}

TEST_F(Parts, ObserverSeesWireChangeAndPulsesForTwoTicks) {
  build({{"l-o"}}, {{'o', "observer[facing=west]"}});
  flip(origin);
  EXPECT_EQ(edges(at(2), 8), (Ticks{2, 4}));
}

TEST_F(Parts, StonePlateFeelsOnlyTheLivingAndLooksEveryTwentyTicks) {
  build({{"p-"}}, {{'p', "stone_pressure_plate"}});
  enter(origin, item_on(origin, items::stick));
  EXPECT_EQ(power(at(1)), 0);
  take_away(enter(origin, pig_on(origin)));
  EXPECT_EQ(edges(at(1), 30), Ticks{19});
}

TEST_F(Parts, WeightedPlatesCountEveryTenTicks) {
  build({{"g i"}}, {{'g', "light_weighted_pressure_plate"}, {'i', "heavy_weighted_pressure_plate"}});
  for (const auto& [place, level] : {std::pair{at(0), 3}, {at(2), 1}}) {
    for (const Item item : {items::stick, items::coal, items::flint}) {
      enter(place, item_on(place, item));
    }
    tick(6);
    EXPECT_EQ(power(place), 1);
    tick();
    EXPECT_EQ(power(place), level);
  }
}

TEST_F(Parts, TripwireTripsBothHooksAndPulsesWhenCut) {
  build({{"#es sw#"}}, {{'e', "tripwire_hook[facing=east]"}, {'w', "tripwire_hook[facing=west]"}, {'s', "tripwire"}});
  set(at(3), "tripwire");
  EXPECT_TRUE(data::flag(state(at(1)), Property::attached));
  EXPECT_TRUE(data::flag(state(at(2)), Property::attached));
  tick(10);
  take_away(enter(at(3), pig_on(at(3))));
  EXPECT_TRUE(active(at(1)));
  EXPECT_EQ(edges(at(5), 30), Ticks{9});
  set(at(3), "air");
  EXPECT_EQ(edges(at(5), 30), Ticks{10});
  EXPECT_FALSE(data::flag(state(at(5)), Property::attached));
}

TEST_F(Parts, TargetGivesMoreNearItsMiddle) {
  build({{"T"}}, {{'T', "target"}});
  for (const auto& [kind, height, level, ticks] :
       {std::tuple{entity_kinds::arrow, 0.5, 15, 20}, {entity_kinds::snowball, 0.75, 8, 8}}) {
    edit([&](Tx& tx) {
      const EntityId projectile = tx.spawn(make_entity(kind, {at(-1).center()}));
      behaviour_of(state(origin))
          .shot(tx, placed_at(tx, origin), projectile, Face::west, origin.corner() + Vec3{0, height, 0.5});
      tx.remove(projectile);
    });
    EXPECT_EQ(power(origin), level);
    EXPECT_EQ(edges(origin, 30), Ticks{ticks});
  }
}

TEST_F(Parts, LightningRodPulsesForEightTicks) {
  build({{"#-"}});
  set(at(0, 1), "lightning_rod[facing=up,powered=true]");
  EXPECT_EQ(edges(at(1), 12), Ticks{8});
}

TEST_F(Parts, DaylightDetectorLooksOnceASecond) {
  set(origin, "daylight_detector");
  tick(20);
  EXPECT_GT(power(origin), 0);
  set(at(2, -2), "daylight_detector[inverted=true]");
  ASSERT_EQ(edges(at(2, -2), 20).size(), 1U);
  EXPECT_EQ(power(at(2, -2)), 15) << "it is buried";
}

TEST_F(Parts, NoteBlockPlaysTheInstrumentUnderItUnlessCovered) {
  build({{"lN"}}, {{'N', "note_block[note=24]"}});
  set(at(1, -1), "gold_block");
  flip(origin);
  EXPECT_EQ(last<events::Sound>().back().name, "block.note_block.bell");
  EXPECT_FLOAT_EQ(last<events::Sound>().back().pitch, 2);
  flip(origin);
  set(at(1, 1), "stone");
  flip(origin);
  EXPECT_TRUE(last<events::BlockActed>().empty());
}

TEST_F(Parts, PlayerAdjustsWireDiodesAndNotesByHand) {
  build({{" - >cN"}}, {{'c', "comparator[facing=north]"}, {'N', "note_block[note=24]"}});
  const EntityId alex = join();
  const auto after_click = [&](int x, const char* property) {
    act(alex, actions::UseOnBlock{.at = at(x), .face = Face::up, .cursor = {0.5, 0.1, 0.5}});
    tick();
    return data::property(state(at(x)), property).value();
  };
  EXPECT_EQ(after_click(1, "north"), "side");
  EXPECT_EQ(after_click(1, "north"), "none");
  for (const char* delay : {"2", "3", "4", "1"}) {
    EXPECT_EQ(after_click(3, "delay"), delay);
  }
  EXPECT_EQ(after_click(4, "mode"), "subtract");
  EXPECT_EQ(after_click(5, "note"), "0");
}

TEST_F(Parts, PlatesAndOreFeelEntitiesThatComeByThemselves) {
  const EntityId alex = join();
  const BlockPos feet = block_at(view().get<Body>(alex).position);
  act(alex, actions::Move{.on_ground = true});
  set(feet.below(), "redstone_ore");
  set(feet, "stone_pressure_plate");
  set(origin, "oak_pressure_plate");
  edit([&](Tx& tx) { tx.spawn(item_on(origin.above(), items::stick)); });
  tick(15);
  EXPECT_TRUE(active(feet));
  EXPECT_TRUE(active(feet.below()));
  EXPECT_TRUE(active(origin));
}

TEST_F(Parts, EveryClickAndNoteIsASoundOfTheGame) {
  edit([](Tx& tx) {
    for (const char* tag : {"buttons", "pressure_plates"}) {
      for (const auto block : block_tag(tag).members) {
        play_click(tx, {origin, data::default_state(static_cast<Block>(block))}, true);
      }
    }
    const auto first = static_cast<std::size_t>(data::first_state(blocks::note_block));
    for (std::size_t index = 0; index < data::state_count(blocks::note_block); index += 50) {
      const auto note = static_cast<BlockState>(first + index);
      behaviour_of(note).event(tx, {origin, note}, 0);
    }
  });
  ASSERT_GT(last<events::Sound>().size(), 50U);
  for (const events::Sound& sound : last<events::Sound>()) {
    EXPECT_TRUE(data::find_registry("sound_event")->find(sound.name)) << sound.name;
  }
}

}  // namespace
}  // namespace orrery::testing
