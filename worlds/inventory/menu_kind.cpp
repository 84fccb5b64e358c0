#include "worlds/inventory/menu_kind.hpp"

#include <array>

#include "worlds/containers/beacon.hpp"
#include "worlds/containers/crafter.hpp"
#include "worlds/containers/lectern.hpp"
#include "worlds/crafting/crafting_menu.hpp"
#include "worlds/inventory/container_menus.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/inventory/own_menu.hpp"
#include "worlds/mobs/animals/horses_tack.hpp"
#include "worlds/villages/trading/merchant_menu.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace {

MenuRules choice_menu(std::string_view screen, int rows) {
  constexpr int columns = 9;
  return {.screen = screen, .home = SlotHome::choices, .slot_count = rows * columns};
}

}  // namespace

const MenuRules& rules_of(MenuKind kind) {
  // In the order of MenuKind.
  static const std::array all{own_menu(),
                              chest_menu(),
                              large_chest_menu(),
                              dispenser_menu(),
                              hopper_menu(),
                              shulker_box_menu(),
                              ender_chest_menu(),
                              cargo_chest_menu(),
                              cargo_hopper_menu(),
                              horse_menu(),
                              pack_horse_menu(),
                              furnace_menu(),
                              smoker_menu(),
                              blast_furnace_menu(),
                              brewing_stand_menu(),
                              crafting_table_menu(),
                              enchanting_table_menu(),
                              anvil_menu(),
                              smithing_table_menu(),
                              stonecutter_menu(),
                              grindstone_menu(),
                              loom_menu(),
                              lectern_menu(),
                              crafter_menu(),
                              beacon_menu(),
                              merchant_menu(),
                              choice_menu("generic_9x1", 1),
                              choice_menu("generic_9x2", 2),
                              choice_menu("generic_9x3", 3),
                              choice_menu("generic_9x4", 4),
                              choice_menu("generic_9x5", 5),
                              choice_menu("generic_9x6", 6)};
  return all.at(static_cast<std::size_t>(kind));
}

}  // namespace orrery
