#include <algorithm>

#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/crafting/craft.hpp"
#include "worlds/crafting/place_recipe.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/inventory/give.hpp"

namespace orrery::testing {
namespace {

ItemStack crafted(std::initializer_list<std::string_view> cells) {
  std::vector<ItemStack> grid(9);
  std::transform(cells.begin(), cells.end(), grid.begin(), [](std::string_view cell) { return stack(cell); });
  return craft_from(grid).result;
}

data::RecipeId recipe_named(std::string_view name) {
  return data::id_of(*data::find_recipe(name));
}

TEST(SpecialRecipes, RepairAddsFivePercentAndKeepsOnlyCurses) {
  EXPECT_EQ(crafted({"iron_sword[damage=200,enchantments={sharpness:1,vanishing_curse:1}]", "iron_sword[damage=150]"}),
            stack("iron_sword[damage=88,enchantments={vanishing_curse:1}]"));
  EXPECT_TRUE(crafted({"iron_sword", "iron_axe"}).empty());
}

TEST(SpecialRecipes, DyesBlendWithEachOtherAndTheOldColour) {
  EXPECT_EQ(crafted({"leather_boots[damage=3]", "red_dye"}), stack("leather_boots[damage=3,dyed_color=11546150]"));
  // The game's #D78331.
  EXPECT_EQ(crafted({"yellow_dye", "leather_boots[dyed_color=11546150]"}), stack("leather_boots[dyed_color=14123825]"));
  EXPECT_TRUE(crafted({"leather_boots", "leather_boots", "red_dye"}).empty());
}

TEST(SpecialRecipes, Fireworks) {
  const std::string burst = "{shape:'burst',colors:[I;11743532],has_trail:true";
  const std::string star = "firework_star[firework_explosion=" + burst + "}]";
  EXPECT_EQ(crafted({"gunpowder", "red_dye", "feather", "diamond"}), stack(star));
  EXPECT_TRUE(crafted({"gunpowder", "red_dye", "feather", "gold_nugget"}).empty());
  EXPECT_EQ(crafted({star, "white_dye"}),
            stack("firework_star[firework_explosion=" + burst + ",fade_colors:[I;15790320]}]"));
  EXPECT_EQ(crafted({"paper", "gunpowder", "gunpowder", star}),
            stack("firework_rocket[fireworks={flight_duration:2,explosions:[" + burst + "}]}]", 3));
  EXPECT_TRUE(crafted({"paper", "gunpowder", "gunpowder", "gunpowder", "gunpowder"}).empty());
}

TEST(SpecialRecipes, CopiesAndDecorations) {
  const std::string book = "written_book[written_book_content={title:'T',author:'A',generation:";
  EXPECT_EQ(crafted({book + "1}]", "writable_book", "writable_book"}), stack(book + "2}]", 2));
  EXPECT_TRUE(crafted({book + "2}]", "writable_book"}).empty());
  EXPECT_EQ(crafted({"map", "filled_map[map_id=4]", "map"}), stack("filled_map[map_id=4]", 3));

  const std::string layers = "banner_patterns=[{pattern:'cross',color:'blue'}]";
  const std::string banner = "red_banner[" + layers + "]";
  EXPECT_EQ(crafted({"red_banner", banner}), stack(banner));
  EXPECT_TRUE(crafted({"blue_banner", banner}).empty());
  EXPECT_EQ(crafted({"shield", banner}), stack("shield[base_color='red'," + layers + "]"));
  EXPECT_EQ(crafted({"", "brick", "", "skull_pottery_sherd", "", "brick", "", "heart_pottery_sherd"}),
            stack("decorated_pot[pot_decorations=['brick','skull_pottery_sherd','brick','heart_pottery_sherd']]"));
}

TEST(SpecialRecipes, ResultsTakeTheirInputsComponents) {
  EXPECT_EQ(crafted({"arrow", "arrow", "arrow", "arrow", "lingering_potion[potion_contents='poison']", "arrow", "arrow",
                     "arrow", "arrow"}),
            stack("tipped_arrow[potion_contents='poison']", 8));
  EXPECT_EQ(crafted({"shulker_box[custom_name='Kit']", "red_dye"}), stack("red_shulker_box[custom_name='Kit']"));
  EXPECT_TRUE(crafted({"red_shulker_box", "red_dye"}).empty());
  EXPECT_EQ(crafted({"bowl", "red_mushroom", "brown_mushroom", "poppy"}),
            stack("suspicious_stew[suspicious_stew_effects=[{id:'night_vision',duration:100}]]"));
}

using Crafting = AtMenu;

TEST_F(Crafting, TheResultComesWholeByAnyKindOfClick) {
  put(slots::first_crafting, {stack("oak_log", 10)});
  EXPECT_EQ(window().result, stack("oak_planks", 4));
  click(0, Mode::pick_up, 1);
  click(0);
  EXPECT_EQ(inventory().cursor, stack("oak_planks", 8));
  click(slots::first_storage, Mode::pick_up_all);
  click(slots::first_storage);
  click(0, Mode::swap, 2);
  click(0, Mode::swap, 2);
  EXPECT_EQ(slot(slots::first_hotbar + 2), stack("oak_planks", 4));
  click(0, Mode::drop);
  EXPECT_EQ(slot(slots::first_crafting).count, 6);
  click(0, Mode::quick_move);
  EXPECT_EQ(total(items::oak_planks), 40);
  EXPECT_TRUE(window().result.empty());
}

TEST_F(Crafting, NothingIsUsedUpWithoutRoomForTheResult) {
  put(slots::first_storage, std::vector(36, stack("stone", 64)));
  put(slots::first_storage, {stack("oak_planks", 62)});
  put(slots::first_crafting, {stack("oak_log", 10)});
  click(slots::first_storage);
  click(0);
  EXPECT_EQ(total(items::oak_log), 10);
  click(slots::first_storage);
  click(0, Mode::quick_move);
  EXPECT_EQ(total(items::oak_log), 9);
  EXPECT_EQ(total(items::oak_planks), 66);
}

TEST_F(Crafting, RemaindersStayInTheGridOrGoToTheInventory) {
  open("crafting_table");
  put(1, {stack("honey_bottle", 2)});
  click(0);
  EXPECT_EQ(inventory().held(Hand::main), stack("glass_bottle"));
  click(0);
  EXPECT_EQ(slot(1), stack("glass_bottle"));

  const ItemStack book = stack("written_book[written_book_content={title:'T',author:'A'}]");
  put(1, {book, stack("writable_book")});
  click(0, Mode::quick_move);
  EXPECT_EQ(slot(1), book);
  EXPECT_EQ(total(items::written_book), 2);
}

TEST_F(Crafting, IngredientsTeachOnceAndCraftingTeachesToo) {
  const data::RecipeId planks = recipe_named("oak_planks");
  put(slots::first_crafting, {stack("oak_log", 2)});
  tick(10);
  EXPECT_TRUE(knows_recipe(view(), alex, planks));
  EXPECT_FALSE(knows_recipe(view(), alex, recipe_named("stick")));
  edit([&](Tx& tx) { forget_recipes(tx, alex, {&planks, 1}); });
  tick(10);
  EXPECT_FALSE(knows_recipe(view(), alex, planks));

  edit([&](Tx& tx) { set_game_rule(tx, GameRule::limited_crafting, 1); });
  click(0);
  EXPECT_TRUE(inventory().cursor.empty());
  edit([&](Tx& tx) { set_game_rule(tx, GameRule::limited_crafting, 0); });
  click(0);
  EXPECT_TRUE(knows_recipe(view(), alex, planks));
}

TEST_F(Crafting, TheBookLaysOutOneMoreOrAllOrHints) {
  const auto ask = [&](std::string_view name, bool all = false) {
    perform(actions::PlaceRecipe{window().id, static_cast<int>(recipe_named(name)), all});
  };
  put(slots::first_storage,
      {stack("oak_planks", 7), stack("birch_planks", 5), stack("oak_planks[custom_name='X']", 9)});
  tick(10);
  const Inventory before = inventory();
  ask("chest");
  ask("torch");
  perform(actions::PlaceRecipe{0, static_cast<int>(recipe_named("stick")) + (1 << 16)});
  EXPECT_EQ(inventory(), before);

  open("crafting_table");
  ask("stick");
  ask("stick");
  EXPECT_EQ(slot(2), stack("oak_planks", 2));
  ask("stick", true);
  EXPECT_EQ(slot(2).count, 5);
  EXPECT_EQ(slot(5).count, 5);
  ask("wooden_axe");
  EXPECT_EQ(last<events::RecipeHinted>().size(), 1);
  EXPECT_TRUE(slot(2).empty());
  EXPECT_EQ(total(items::oak_planks), 16);
}

TEST_F(Crafting, EveryRecipeInTheBookIsLaidOutSoThatItCrafts) {
  open("crafting_table");
  int checked = 0;
  for (const data::Recipe& recipe : data::recipes()) {
    if (!is_in_book(recipe) || recipe.kind >= data::RecipeKind::smelting) {
      continue;
    }
    Menu menu = read_menu(view(), alex);
    for (const data::ItemSet& cell : layout_of(recipe).cells) {
      const Item* item = std::find_if(cell.begin(), cell.end(), [&](Item own) { return own != recipe.result; });
      menu.hand_over(cell.empty() ? ItemStack{} : ItemStack{item != cell.end() ? *item : cell[0], 1});
    }
    ASSERT_EQ(lay_out_recipe(menu, recipe, false), RecipePlacing::placed) << recipe.name.view();
    menu.compute();
    ASSERT_EQ(menu.extract(0).item, recipe.result) << recipe.name.view();
    ++checked;
  }
  EXPECT_GT(checked, 1000);
}

}  // namespace
}  // namespace orrery::testing
