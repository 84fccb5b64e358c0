
#include "worlds/behaviours/behaviours.hpp"
#include "worlds/inventory/window.hpp"

namespace orrery {
namespace {

template <MenuKind Kind>
bool open_station(Tx& tx, PlacedBlock block, const Touch& touch) {
  open_window(tx, touch.player, Kind, {block.at});
  return true;
}

}  // namespace

void add_workstations(Behaviours& behaviours) {
  behaviours.blocks("crafting_table", {.use = open_station<MenuKind::crafting_table>});
}

}  // namespace orrery
