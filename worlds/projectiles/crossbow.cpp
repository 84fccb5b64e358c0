#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/projectiles/weapons.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr int charging_ticks = 25;
constexpr int quick_charge_ticks = 5;
constexpr double bolt_speed = 3.15;
constexpr double crossbow_rocket_speed = 1.6;
constexpr double multishot_spread_degrees = 10;
constexpr int wear_per_rocket = 3;

std::vector<ItemStack> charges_of(const ItemStack& crossbow) {
  std::vector<ItemStack> charges;
  for (const nbt::Tag& tag : elements_of(component(crossbow, "charged_projectiles"))) {
    if (const auto stack = stack_from_nbt(tag); stack && !stack->empty()) {
      charges.push_back(stack->with_count(1));
    }
  }
  return charges;
}

/// Rockets are taken only from a hand.
std::optional<int> slot_with_charges(const Inventory& inventory) {
  for (const Hand hand : {Hand::off, Hand::main}) {
    if (inventory.held(hand).item == items::firework_rocket) {
      return inventory.slot_of(hand);
    }
  }
  return slot_with_arrows(inventory);
}

void charge(Tx& tx, EntityId player, Hand hand) {
  Inventory inventory = tx.get<Inventory>(player);
  const auto slot = slot_with_charges(inventory);
  const bool is_free = is_untouchable(tx, player);
  if (!slot && !is_free) {
    return;
  }
  const ItemStack real = slot ? inventory.stacks[*slot].with_count(1) : ItemStack{items::arrow, 1};
  const ItemStack copy = with_component(real, "intangible_projectile", {nbt::Compound{}});
  ItemStack& crossbow = inventory.stacks[inventory.slot_of(hand)];
  nbt::List charges(enchantment_level(crossbow, "multishot") > 0 ? 3 : 1, {to_nbt(copy)});
  if (!is_free) {
    charges.front() = {to_nbt(split(inventory.stacks[*slot], 1))};
  }
  // What is too large or too deep to be kept in a crossbow is not loaded.
  nbt::Compound components = crossbow.components ? *crossbow.components : nbt::Compound{};
  components.erase("!minecraft:charged_projectiles");
  components.set("minecraft:charged_projectiles", {std::move(charges)});
  if (const auto charged = make_stack(crossbow.item, crossbow.count, components)) {
    crossbow = *charged;
    tx.set(player, std::move(inventory));
    sound_for_all(tx, player, "item.crossbow.loading_end");
  }
}

/// The first goes straight, and the others to either side.
Vec3 fanned_out(Rotation look, std::size_t index) {
  const std::array<double, 3> sides{0, -1, 1};
  const Vec3 turn =
      direction_of({.yaw = static_cast<float>(sides.at(index % sides.size()) * multishot_spread_degrees)});
  return direction_of(look) * turn.z + direction_of({.yaw = look.yaw - 90}) * turn.x;
}

void loose_charge(Tx& tx, EntityId player, const ItemStack& crossbow, const ItemStack& charge, std::size_t index) {
  const bool is_rocket = charge.item == items::firework_rocket;
  Launch shot = is_rocket ? aim_of(tx, player, entity_kinds::firework_rocket, crossbow_rocket_speed)
                          : aim_of(tx, player, entity_kinds::arrow, bolt_speed);
  shot.kind = charge.item == items::spectral_arrow ? entity_kinds::spectral_arrow : shot.kind;
  shot.direction = fanned_out(tx.get<Body>(player).rotation, index);
  const EntityId id =
      launch(tx, shot,
             {charge, crossbow, tx.get<Identity>(player).uuid, component(charge, "intangible_projectile") == nullptr});
  tx.set(id, Flight{.critical = !is_rocket});
}

bool use_crossbow(Tx& tx, EntityId player, Hand hand) {
  const std::vector<ItemStack> charges = charges_of(held_by(tx, player, hand));
  if (charges.empty()) {
    return (is_untouchable(tx, player) || slot_with_charges(tx.get<Inventory>(player))) &&
           start_using(tx, player, hand);
  }
  const ItemStack crossbow = without_component(held_by(tx, player, hand), "charged_projectiles");
  set_held(tx, player, hand, crossbow);
  tx.erase<UsingItem>(player);
  int wear = 0;
  for (std::size_t index = 0; index < charges.size(); ++index) {
    loose_charge(tx, player, crossbow, charges[index], index);
    wear += charges[index].item == items::firework_rocket ? wear_per_rocket : 1;
  }
  sound_for_all(tx, player, "item.crossbow.shoot");
  wear_held(tx, player, hand, wear);
  return true;
}

}  // namespace

void keep_charging_crossbow(Tx& tx, EntityId player, Hand hand, int ticks) {
  const ItemStack crossbow = held_by(tx, player, hand);
  if (crossbow.item != items::crossbow) {
    return;
  }
  const int quickness = enchantment_level(crossbow, "quick_charge");
  const int needed = std::max(charging_ticks - quickness * quick_charge_ticks, 1);
  if (ticks == needed && charges_of(crossbow).empty()) {
    charge(tx, player, hand);
  } else if (ticks == needed / 5) {
    const std::string quick = "item.crossbow.quick_charge_" + std::to_string(std::min(quickness, 3));
    sound_for_all(tx, player, quickness > 0 ? quick : "item.crossbow.loading_start", 0.5F);
  } else if (ticks == needed / 2 && quickness == 0) {
    sound_for_all(tx, player, "item.crossbow.loading_middle", 0.5F);
  }
}

void add_crossbow(Behaviours& behaviours) {
  behaviours.items("crossbow", {.use = use_crossbow});
}

}  // namespace orrery
