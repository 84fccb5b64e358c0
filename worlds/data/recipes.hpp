#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "worlds/data/effects.hpp"
#include "worlds/data/pools.hpp"

// The game's recipes, fuels and remainders. They know items, not their components.
namespace orrery::data {

/// A place in `recipes()`. It changes with the game's version, so save the recipe's name.
enum class RecipeId : std::uint16_t {};

/// The comments give the order of each kind's ingredients.
enum class RecipeKind : std::uint8_t {
  shaped,              ///< Row by row; an empty set is an empty cell.
  shapeless,           ///< One for each item.
  transmute,           ///< Input, material. The result keeps the input's components.
  dye,                 ///< Target, dye.
  imbue,               ///< Source in the middle, material all around. The result takes the source's potion.
  decorated_pot,       ///< Back, left, right, front.
  banner_duplicate,    ///< Banner.
  book_cloning,        ///< Source, material.
  firework_rocket,     ///< Shell, fuel, star.
  firework_star,       ///< Fuel, dye, trail, twinkle, then the shapes: large ball, star, creeper, burst.
  firework_star_fade,  ///< Target, dye.
  map_extending,       ///< Map, material.
  repair_item,         ///< None.
  shield_decoration,   ///< Target, banner.
  smelting,            ///< The input, as for the next four.
  blasting,
  smoking,
  campfire_cooking,
  stonecutting,
  smithing_transform,  ///< Template, base, addition. The result keeps the base's components.
  smithing_trim,       ///< Template, base, addition.
};

/// The recipe book's tabs, in the order of the game's ids.
enum class BookCategory : std::uint8_t {
  crafting_building_blocks,
  crafting_redstone,
  crafting_equipment,
  crafting_misc,
  furnace_food,
  furnace_blocks,
  furnace_misc,
  blast_furnace_blocks,
  blast_furnace_misc,
  smoker_food,
  stonecutter,
  smithing,
  campfire
};

namespace tables {
extern const ItemSet ingredient_pool[];
}

struct Recipe {
  Label name;
  Label group;  ///< Recipes of one group share a button in the book. May be empty.
  RecipeKind kind;
  BookCategory category;
  std::uint8_t width;  ///< This and the height are 0 unless it is shaped.
  std::uint8_t height;
  Run<ItemSet, tables::ingredient_pool> ingredients;
  Item result;  ///< Air for a repair or a trim.
  std::uint8_t count;
  /// Of a transmutation. Where more than one may be used, as to copy maps, each adds one to the count.
  std::uint8_t max_materials;
  bool notifies;  ///< Whether unlocking it shows a toast.
  std::uint16_t cooking_ticks;
  float experience;
  EffectDoses stew_effects;  ///< The only component that a result comes with.
  Label trim_pattern;
};

/// By kind, then by name.
std::span<const Recipe> recipes();
std::span<const Recipe> recipes_of(RecipeKind kind);
const Recipe& recipe(RecipeId id);
RecipeId id_of(const Recipe& recipe);
/// Null for an unknown name.
const Recipe* find_recipe(std::string_view name);
/// Those of any kind that take the item as an ingredient, ascending.
std::span<const RecipeId> recipes_using(Item item);
/// Those of one kind. A stonecutter's buttons are in this order.
std::span<const RecipeId> recipes_using(Item item, RecipeKind kind);

/// The shaped, shapeless or transmuting recipe that a grid of at most 3 by 3 makes, or null. The grid is given row by
/// row, with air for an empty cell. The other crafting kinds depend on components, and are the caller's to match.
const Recipe* match_crafting(std::span<const Item> grid, int width, int height);
/// `kind` is smelting, blasting, smoking or campfire_cooking. Null if the item does not cook that way.
const Recipe* cooking_recipe(RecipeKind kind, Item input);
/// A transformation or a trim, or null.
const Recipe* smithing_recipe(Item pattern, Item base, Item addition);

/// How long the item burns in a furnace; 0 if it is no fuel.
int fuel_ticks(Item item);
/// What stays behind when the item is crafted with, burnt or brewed: a bucket or a bottle.
std::optional<Item> crafting_remainder(Item item);

}  // namespace orrery::data
