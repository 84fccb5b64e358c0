#include "worlds/inventory/cooking_menus.hpp"

#include "worlds/cooking/furnace_experience.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/inventory/menu.hpp"

namespace orrery {
namespace {

int furnace_capacity(int slot, const ItemStack& stack) {
  if (slot == furnace_slots::fuel && stack.item == items::bucket) {
    // For a wet sponge to drain into.
    return 1;
  }
  return any_number_if(slot == furnace_slots::input || data::fuel_ticks(stack.item) > 0);
}

std::optional<SlotRange> route_to_furnace(const Menu& menu, const ItemStack& stack) {
  if (data::cooking_recipe(cooking_kind_of(menu.window.kind).value(), stack.item) != nullptr) {
    return only_slot(furnace_slots::input);
  }
  return data::fuel_ticks(stack.item) > 0 ? std::optional(only_slot(furnace_slots::fuel)) : std::nullopt;
}

MenuRules furnace_like_menu(std::string_view screen, std::string_view title_key) {
  return {.screen = screen,
          .title_key = title_key,
          .home = SlotHome::blocks,
          .slot_count = furnace_slots::output + 1,
          .property_count = 4,
          .output_slot = furnace_slots::output,
          .capacity = furnace_capacity,
          .route = route_to_furnace,
          .returns_forwards = true,
          .used = reward_cook};
}

bool is_bottle(Item item) {
  return item == items::potion || item == items::splash_potion || item == items::lingering_potion ||
         item == items::glass_bottle;
}

int brewing_capacity(int slot, const ItemStack& stack) {
  if (slot < brewing_slots::ingredient) {
    return is_bottle(stack.item) ? 1 : 0;
  }
  return any_number_if(slot == brewing_slots::fuel ? stack.item == items::blaze_powder
                                                   : data::is_brewing_ingredient(stack.item));
}

std::optional<SlotRange> route_to_brewing_stand(const Menu& /*menu*/, const ItemStack& stack) {
  if (is_bottle(stack.item)) {
    return SlotRange{0, brewing_slots::ingredient};
  }
  // Blaze powder is both, and is fuel first.
  constexpr SlotRange fuel_then_ingredient{brewing_slots::ingredient, brewing_slots::fuel + 1, true};
  return data::is_brewing_ingredient(stack.item) ? std::optional(fuel_then_ingredient) : std::nullopt;
}

}  // namespace

MenuRules furnace_menu() {
  return furnace_like_menu("furnace", "container.furnace");
}

MenuRules smoker_menu() {
  return furnace_like_menu("smoker", "container.smoker");
}

MenuRules blast_furnace_menu() {
  return furnace_like_menu("blast_furnace", "container.blast_furnace");
}

MenuRules brewing_stand_menu() {
  return {.screen = "brewing_stand",
          .title_key = "container.brewing",
          .home = SlotHome::blocks,
          .slot_count = brewing_slots::fuel + 1,
          .property_count = 2,
          .capacity = brewing_capacity,
          .route = route_to_brewing_stand};
}

std::optional<data::RecipeKind> cooking_kind_of(MenuKind kind) {
  switch (kind) {
    case MenuKind::furnace:
      return data::RecipeKind::smelting;
    case MenuKind::smoker:
      return data::RecipeKind::smoking;
    case MenuKind::blast_furnace:
      return data::RecipeKind::blasting;
    default:
      return std::nullopt;
  }
}

}  // namespace orrery
