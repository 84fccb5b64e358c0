#include <algorithm>
#include <string>
#include <utility>

#include "worlds/crafting/colors.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/names.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace loom {
namespace {

enum Slot : std::uint8_t { banner, dye, pattern, result };

std::optional<int> slot_for(Item item) {
  if (banner_color(item)) {
    return banner;
  }
  if (dye_color(item) != nullptr) {
    return dye;
  }
  return data::defaults_of(item).banner_patterns.empty() ? std::nullopt : std::optional<int>(pattern);
}

/// Ids of banner patterns, in the order of the buttons.
std::span<const std::uint16_t> patterns_in(const Menu& menu) {
  if (menu[banner].empty() || menu[dye].empty()) {
    return {};
  }
  const std::string_view tag =
      menu[pattern].empty() ? "no_item_required" : data::defaults_of(menu[pattern].item).banner_patterns.view();
  return data::find_tag("banner_pattern", tag).value().members;
}

int capacity(int slot, const ItemStack& stack) {
  return any_number_if(slot_for(stack.item) == slot);
}

std::optional<SlotRange> route(const Menu& /*menu*/, const ItemStack& stack) {
  const auto slot = slot_for(stack.item);
  return slot ? std::optional(only_slot(*slot)) : std::nullopt;
}

void compute(Menu& menu) {
  const auto patterns = patterns_in(menu);
  nbt::List layers = banner_layers(menu[banner]);
  std::int32_t& choice = menu.window.properties.front();
  if (std::exchange(menu.window.chosen_for, menu[pattern].item) != menu[pattern].item || patterns.empty()) {
    choice = no_choice;
  }
  choice = patterns.size() == 1 ? 0 : choice;
  choice = layers.size() >= max_banner_layers ? no_choice : choice;
  menu[result] = {};
  if (choice != no_choice) {
    const std::string_view name = data::find_registry("banner_pattern")->name_of(patterns[choice]);
    const DyeColor& color = *dye_color(menu[dye].item);
    layers.push_back({nbt::Compound({{"pattern", {with_namespace(name)}}, {"color", {std::string(color.name)}}})});
    menu[result] = with_component(menu[banner].with_count(1), "banner_patterns", {std::move(layers)});
  }
}

void take(Menu& menu) {
  menu.consume(banner);
  menu.consume(dye);
}

bool press(Menu& menu, int button) {
  if (button < 0 || button >= std::ssize(patterns_in(menu))) {
    return false;
  }
  menu.window.properties.front() = button;
  return true;
}

void used(Tx& tx, const Menu& menu) {
  play_sound(tx, "ui.loom.take_result", menu.window.positions.front().center());
}

}  // namespace
}  // namespace loom

MenuRules loom_menu() {
  return {.screen = "loom",
          .title_key = "container.loom",
          .home = SlotHome::bench,
          .slot_count = loom::result + 1,
          .property_count = 1,
          .output_slot = loom::result,
          .stands_on = is_block<blocks::loom>,
          .capacity = loom::capacity,
          .route = loom::route,
          .returns_forwards = true,
          .compute = loom::compute,
          .take = loom::take,
          .press = loom::press,
          .used = loom::used};
}

}  // namespace orrery
