#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/workstations/anvil_work.hpp"
#include "worlds/workstations/enchanting.hpp"

namespace orrery::testing {
namespace {

void expect_work(std::string_view target, const ItemStack& offering, std::string_view name, std::string_view result,
                 int cost) {
  const AnvilWork work = work_on_anvil(stack(target), offering, name, false);
  EXPECT_EQ(work.result, stack(result)) << target;
  EXPECT_EQ(work.cost_levels, cost) << target;
}

TEST(AnvilCosts, AreThoseOfTheGame) {
  const std::string_view sword = "iron_sword[enchantments={sharpness:3,knockback:2,looting:3}]";
  expect_work(sword, stack("iron_sword[enchantments={sharpness:3,looting:3}]"), "",
              "iron_sword[enchantments={sharpness:4,knockback:2,looting:3},repair_cost=1]", 16);
  expect_work("iron_sword[enchantments={sharpness:2,looting:2}]", stack("iron_sword[enchantments={smite:5,looting:2}]"),
              "", "iron_sword[enchantments={sharpness:2,looting:3},repair_cost=1]", 13);
  expect_work("iron_sword[enchantments={looting:2}]",
              stack("enchanted_book[stored_enchantments={protection:3,sharpness:1,looting:2}]"), "",
              "iron_sword[enchantments={sharpness:1,looting:3},repair_cost=1]", 7);
  expect_work("iron_sword[damage=200,repair_cost=3]", stack("iron_sword[damage=150]"), "",
              "iron_sword[damage=70,repair_cost=7]", 5);
  expect_work("iron_sword[damage=100]", stack("iron_ingot", 9), "Edge", "iron_sword[repair_cost=1,custom_name='Edge']",
              3);
  expect_work("iron_sword[damage=1,repair_cost=39]", stack("iron_ingot"), "", "", 40);
  expect_work("iron_sword[repair_cost=63]", {}, "Edge", "iron_sword[repair_cost=63,custom_name='Edge']", 39);
  expect_work("iron_sword[custom_name='Edge']", {}, " ", "iron_sword", 1);
  expect_work("iron_sword", {}, "Iron Sword", "", 0);
  expect_work("iron_sword", stack("iron_ingot"), "Edge", "", 0);
  expect_work("iron_sword", stack("enchanted_book[stored_enchantments={protection:1}]"), "", "", 0);
}

TEST(EnchantingOffers, StayWithinTheGamesRangesAndNeverConflict) {
  std::set<int> weakest_costs;
  std::map<std::string_view, int> drawn;
  for (int seed = 0; seed < 1000; ++seed) {
    EXPECT_LE(enchanting_offers(seed, stack("book"), 0)[2].cost_levels, 8);
    const auto offers = enchanting_offers(seed, stack("diamond_pickaxe"), 20);
    weakest_costs.insert(offers[0].cost_levels);
    ASSERT_EQ(offers[2].cost_levels, 30);
    std::set<std::string_view> names;
    for (const auto& [enchantment, level] : offers[2].enchantments) {
      ASSERT_TRUE(names.insert(data::name_of(enchantment)).second);
      ++drawn[data::name_of(enchantment)];
    }
    ASSERT_FALSE(names.contains("fortune") && names.contains("silk_touch"));
  }
  EXPECT_EQ(std::pair(*weakest_costs.begin(), *weakest_costs.rbegin()), std::pair(2, 10));
  EXPECT_EQ(drawn.size(), 4);
  EXPECT_GT(drawn["efficiency"], drawn["unbreaking"]);
  EXPECT_GT(drawn["fortune"], drawn["silk_touch"]);
  EXPECT_EQ(enchanting_offers(1, stack("stone"), 15)[2].cost_levels, 0);
}

using Stations = AtMenu;

TEST_F(Stations, EnchantingNeedsShelvesLapisAndLevels) {
  for (int x = -2; x <= 2; ++x) {
    for (const int z : {-2, 2}) {
      place({station.x + x, station.y, station.z + z}, "bookshelf");
      place({station.x + x, station.y + 1, station.z + z}, "bookshelf");
    }
  }
  open("enchanting_table");
  set_level(29);
  put(0, {stack("book"), stack("lapis_lazuli", 3)});
  const Window offered = window();
  EXPECT_EQ(offered.properties[2], 30);
  for (const int button : {2, 3, -1}) {
    press(button);
    EXPECT_EQ(last<events::PlayerInDoubt>().size(), 1);
  }
  set_level(30);
  put(1, {stack("lapis_lazuli", 2)});
  press(2);
  EXPECT_EQ(slot(0), stack("book"));

  put(1, {stack("lapis_lazuli", 4)});
  press(2);
  const std::string clue(data::name_of(static_cast<Enchantment>(offered.properties[6])));
  EXPECT_EQ(slot(0).item, items::enchanted_book);
  EXPECT_EQ(enchantments_of(slot(0))[clue], offered.properties[9]);
  EXPECT_EQ(slot(1).count, 1);
  EXPECT_EQ(experience_level(view(), alex), 27);
  EXPECT_NE(window().properties[3], offered.properties[3]);

  for (int x = -1; x <= 1; ++x) {
    for (const int z : {-1, 1}) {
      place({station.x + x, station.y, station.z + z}, "stone");
      place({station.x + x, station.y + 1, station.z + z}, "stone");
    }
  }
  put(0, {stack("book")});
  EXPECT_LE(window().properties[2], 8);
}

TEST_F(Stations, AnAnvilTakesLevelsAndWearsOut) {
  open("anvil[facing=east]");
  put(0, {stack("iron_sword[damage=100]"), stack("iron_ingot", 9)});
  set_level(1);
  for (const Mode mode : {Mode::pick_up, Mode::quick_move, Mode::swap, Mode::drop}) {
    click(2, mode);
  }
  EXPECT_EQ(total(items::iron_ingot), 9);
  set_level(1000);
  click(2, Mode::quick_move);
  EXPECT_EQ(total(items::iron_ingot), 7);
  EXPECT_EQ(experience_level(view(), alex), 998);

  perform(actions::NameItem{"Pebble"});
  std::set<std::string> seen;
  int named = 0;
  for (; window().id != 0 && named < 500; ++named) {
    seen.insert(data::state_text(*view().block(station)));
    put(0, {stack("stone"), {}});
    click(2, Mode::quick_move);
  }
  EXPECT_EQ(seen,
            (std::set<std::string>{"anvil[facing=east]", "chipped_anvil[facing=east]", "damaged_anvil[facing=east]"}));
  EXPECT_EQ(view().block(station), BlockState::air);
  EXPECT_EQ(total(items::stone), named);
}

TEST_F(Stations, SmithingUpgradesAndTrims) {
  open("smithing_table");
  put(4, {stack("netherite_ingot", 2), stack("diamond_boots[damage=5]"), stack("netherite_upgrade_smithing_template")});
  for (const int from : {4, 5, 6}) {
    click(from, Mode::quick_move);
  }
  click(3);
  EXPECT_EQ(inventory().cursor, stack("netherite_boots[damage=5]"));
  EXPECT_EQ(total(items::netherite_ingot), 1);

  const ItemStack trimmed = stack("iron_boots[trim={material:'netherite',pattern:'coast'}]");
  put(0, {stack("coast_armor_trim_smithing_template"), stack("iron_boots")});
  EXPECT_EQ(window().result, trimmed);
  put(1, {trimmed});
  EXPECT_TRUE(window().result.empty());
  EXPECT_EQ(window().properties.at(0), 1);
}

TEST_F(Stations, AStonecutterKeepsItsChoiceUntilTheItemChanges) {
  open("stonecutter");
  put(0, {stack("andesite", 3)});
  EXPECT_TRUE(window().result.empty());
  press(0);
  press(99);
  click(1);
  EXPECT_EQ(inventory().cursor, stack("andesite_slab", 2));
  EXPECT_EQ(window().result, stack("andesite_slab", 2));
  put(0, {stack("stone")});
  EXPECT_EQ(window().properties.at(0), -1);
}

TEST_F(Stations, AGrindstoneLeavesCursesAndGivesExperience) {
  open("grindstone[face=floor]");
  put(0, {stack("iron_sword[damage=200,repair_cost=7,enchantments={sharpness:5}]"),
          stack("iron_sword[damage=150,enchantments={vanishing_curse:1}]")});
  click(2);
  EXPECT_EQ(inventory().cursor, stack("iron_sword[damage=88,repair_cost=1,enchantments={vanishing_curse:1}]"));
  int points = view().get<Experience>(alex).total;
  for (const EntityId orb : view().entities_with<ExperienceOrb>()) {
    points += view().get<ExperienceOrb>(orb).points * view().get<ExperienceOrb>(orb).count;
  }
  EXPECT_TRUE(points >= 23 && points <= 45) << points;
  put(0, {stack("enchanted_book[stored_enchantments={mending:1}]")});
  EXPECT_EQ(window().result, stack("book"));
}

TEST_F(Stations, ALoomAddsUpToSixLayersAndKeepsThePattern) {
  open("loom");
  put(0, {stack("white_banner"), stack("red_dye", 9)});
  press(0);
  EXPECT_EQ(window().result, stack("white_banner[banner_patterns=[{pattern:'square_bottom_left',color:'red'}]]"));
  put(2, {stack("creeper_banner_pattern")});
  EXPECT_EQ(window().result, stack("white_banner[banner_patterns=[{pattern:'creeper',color:'red'}]]"));
  for (int layer = 0; layer < 6; ++layer) {
    click(3);
    click(0);
  }
  EXPECT_TRUE(window().result.empty());
  EXPECT_EQ(slot(1).count, 3);
  EXPECT_FALSE(slot(2).empty());
}

}  // namespace
}  // namespace orrery::testing
