#include "worlds/inventory/container_menus.hpp"

#include "worlds/containers/lid.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/vehicles.hpp"

namespace orrery {
namespace {

constexpr int row_slots = 9;

}  // namespace

MenuRules chest_menu() {
  return {.screen = "generic_9x3",
          .title_key = "container.chest",
          .home = SlotHome::blocks,
          .slot_count = 3 * row_slots,
          .viewers_changed = move_lid};
}

MenuRules large_chest_menu() {
  return {.screen = "generic_9x6",
          .title_key = "container.chestDouble",
          .home = SlotHome::blocks,
          .slot_count = 6 * row_slots,
          .viewers_changed = move_lid};
}

MenuRules dispenser_menu() {
  return {.screen = "generic_3x3", .title_key = "container.dispenser", .home = SlotHome::blocks, .slot_count = 9};
}

MenuRules hopper_menu() {
  return {.screen = "hopper", .title_key = "container.hopper", .home = SlotHome::blocks, .slot_count = 5};
}

MenuRules shulker_box_menu() {
  return {
      .screen = "shulker_box",
      .title_key = "container.shulkerBox",
      .home = SlotHome::blocks,
      .slot_count = 3 * row_slots,
      .capacity = [](int /*slot*/, const ItemStack& stack) { return any_number_if(fits_in_shulker_box(stack.item)); },
      .viewers_changed = move_lid};
}

MenuRules ender_chest_menu() {
  return {.screen = "generic_9x3",
          .title_key = "container.enderchest",
          .home = SlotHome::ender_chest,
          .slot_count = EnderChest::slot_count,
          .stands_on = is_block<blocks::ender_chest>,
          .viewers_changed = move_lid};
}

MenuRules cargo_chest_menu() {
  return {.screen = "generic_9x3", .home = SlotHome::entity, .slot_count = Cargo::chest_slots};
}

MenuRules cargo_hopper_menu() {
  return {.screen = "hopper", .home = SlotHome::entity, .slot_count = Cargo::hopper_slots};
}

bool fits_in_shulker_box(Item item) {
  static const data::Tag boxes = data::find_tag("item", "shulker_boxes").value();
  return !data::contains(boxes, item);
}

}  // namespace orrery
