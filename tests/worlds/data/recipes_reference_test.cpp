// Compares every recipe and fuel with the game's.

#include <algorithm>
#include <map>

#include "tests/worlds/data/reference.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/recipes.hpp"

namespace orrery::testing {
namespace {

namespace json = boost::json;
using data::RecipeKind;
using Names = std::set<std::string_view>;

struct KindInGame {
  std::string_view type;
  /// The fields that hold the ingredients, in our order.
  std::vector<std::string_view> fields;
};

/// By RecipeKind.
const std::vector<KindInGame> kinds_in_game{
    {"crafting_shaped", {}},
    {"crafting_shapeless", {}},
    {"crafting_transmute", {"/input", "/material"}},
    {"crafting_dye", {"/target", "/dye"}},
    {"crafting_imbue", {"/source", "/material"}},
    {"crafting_decorated_pot", {"/back", "/left", "/right", "/front"}},
    {"crafting_special_bannerduplicate", {"/banner"}},
    {"crafting_special_bookcloning", {"/source", "/material"}},
    {"crafting_special_firework_rocket", {"/shell", "/fuel", "/star"}},
    {"crafting_special_firework_star",
     {"/fuel", "/dye", "/trail", "/twinkle", "/shapes/large_ball", "/shapes/star", "/shapes/creeper", "/shapes/burst"}},
    {"crafting_special_firework_star_fade", {"/target", "/dye"}},
    {"crafting_special_mapextending", {"/map", "/material"}},
    {"crafting_special_repairitem", {}},
    {"crafting_special_shielddecoration", {"/target", "/banner"}},
    {"smelting", {"/ingredient"}},
    {"blasting", {"/ingredient"}},
    {"smoking", {"/ingredient"}},
    {"campfire_cooking", {"/ingredient"}},
    {"stonecutting", {"/ingredient"}},
    {"smithing_transform", {"/template", "/base", "/addition"}},
    {"smithing_trim", {"/template", "/base", "/addition"}}};

/// By BookCategory. Stonecutting and smithing have none.
constexpr std::array<std::string_view, 13> categories_in_game{"building", "redstone", "equipment", "misc", "food",
                                                              "blocks",   "misc",     "blocks",    "misc", "food",
                                                              "misc",     "misc",     "food"};

/// The game drops the empty columns at either side of a pattern.
std::vector<std::string_view> trimmed_rows(std::span<const json::value> pattern) {
  std::size_t first = std::string_view::npos;
  std::size_t end = 0;
  for (const auto& row : pattern) {
    first = std::min(first, bare(row).find_first_not_of(' '));
    end = std::max(end, bare(row).find_last_not_of(' ') + 1);
  }
  std::vector<std::string_view> rows;
  for (const auto& row : pattern) {
    rows.push_back(bare(row).substr(first, end - first));
  }
  return rows;
}

void expect_ingredients(const data::Recipe& ours, const json::value& given) {
  std::vector<Names> expected;
  for (const auto pointer : kinds_in_game.at(static_cast<std::size_t>(ours.kind)).fields) {
    expected.push_back(names_in(given.at_pointer(pointer)));
  }
  for (const auto& ingredient : list(given, "ingredients")) {
    expected.push_back(names_in(ingredient));
  }
  if (ours.kind == RecipeKind::shaped) {
    const auto rows = trimmed_rows(list(given, "pattern"));
    EXPECT_EQ(ours.height, rows.size());
    for (const auto row : rows) {
      EXPECT_EQ(ours.width, row.size());
      for (const char& key : row) {
        expected.push_back(key == ' ' ? Names{} : names_in(given.at("key").at(std::string_view{&key, 1})));
      }
    }
  }
  std::vector<Names> held;
  for (const auto& set : ours.ingredients) {
    auto& names = held.emplace_back();
    for (const Item item : set) {
      names.insert(data::name_of(item));
    }
  }
  EXPECT_EQ(held, expected);
}

void expect_recipe(const data::Recipe& ours, const json::value& given) {
  ASSERT_EQ(kinds_in_game.at(static_cast<std::size_t>(ours.kind)).type, bare(given.at("type")));
  expect_ingredients(ours, given);
  EXPECT_EQ(categories_in_game.at(static_cast<std::size_t>(ours.category)), name_or(given, "category", "misc"));
  EXPECT_EQ(ours.group.view(), name_or(given, "group", ""));
  EXPECT_EQ(ours.notifies, flag(given, "show_notification", true));
  EXPECT_EQ(ours.cooking_ticks, number_or(given, "cookingtime", 0));
  EXPECT_FLOAT_EQ(ours.experience, number_or(given, "experience", 0));
  EXPECT_EQ(ours.trim_pattern.view(),
            ours.kind == RecipeKind::smithing_trim ? bare(given.at("pattern").at("asset_id")) : "");

  const json::value none = json::object{};
  const auto part = [&](const json::value& owner, std::string_view key) -> const json::value& {
    return field(owner, key) != nullptr ? owner.at(key) : none;
  };
  EXPECT_EQ(ours.max_materials, number_or(part(given, "material_count"), "max", ours.kind == RecipeKind::transmute));
  EXPECT_EQ(ours.max_materials > 1, flag(given, "add_material_count_to_result", false));
  const auto& result = part(given, "result");
  EXPECT_EQ(data::name_of(ours.result), name_or(result, "id", "air"));
  EXPECT_EQ(ours.count, number_or(result, "count", 1));
  EXPECT_EQ(part(result, "components").as_object().size(), ours.stew_effects.empty() ? 0U : 1U);
  expect_doses(ours.stew_effects, list(part(result, "components"), "minecraft:suspicious_stew_effects"));
}

/// The reference has no names, but lists its recipes in the order of their names.
TEST_F(GameReference, EveryRecipe) {
  const auto expected = parse("recipes").as_array();
  std::map<std::string_view, const data::Recipe*> by_name;
  for (const auto& recipe : data::recipes()) {
    by_name.emplace(recipe.name, &recipe);
  }
  ASSERT_EQ(by_name.size(), expected.size());
  std::size_t index = 0;
  for (const auto& [name, recipe] : by_name) {
    SCOPED_TRACE(name);
    ASSERT_NO_FATAL_FAILURE(expect_recipe(*recipe, expected[index++]));
  }
}

/// The reference's remainders are those of eating and drinking, not of crafting.
TEST_F(GameReference, FuelsAndRemainders) {
  const json::value fuels = load("fuels");
  const json::value remainders = load("recipe_remainder");
  for (std::size_t id = 0; id < data::item_count; ++id) {
    const auto item = static_cast<Item>(id);
    SCOPED_TRACE(data::name_of(item));
    EXPECT_EQ(data::fuel_ticks(item), number_or(fuels, std::to_string(id), 0));
    EXPECT_EQ(static_cast<int>(data::defaults_of(item).use_remainder), number_or(remainders, std::to_string(id), 0));
  }
}

}  // namespace
}  // namespace orrery::testing
