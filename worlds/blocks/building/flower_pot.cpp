#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/data/items.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

constexpr std::string_view potted_prefix = "potted_";
/// What the name of a potted azalea has after the plant's.
constexpr std::string_view azalea_suffix = "_bush";

std::optional<Block> potted(Item item) {
  const std::string_view plant = data::name_of(item);
  return data::find_block(
      std::string(potted_prefix).append(plant).append(plant.ends_with("azalea") ? azalea_suffix : ""));
}

Item plant_in(BlockState pot) {
  std::string_view plant = data::name_of(data::block_of(pot)).substr(potted_prefix.size());
  plant.remove_suffix(plant.ends_with("azalea_bush") ? azalea_suffix.size() : 0);
  return data::find_item(plant).value();
}

bool pot_plant(Tx& tx, PlacedBlock pot, const Touch& touch, const ItemStack& held) {
  const auto filled = potted(held.item);
  if (filled && is(pot.state, blocks::flower_pot)) {
    change_block(tx, pot.at, data::default_state(*filled));
    use_up_held(tx, touch.player, touch.hand);
  }
  return filled.has_value();
}

bool empty_pot(Tx& tx, PlacedBlock pot, const Touch& touch) {
  if (!is(pot.state, blocks::flower_pot)) {
    change_block(tx, pot.at, data::default_state(blocks::flower_pot));
    give(tx, touch.player, {plant_in(pot.state), 1});
  }
  return true;
}

}  // namespace

void add_flower_pots(Behaviours& behaviours) {
  behaviours.blocks("#flower_pots", {.use_with_item = pot_plant, .use = empty_pot});
}

}  // namespace orrery
