#include <cstdlib>

#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/workstations/enchanting.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace enchanting_table {
namespace {

enum Slot : std::uint8_t { target, lapis };
/// Each but the seed is the first of three, one for each offer.
enum Property : std::uint8_t { cost = 0, seed = 3, clue = 4, clue_level = 7, property_count = 10 };

/// Shelves count in a ring two blocks out and two high, if nothing stands between them and the table.
int count_bookshelves(const View& view, BlockPos table) {
  static const data::Tag shelves = data::find_tag("block", "enchantment_power_provider").value();
  static const data::Tag gaps = data::find_tag("block", "enchantment_power_transmitter").value();
  const auto is_in = [&](const data::Tag& tag, int x, int y, int z) {
    const auto state = view.block({table.x + x, table.y + y, table.z + z});
    return state && data::contains(tag, data::block_of(*state));
  };
  int count = 0;
  for (int x = -2; x <= 2; ++x) {
    for (int z = -2; z <= 2; ++z) {
      for (int y = 0; y <= 1 && (std::abs(x) == 2 || std::abs(z) == 2); ++y) {
        count += is_in(shelves, x, y, z) && is_in(gaps, x / 2, y, z / 2) ? 1 : 0;
      }
    }
  }
  return count;
}

std::array<EnchantingOffer, offer_count> offers_in(const Menu& menu) {
  return enchanting_offers(enchanting_seed(*menu.view, menu.player), menu[target],
                           count_bookshelves(*menu.view, menu.window.positions.front()));
}

int capacity(int slot, const ItemStack& stack) {
  return slot == target ? 1 : any_number_if(stack.item == items::lapis_lazuli);
}

std::optional<SlotRange> route(const Menu& /*menu*/, const ItemStack& stack) {
  return only_slot(stack.item == items::lapis_lazuli ? lapis : target);
}

void compute(Menu& menu) {
  std::vector<std::int32_t>& properties = menu.window.properties;
  properties[seed] = enchanting_seed(*menu.view, menu.player);
  const auto offers = offers_in(menu);
  for (int index = 0; index < offer_count; ++index) {
    const EnchantingOffer& offer = offers.at(index);
    const bool has_clue = !offer.enchantments.empty();
    properties[cost + index] = offer.cost_levels;
    properties[clue + index] = has_clue ? static_cast<int>(offer.enchantments[offer.clue].enchantment) : -1;
    properties[clue_level + index] = has_clue ? offer.enchantments[offer.clue].level : -1;
  }
}

bool press(Menu& menu, int button) {
  if (button < 0 || button >= offer_count) {
    return false;
  }
  const EnchantingOffer offer = offers_in(menu).at(button);
  const int price = button + 1;
  const bool affords = menu[lapis].count >= price && experience_level(*menu.view, menu.player) >= offer.cost_levels;
  if (offer.enchantments.empty() || !(affords || menu.creative)) {
    return false;
  }
  menu[target] = enchanted_with(menu[target], offer.enchantments);
  menu.consume(lapis, menu.creative ? 0 : price);
  menu.levels_spent += price;
  ++menu.uses;
  return true;
}

void used(Tx& tx, const Menu& menu) {
  pay_for_enchanting(tx, menu.player, menu.levels_spent);
  refresh_window(tx, menu.player);
  play_sound(tx, "block.enchantment_table.use", menu.window.positions.front().center(),
             {.pitch = 0.9F, .pitch_spread = 0.1F});
}

}  // namespace
}  // namespace enchanting_table

MenuRules enchanting_table_menu() {
  return {.screen = "enchantment",
          .title_key = "container.enchant",
          .home = SlotHome::bench,
          .slot_count = enchanting_table::lapis + 1,
          .property_count = enchanting_table::property_count,
          .stands_on = is_block<blocks::enchanting_table>,
          .capacity = enchanting_table::capacity,
          .route = enchanting_table::route,
          .compute = enchanting_table::compute,
          .press = enchanting_table::press,
          .used = enchanting_table::used};
}

}  // namespace orrery
