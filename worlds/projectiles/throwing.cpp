#include <algorithm>
#include <optional>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/held.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/projectiles/rocket.hpp"
#include "worlds/projectiles/weapons.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

struct Missile {
  Item item;
  EntityKind kind;
  double thrown_speed = 0;
  std::string_view sound;
  /// A bottle is lobbed, by this many degrees.
  float lift = 0;
};

constexpr std::array missiles{
    Missile{items::arrow, entity_kinds::arrow},
    Missile{items::tipped_arrow, entity_kinds::arrow},
    Missile{items::spectral_arrow, entity_kinds::spectral_arrow},
    Missile{items::fire_charge, entity_kinds::small_fireball},
    Missile{items::snowball, entity_kinds::snowball, 1.5, "entity.snowball.throw"},
    Missile{items::wind_charge, entity_kinds::wind_charge, 1.5, "entity.wind_charge.throw"},
    Missile{items::egg, entity_kinds::egg, 1.5, "entity.egg.throw"},
    Missile{items::blue_egg, entity_kinds::egg, 1.5, "entity.egg.throw"},
    Missile{items::brown_egg, entity_kinds::egg, 1.5, "entity.egg.throw"},
    Missile{items::ender_pearl, entity_kinds::ender_pearl, 1.5, "entity.ender_pearl.throw"},
    Missile{items::experience_bottle, entity_kinds::experience_bottle, 0.7, "entity.experience_bottle.throw", 20},
    Missile{items::splash_potion, entity_kinds::splash_potion, 0.5, "entity.splash_potion.throw", 20},
    Missile{items::lingering_potion, entity_kinds::lingering_potion, 0.5, "entity.lingering_potion.throw", 20},
};

const Missile& missile_of(Item item) {
  return *std::ranges::find(missiles, item, &Missile::item);
}

bool throw_held(Tx& tx, EntityId player, Hand hand) {
  const ItemStack stack = held_by(tx, player, hand);
  if (is_cooling_down(tx, player, stack.item)) {
    return false;
  }
  const Missile& missile = missile_of(stack.item);
  Launch shot = aim_of(tx, player, missile.kind, missile.thrown_speed);
  const Rotation look = tx.get<Body>(player).rotation;
  shot.direction.y = direction_of({look.yaw, look.pitch - missile.lift}).y;
  launch(tx, shot, {.stack = stack.with_count(1), .owner = tx.get<Identity>(player).uuid});
  sound_for_all(tx, player, missile.sound, 0.5F, 0.4F);
  use_up_held(tx, player, hand);
  start_cooldown(tx, player, stack.item, use_cooldown_ticks_of(stack));
  return true;
}

bool shoot_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const Missile& missile = missile_of(stack.item);
  const Vec3 line = BlockPos{}.beside(data::facing(dispenser.state)).corner();
  const bool is_bottle = missile.lift > 0;
  launch(tx,
         {missile.kind, dispenser.at.center() + line * 0.7 + Vec3{0, 0.1, 0}, line, is_bottle ? 1.375 : 1.1,
          is_bottle ? 3.0 : 6},
         {.stack = split(stack, 1), .can_be_picked_up = true});
  return true;
}

bool draw_bow(Tx& tx, EntityId player, Hand hand) {
  return (is_untouchable(tx, player) || slot_with_arrows(tx.get<Inventory>(player))) && start_using(tx, player, hand);
}

bool loose_arrow(Tx& tx, EntityId player, Hand hand, int ticks_held) {
  constexpr double full_draw_speed = 3;
  constexpr int flame_burn_ticks = 2000;
  const double seconds = ticks_held / 20.0;
  const double draw = std::min((seconds * seconds + seconds * 2) / 3, 1.0);
  Inventory inventory = tx.get<Inventory>(player);
  const auto slot = slot_with_arrows(inventory);
  if (draw < 0.1 || (!slot && !is_untouchable(tx, player))) {
    return false;
  }
  Projectile arrow{slot ? inventory.stacks[*slot].with_count(1) : ItemStack{items::arrow, 1}, inventory.held(hand),
                   tx.get<Identity>(player).uuid};
  arrow.can_be_picked_up = !is_untouchable(tx, player) &&
                           (arrow.stack.item != items::arrow || enchantment_level(arrow.weapon, "infinity") == 0);
  if (arrow.can_be_picked_up) {
    split(inventory.stacks[*slot], 1);
    tx.set(player, std::move(inventory));
  }
  const EntityId shot =
      launch(tx, aim_of(tx, player, missile_of(arrow.stack.item).kind, draw * full_draw_speed), arrow);
  tx.set(shot, Flight{.critical = draw == 1});
  if (enchantment_level(arrow.weapon, "flame") > 0) {
    set_on_fire(tx, shot, flame_burn_ticks);
  }
  sound_for_all(tx, player, "entity.arrow.shoot", 1, static_cast<float>(0.7 + draw / 2));
  wear_held(tx, player, hand);
  return true;
}

}  // namespace

std::optional<int> slot_with_arrows(const Inventory& inventory) {
  static const data::Tag arrows = data::find_tag("item", "arrows").value();
  const auto has_arrows = [&](int slot) { return data::contains(arrows, inventory.stacks[slot].item); };
  for (const Hand hand : {Hand::off, Hand::main}) {
    if (has_arrows(inventory.slot_of(hand))) {
      return inventory.slot_of(hand);
    }
  }
  const auto* found = std::ranges::find_if(carrying_slots, has_arrows);
  return found != carrying_slots.end() ? std::optional(*found) : std::nullopt;
}

void add_projectiles(Behaviours& behaviours) {
  for (const Missile& missile : missiles) {
    behaviours.items(data::name_of(missile.item),
                     {.use = missile.thrown_speed > 0 ? throw_held : nullptr,
                      .dispense = missile.item != items::ender_pearl ? shoot_from_dispenser : nullptr});
  }
  behaviours.items("shield", {.use = start_using});
  behaviours.items("bow", {.use = draw_bow, .release = loose_arrow});
  behaviours.items("trident", {.use = raise_trident, .release = release_trident});
  add_crossbow(behaviours);
  add_rockets(behaviours);
}

}  // namespace orrery
