#include "worlds/growth/husbandry/bottles.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/clouds/cloud.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/items/dispensing.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

bool fill_bottle(Tx& tx, EntityId player, Hand hand) {
  if (bottle_dragon_breath(tx, player, hand)) {
    return true;
  }
  const auto hit = looked_at(tx, player, RayStops::sources_too);
  if (!hit || !data::is_water(hit->block.state)) {
    return false;
  }
  play_sound(tx, "item.bottle.fill", hit->point, {.source = SoundSource::neutral, .unheard_by = player});
  exchange_held(tx, player, hand, water_bottle());
  return true;
}

bool fill_dispensed_bottle(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& extra) {
  if (!data::is_water(in_front_of(tx, dispenser).state)) {
    return false;
  }
  exchange_dispensed(stack, extra, water_bottle());
  return true;
}

bool make_mud(Tx& tx, PlacedBlock ground, const ItemStack& bottle) {
  if (!is_water_bottle(bottle) || !is_in<"convertable_to_mud">(ground.state)) {
    return false;
  }
  play_sound(tx, "item.bottle.empty", ground.at.center());
  show_particles(tx, "splash", ground.at.center() + Vec3{0, 0.5, 0}, 5, {0.25, 0, 0.25}, 1);
  return change_block(tx, ground.at, data::default_state(blocks::mud));
}

bool pour_bottle(Tx& tx, PlacedBlock ground, const Touch& touch) {
  if (touch.face == Face::down || !make_mud(tx, ground, held_by(tx, touch.player, touch.hand))) {
    return false;
  }
  exchange_held(tx, touch.player, touch.hand, {items::glass_bottle, 1});
  return true;
}

bool pour_dispensed_bottle(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& extra) {
  if (!make_mud(tx, in_front_of(tx, dispenser), stack)) {
    return false;
  }
  exchange_dispensed(stack, extra, {items::glass_bottle, 1});
  return true;
}

}  // namespace

ItemStack water_bottle() {
  return with_potion({items::potion, 1}, "water");
}

bool is_water_bottle(const ItemStack& stack) {
  return stack.item == items::potion && potion_of(stack) == "water";
}

void add_bottles(Behaviours& behaviours) {
  behaviours.items("glass_bottle", {.use = fill_bottle, .dispense = fill_dispensed_bottle});
  behaviours.items("potion", {.use_on_block = pour_bottle, .dispense = pour_dispensed_bottle});
}

}  // namespace orrery
