#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/items/held.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

bool light_block(Tx& tx, PlacedBlock block, EntityId lighter) {
  const auto light = behaviour_of(block.state).light;
  return light != nullptr && light(tx, block, lighter);
}

bool strike(Tx& tx, PlacedBlock block, const Touch& touch) {
  if (!light_block(tx, block, touch.player) && !start_fire(tx, block.at.beside(touch.face))) {
    return false;
  }
  if (held_by(tx, touch.player, touch.hand).item == items::fire_charge) {
    play_sound(tx, "item.firecharge.use", block.at.center(), {.pitch = 0.8F, .pitch_spread = 0.4F});
    use_up_held(tx, touch.player, touch.hand);
  } else {
    play_sound(tx, "item.flintandsteel.use", block.at.center(),
               {.pitch = 0.8F, .pitch_spread = 0.4F, .unheard_by = touch.player});
    wear_held(tx, touch.player, touch.hand);
  }
  return true;
}

bool strike_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const PlacedBlock front = placed_at(tx, dispenser.at.beside(data::facing(dispenser.state)));
  if (!start_fire(tx, front.at) && !light_block(tx, front, EntityId::none)) {
    return false;
  }
  Random random = random_at(tx, "wear", dispenser.at);
  stack = worn_down(stack, 1, random);
  return true;
}

}  // namespace

void add_lighters(Behaviours& behaviours) {
  behaviours.items("flint_and_steel fire_charge", {.use_on_block = strike});
  behaviours.items("flint_and_steel", {.dispense = strike_from_dispenser, .never_thrown = true});
}

}  // namespace orrery
