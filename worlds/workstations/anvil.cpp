#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/workstations/anvil_work.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace anvil {
namespace {

enum Slot : std::uint8_t { target, offering, result };

constexpr double wear_chance = 0.12;

bool is_anvil(Block block) {
  return block == blocks::anvil || block == blocks::chipped_anvil || block == blocks::damaged_anvil;
}

AnvilWork work_in(const Menu& menu) {
  return work_on_anvil(menu[target], menu[offering], menu.window.name, menu.creative);
}

void compute(Menu& menu) {
  const AnvilWork work = work_in(menu);
  menu[result] = work.result;
  // Clients are sent 16 bits.
  menu.window.properties = {std::min<std::int32_t>(work.cost_levels, INT16_MAX)};
}

bool releases(const Menu& menu, int slot) {
  return slot != result || menu.creative ||
         experience_level(*menu.view, menu.player) - menu.levels_spent >= menu.window.properties.front();
}

void take(Menu& menu) {
  const AnvilWork work = work_in(menu);
  menu.levels_spent += menu.creative ? 0 : work.cost_levels;
  menu.consume(offering, work.items_used);
  menu[target] = {};
}

void used(Tx& tx, const Menu& menu) {
  add_experience_levels(tx, menu.player, -menu.levels_spent);
  const BlockPos at = menu.window.positions.front();
  const BlockState state = *tx.block(at);
  const Block block = data::block_of(state);
  const bool wears =
      !menu.creative && tx.random("anvil", static_cast<std::uint64_t>(menu.player)).fraction() < wear_chance;
  const bool breaks = wears && block == blocks::damaged_anvil;
  if (breaks) {
    remove_block(tx, at);
  } else if (wears) {
    const Block worn = block == blocks::anvil ? blocks::chipped_anvil : blocks::damaged_anvil;
    change_block(tx, at, data::with_properties_of(worn, state), changes::quiet);
  }
  show_spectacle(tx, breaks ? Spectacle::anvil_destroyed : Spectacle::anvil_used, at);
}

}  // namespace
}  // namespace anvil

MenuRules anvil_menu() {
  return {.screen = "anvil",
          .title_key = "container.repair",
          .home = SlotHome::bench,
          .slot_count = anvil::result + 1,
          .property_count = 1,
          .output_slot = anvil::result,
          .stands_on = anvil::is_anvil,
          .releases = anvil::releases,
          .returns_forwards = true,
          .compute = anvil::compute,
          .take = anvil::take,
          .used = anvil::used};
}

}  // namespace orrery
