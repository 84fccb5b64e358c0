#include "worlds/inventory/own_menu.hpp"

#include "worlds/crafting/crafting_menu.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

int own_capacity(int slot, const ItemStack& stack) {
  if (slot < slots::head) {
    return any_number_if(true);
  }
  return worn_slot(stack) == slot ? 1 : 0;
}

bool comes_off(const Menu& menu, int slot) {
  return slot < slots::head || menu.creative || enchantment_level(menu[slot], "binding_curse") == 0;
}

std::optional<SlotRange> route_to_body(const Menu& menu, const ItemStack& stack) {
  const auto slot = worn_slot(stack);
  return slot && menu[*slot].empty() ? std::optional(only_slot(*slot)) : std::nullopt;
}

}  // namespace

MenuRules own_menu() {
  return {.slot_count = slots::first_storage,
          .output_slot = slots::crafting_result,
          .capacity = own_capacity,
          .releases = comes_off,
          .route = route_to_body,
          .returns_forwards = true,
          .compute = compute_craft,
          .take = take_craft};
}

}  // namespace orrery
