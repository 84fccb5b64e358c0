#include <utility>

#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace stonecutter {
namespace {

enum Slot : std::uint8_t { input, result };

std::span<const data::RecipeId> cuts_of(const ItemStack& stack) {
  return data::recipes_using(stack.item, data::RecipeKind::stonecutting);
}

std::optional<SlotRange> route(const Menu& /*menu*/, const ItemStack& stack) {
  return cuts_of(stack).empty() ? std::nullopt : std::optional(only_slot(input));
}

void compute(Menu& menu) {
  std::int32_t& choice = menu.window.properties.front();
  if (std::exchange(menu.window.chosen_for, menu[input].item) != menu[input].item || menu[input].empty()) {
    choice = no_choice;
  }
  menu[result] = {};
  if (choice != no_choice) {
    const data::Recipe& recipe = data::recipe(cuts_of(menu[input])[choice]);
    menu[result] = {recipe.result, recipe.count};
  }
}

void take(Menu& menu) {
  menu.crafted.push_back(cuts_of(menu[input])[menu.window.properties.front()]);
  menu.consume(input);
}

bool press(Menu& menu, int button) {
  if (button < 0 || button >= std::ssize(cuts_of(menu[input]))) {
    return false;
  }
  menu.window.properties.front() = button;
  return true;
}

void used(Tx& tx, const Menu& menu) {
  play_sound(tx, "ui.stonecutter.take_result", menu.window.positions.front().center());
}

}  // namespace
}  // namespace stonecutter

MenuRules stonecutter_menu() {
  return {.screen = "stonecutter",
          .title_key = "container.stonecutter",
          .home = SlotHome::bench,
          .slot_count = stonecutter::result + 1,
          .property_count = 1,
          .output_slot = stonecutter::result,
          .stands_on = is_block<blocks::stonecutter>,
          .route = stonecutter::route,
          .returns_forwards = true,
          .compute = stonecutter::compute,
          .take = stonecutter::take,
          .press = stonecutter::press,
          .used = stonecutter::used};
}

}  // namespace orrery
