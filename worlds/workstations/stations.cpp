#include "worlds/workstations/stations.hpp"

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
  behaviours.blocks("#anvil", {.use = open_station<MenuKind::anvil>});
  // There are no maps. Clients expect a menu here, so nothing is placed against it either.
  behaviours.blocks("cartography_table", {.use = [](Tx&, PlacedBlock, const Touch&) { return true; }});
  behaviours.blocks("crafting_table", {.use = open_station<MenuKind::crafting_table>});
  behaviours.blocks("enchanting_table", {.use = open_station<MenuKind::enchanting_table>});
  behaviours.blocks("grindstone", {.use = open_station<MenuKind::grindstone>});
  behaviours.blocks("loom", {.use = open_station<MenuKind::loom>});
  behaviours.blocks("smithing_table", {.use = open_station<MenuKind::smithing_table>});
  behaviours.blocks("stonecutter", {.use = open_station<MenuKind::stonecutter>});
}

}  // namespace orrery
