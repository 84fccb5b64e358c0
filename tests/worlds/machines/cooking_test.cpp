#include "tests/worlds/machines/workshop.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

class Cooking : public Workshop {
 protected:
  int orb_points() const {
    int points = 0;
    for (const EntityId orb : view().entities_with<ExperienceOrb>()) {
      points += view().get<ExperienceOrb>(orb).points * view().get<ExperienceOrb>(orb).count;
    }
    return points;
  }
  static ItemStack potion(std::string_view name, Item bottle = items::potion) { return with_potion({bottle, 1}, name); }
};

TEST_F(Cooking, ACoalSmeltsExactlyEightItems) {
  put_stocked(here, "furnace", {{items::raw_iron, 9}, {items::coal, 1}});
  EXPECT_EQ(row(here).numbers, (std::vector{1600, 1600, 1, 200}));
  EXPECT_EQ(ticks_until([&] { return count(here, items::iron_ingot) == 1; }), 200);
  EXPECT_EQ(block_light_at(view(), here.above()), 12);
  EXPECT_EQ(ticks_until([&] { return !flag(here, Property::lit); }), 1402);
  EXPECT_EQ(count(here, items::iron_ingot), 8);
  tick(2);
  EXPECT_TRUE(asleep());
}

TEST_F(Cooking, SmokersAndBlastFurnacesAreTwiceAsFastAndChoosy) {
  put_stocked(here, "smoker", {{items::raw_iron, 1}, {items::coal, 1}});
  settle();
  EXPECT_EQ(count(here, items::coal), 1);
  put_stocked(here, "blast_furnace", {{items::raw_iron, 1}, {items::coal, 1}});
  EXPECT_EQ(row(here).number(1), 800);
  EXPECT_EQ(ticks_until([&] { return count(here, items::iron_ingot) == 1; }), 100);
}

TEST_F(Cooking, ProgressFallsBackWithoutFuelAndStartsAnewForAnotherItem) {
  put_stocked(here, "furnace", {{items::raw_iron, 1}, {items::stick, 1}});
  tick(99 + 10);
  EXPECT_EQ(row(here).number(2), 100 - 2 * 10);
  restock(here, {{items::raw_iron, 5}, {items::stick, 1}});
  EXPECT_EQ(row(here).number(2), 81);
  restock(here, {{items::sand, 1}});
  EXPECT_EQ(row(here).number(2), 1);
}

TEST_F(Cooking, AFullOutputSparesTheFuel) {
  put_stocked(here, "furnace", {{items::raw_iron, 1}, {items::coal, 1}, {items::iron_ingot, 64}});
  settle();
  EXPECT_EQ(count(here, items::coal), 1);
}

TEST_F(Cooking, AWetSpongeFillsTheBucketThatLavaLeft) {
  put_stocked(here, "furnace", {{items::wet_sponge, 1}, {items::lava_bucket, 1}});
  tick(199);
  EXPECT_EQ(row(here).stacks, (std::vector<ItemStack>{{}, {items::water_bucket, 1}, {items::sponge, 1}}));
}

TEST_F(Cooking, ExperienceIsPaidOnceOnTakingOrBreaking) {
  put_stocked(here, "blast_furnace", {{items::raw_gold, 3}, {items::coal, 1}});
  use(here);
  ticks_until([&] { return count(here, items::gold_ingot) == 2; });
  act(player(), actions::Click{.window = window().id, .slot = 2});
  tick(100);
  EXPECT_EQ(view().get<Experience>(player()).total, 2);
  put(here, "air");
  EXPECT_EQ(orb_points(), 1);
  EXPECT_EQ(dropped(items::gold_ingot), 1);
}

TEST_F(Cooking, ACampfireCooksFourItemsAndCoolsWhenOut) {
  put(here, "campfire");
  hold({items::beef, 5});
  for (int click = 0; click < 5; ++click) {
    use(here);
  }
  EXPECT_EQ(held().count, 1);
  hold({items::iron_shovel, 1});
  use(here);
  tick(5);
  EXPECT_TRUE(asleep());
  hold({items::flint_and_steel, 1});
  use(here);
  EXPECT_EQ(ticks_until([&] { return dropped(items::cooked_beef) == 4; }), 600);
}

TEST_F(Cooking, ABrewTakes400TicksAndLeavesWhatItDoesNotSuit) {
  put_stocked(here, "brewing_stand",
              {potion("water"), {}, potion("healing"), {items::nether_wart, 2}, {items::blaze_powder, 1}});
  EXPECT_EQ(row(here).numbers, (std::vector{400, 19}));
  EXPECT_EQ(block(here), "brewing_stand[has_bottle_0=true,has_bottle_1=false,has_bottle_2=true]");
  EXPECT_EQ(ticks_until([&] { return count(here, items::nether_wart) == 1; }), 401);
  EXPECT_EQ(row(here).stacks[0], potion("awkward"));
  EXPECT_EQ(row(here).stacks[2], potion("healing"));
  tick();
  EXPECT_TRUE(asleep());
}

TEST_F(Cooking, AnotherIngredientStartsTheBrewAgain) {
  put_stocked(here, "brewing_stand", {potion("water"), {}, {}, {items::nether_wart, 1}, {items::blaze_powder, 1}});
  tick(50);
  restock(here, {potion("water"), {}, {}, {items::gunpowder, 1}});
  EXPECT_EQ(ticks_until([&] { return count(here, items::gunpowder) == 0; }), 402);
  EXPECT_EQ(row(here).stacks[0], potion("water", items::splash_potion));
  EXPECT_EQ(row(here).number(1), 18);
}

}  // namespace
}  // namespace orrery::testing
