#include "net/protocol/recipe_display.hpp"

#include "worlds/crafting/recipe_book.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

using data::RecipeKind;

// These stand in the order of the game's ids.
enum class RecipeDisplay : std::uint8_t { shapeless, shaped, furnace, stonecutter, smithing };
enum class SlotDisplay : std::uint8_t {
  empty,
  any_fuel,
  with_any_potion,
  only_with_component,
  item,
  item_stack,
  tag,
  dyed,
  smithing_trim,
  with_remainder,
  composite
};

void write_id(PacketWriter& packet, auto id) {
  packet.varint(static_cast<std::int32_t>(id));
}

void write_item_display(PacketWriter& packet, Item item) {
  write_id(packet, SlotDisplay::item);
  write_id(packet, item);
}

void write_ingredient_display(PacketWriter& packet, const data::ItemSet& ingredient) {
  if (ingredient.empty()) {
    write_id(packet, SlotDisplay::empty);
    return;
  }
  if (!ingredient.tag.empty()) {
    write_id(packet, SlotDisplay::tag);
    packet.identifier(ingredient.tag);
    return;
  }
  if (ingredient.size() > 1) {
    write_id(packet, SlotDisplay::composite);
    packet.count(ingredient.size());
  }
  for (const Item item : ingredient) {
    if (const auto remainder = data::crafting_remainder(item)) {
      write_id(packet, SlotDisplay::with_remainder);
      write_item_display(packet, item);
      write_item_display(packet, *remainder);
    } else {
      write_item_display(packet, item);
    }
  }
}

Item station_of(RecipeKind kind) {
  switch (kind) {
    case RecipeKind::smelting:
      return items::furnace;
    case RecipeKind::blasting:
      return items::blast_furnace;
    case RecipeKind::smoking:
      return items::smoker;
    case RecipeKind::campfire_cooking:
      return items::campfire;
    case RecipeKind::stonecutting:
      return items::stonecutter;
    case RecipeKind::smithing_transform:
    case RecipeKind::smithing_trim:
      return items::smithing_table;
    default:
      return items::crafting_table;
  }
}

RecipeDisplay display_of(const data::Recipe& recipe, const RecipeLayout& layout) {
  if (recipe.kind < RecipeKind::smelting) {
    return layout.width > 0 ? RecipeDisplay::shaped : RecipeDisplay::shapeless;
  }
  if (recipe.kind < RecipeKind::stonecutting) {
    return RecipeDisplay::furnace;
  }
  return recipe.kind == RecipeKind::stonecutting ? RecipeDisplay::stonecutter : RecipeDisplay::smithing;
}

}  // namespace

void write_recipe_display(PacketWriter& packet, const data::Recipe& recipe) {
  const RecipeLayout layout = layout_of(recipe);
  const RecipeDisplay display = display_of(recipe, layout);
  write_id(packet, display);
  if (display == RecipeDisplay::shaped) {
    packet.varint(layout.width);
    packet.varint(layout.height);
  }
  if (display <= RecipeDisplay::shaped) {
    packet.count(layout.cells.size());
  }
  for (std::size_t cell = 0; cell < layout.cells.size(); ++cell) {
    if (recipe.kind == RecipeKind::imbue && cell == layout.cells.size() / 2) {
      write_id(packet, SlotDisplay::with_any_potion);
    }
    write_ingredient_display(packet, layout.cells[cell]);
  }
  if (display == RecipeDisplay::furnace) {
    write_id(packet, SlotDisplay::any_fuel);
  }
  write_result_display(packet, recipe);
  write_item_display(packet, station_of(recipe.kind));
  if (display == RecipeDisplay::furnace) {
    packet.varint(recipe.cooking_ticks);
    packet.put<float>(recipe.experience);
  }
}

void write_result_display(PacketWriter& packet, const data::Recipe& recipe) {
  if (recipe.kind == RecipeKind::dye) {
    write_id(packet, SlotDisplay::dyed);
    write_ingredient_display(packet, recipe.ingredients[1]);
    write_ingredient_display(packet, recipe.ingredients[0]);
    return;
  }
  if (recipe.kind == RecipeKind::smithing_trim) {
    write_id(packet, SlotDisplay::smithing_trim);
    write_ingredient_display(packet, recipe.ingredients[1]);
    write_ingredient_display(packet, recipe.ingredients[2]);
    // 0 would announce a pattern that is not in the registry.
    packet.varint(data::registry_id("trim_pattern", recipe.trim_pattern).value() + 1);
    return;
  }
  if (recipe.kind == RecipeKind::imbue) {
    write_id(packet, SlotDisplay::with_any_potion);
  }
  write_id(packet, SlotDisplay::item_stack);
  write_id(packet, recipe.result);
  // The book shows one map being copied.
  packet.varint(recipe.count + (recipe.max_materials > 1 ? 1 : 0));
  packet.varint(0);  // Components added.
  packet.varint(0);  // Components removed.
}

void write_ingredient(PacketWriter& packet, const data::ItemSet& ingredient) {
  if (!ingredient.tag.empty()) {
    packet.varint(0);
    packet.identifier(ingredient.tag);
    return;
  }
  packet.count(ingredient.size() + 1);
  for (const Item item : ingredient) {
    write_id(packet, item);
  }
}

}  // namespace orrery::net
