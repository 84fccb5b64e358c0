#include "worlds/mobs/animals/horses_tack.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr std::int32_t min_dash_ticks = 140;
constexpr std::int32_t max_dash_ticks = 980;
constexpr int wear_per_dash = 7;

/// The slot of its cargo in which an animal of this kind wears the item.
std::optional<int> tack_slot_of(EntityKind kind, Item item) {
  const data::EquippableFacts* facts = data::equippable_of(item);
  if (facts == nullptr || !facts->wearers.contains(kind)) {
    return std::nullopt;
  }
  return facts->slot == EquipmentSlot::saddle ? Cargo::saddle_slot : Cargo::armour_slot;
}

Cargo tack_of(const View& view, EntityId animal) {
  const auto* known = view.find<Cargo>(animal);
  Cargo cargo = known != nullptr ? *known : Cargo{};
  cargo.stacks.resize(std::max<std::size_t>(cargo.stacks.size(), Cargo::tack_slots));
  return cargo;
}

bool cut_tack_off(const Mob& mob, const Offer& offer, Cargo cargo) {
  const int slot = cargo.stacks[Cargo::armour_slot].empty() ? Cargo::saddle_slot : Cargo::armour_slot;
  if (cargo.stacks[slot].empty() || is_sneaking(mob.tx, offer.player) || !riders_of(mob.tx, mob.id).empty()) {
    return false;
  }
  Random random = mob.random("unsaddling");
  drop_from_entity(mob.tx, mob.id, std::exchange(cargo.stacks[slot], {}), random);
  mob.tx.set(mob.id, std::move(cargo));
  sound_for_all(mob.tx, mob.id, slot == Cargo::saddle_slot ? "item.saddle.unequip" : "item.horse_armor.unequip");
  wear_held(mob.tx, offer.player, offer.hand);
  return true;
}

bool follows_carrot(const View& view, EntityId pig, EntityId player) {
  const auto holds_it = [&](Hand hand) { return held_by(view, player, hand).item == items::carrot_on_a_stick; };
  return is_saddled(view, pig) && (holds_it(Hand::main) || holds_it(Hand::off));
}

bool tend_pig(const Mob& mob, const Offer& offer) {
  if (feed(mob, offer) || (!is_baby(mob) && change_tack(mob, offer))) {
    return true;
  }
  if (is_saddled(mob.tx, mob.id) && !is_food_for(mob.kind, offer.stack.item) && !is_sneaking(mob.tx, offer.player) &&
      has_free_seat(mob.tx, mob.id)) {
    mount(mob.tx, offer.player, mob.id);
  }
  return false;
}

int tack_capacity(int slot, const ItemStack& stack) {
  if (slot >= Cargo::tack_slots) {
    return any_number_if(true);
  }
  return tack_slot_of(entity_kinds::horse, stack.item) == slot ? 1 : 0;
}

bool wears_no_armour(const Menu& menu, int slot) {
  return slot == Cargo::armour_slot && !has_kind_tag(*menu.view, menu.window.holder, "can_wear_horse_armor");
}

}  // namespace

bool is_saddled(const View& view, EntityId animal) {
  const auto* cargo = view.find<Cargo>(animal);
  return cargo != nullptr && !cargo->stacks.empty() && !cargo->stacks[Cargo::saddle_slot].empty();
}

bool change_tack(const Mob& mob, const Offer& offer) {
  Cargo cargo = tack_of(mob.tx, mob.id);
  const Item item = offer.stack.item;
  const bool bears_chest = mob.kind == entity_kinds::donkey || mob.kind == entity_kinds::mule;
  if (item == items::shears) {
    return cut_tack_off(mob, offer, std::move(cargo));
  }
  if (item == items::chest && bears_chest && std::ssize(cargo.stacks) < Cargo::packed_slots) {
    cargo.stacks.resize(Cargo::packed_slots);
    sound_for_all(mob.tx, mob.id, mob.kind == entity_kinds::mule ? "entity.mule.chest" : "entity.donkey.chest");
  } else if (const auto slot = tack_slot_of(mob.kind, item); slot && cargo.stacks[*slot].empty()) {
    cargo.stacks[*slot] = offer.stack.with_count(1);
    sound_for_all(mob.tx, mob.id, data::equippable_of(item)->sound.view());
  } else {
    return false;
  }
  mob.tx.set(mob.id, std::move(cargo));
  use_up_held(mob.tx, offer.player, offer.hand);
  return true;
}

void add_pig_riding(SpeciesTable& table) {
  table[entity_kinds::pig].interact = tend_pig;
  table[entity_kinds::pig].obeys = follows_carrot;
}

bool spur_pig(Tx& tx, EntityId player, Hand hand) {
  const EntityId pig = vehicle_of(tx, player);
  const auto* dash = tx.find<Dash>(pig);
  if (driver_of(tx, pig) != player || tx.get<Identity>(pig).kind != entity_kinds::pig ||
      (dash != nullptr && std::cmp_less_equal(tx.tick() - dash->since_tick, dash->ticks))) {
    return false;
  }
  tx.set(pig, Dash{tx.tick(), random_for(tx, "dash", pig).between(min_dash_ticks, max_dash_ticks)});
  if (wear_held(tx, player, hand, wear_per_dash)) {
    set_held(tx, player, hand, {items::fishing_rod, 1});
  }
  return true;
}

MenuRules horse_menu() {
  return {
      .home = SlotHome::entity, .slot_count = Cargo::tack_slots, .capacity = tack_capacity, .is_shut = wears_no_armour};
}

MenuRules pack_horse_menu() {
  MenuRules rules = horse_menu();
  rules.slot_count = Cargo::packed_slots;
  return rules;
}

}  // namespace orrery
