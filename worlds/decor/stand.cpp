#include "worlds/decor/stand.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/decor/decor.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/mob.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/game_rule.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/living.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::uint64_t quick_blow_ticks = 5;
constexpr int stand_fire_ticks = 100;
constexpr float stand_damage_in_fire = 0.15F;
constexpr float stand_damage_burning = 4;
constexpr float stand_breaking_health = 0.5F;
constexpr double stand_turn_degrees = 45;

bool set_up_stand(Tx& tx, BlockPos at, float yaw, const ItemStack& stack) {
  if (!is_in_world(tx, at)) {
    return false;
  }
  EntityData stand = make_entity(entity_kinds::armor_stand, {at.corner() + Vec3{0.5, 0, 0.5}, {.yaw = yaw}});
  if (const auto name = custom_name_of(stack); name && !refusal_to_keep(*name)) {
    stand.set(CustomName{*name});
  }
  sound_decor(tx, tx.spawn(stand), "place");
  return true;
}

bool place_stand(Tx& tx, PlacedBlock block, const Touch& touch) {
  const BlockPos at = data::is_replaceable(block.state) ? block.at : block.at.beside(touch.face);
  const Box box = collision_box(entity_kinds::armor_stand, at.corner() + Vec3{0.5, 0, 0.5});
  const auto is_in_way = [&](EntityId other) { return !is_spectator(tx, other) && !is_marker(tx, other); };
  if (touch.face == Face::down || !Collider(tx).is_free(box) || std::ranges::any_of(tx.entities_in(box), is_in_way)) {
    return false;
  }
  const double towards_player = wrap_degrees(tx.get<Body>(touch.player).rotation.yaw - 180);
  const auto yaw = static_cast<float>(std::round(towards_player / stand_turn_degrees) * stand_turn_degrees);
  if (!set_up_stand(tx, at, yaw, held_by(tx, touch.player, touch.hand))) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

bool dispense_stand(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const Face facing = data::facing(dispenser.state);
  const float yaw = is_vertical(facing) ? 0 : rotation_along(BlockPos{}.beside(facing).corner()).yaw;
  if (!set_up_stand(tx, dispenser.at.beside(facing), yaw, stack)) {
    return false;
  }
  split(stack, 1);
  return true;
}

/// What it wore drops, but not the stand itself.
void shatter(Tx& tx, EntityId stand, EntityId breaker) {
  for (const EquipmentSlot slot : equipment_slots) {
    drop_decor(tx, stand, ItemStack(equipped(tx, stand, slot)), breaker);
    set_equipped(tx, stand, slot, {});
  }
  sound_decor(tx, stand, "break");
  tx.set(stand, Expired{});
}

void char_stand(Tx& tx, EntityId stand, float amount) {
  const float left = tx.get<Health>(stand).points - amount;
  if (left <= stand_breaking_health) {
    shatter(tx, stand, EntityId::none);
  } else {
    tx.set(stand, Health{.points = left});
  }
}

void rattle_or_break(Tx& tx, EntityId stand, const Damage& damage) {
  const auto* rattled = tx.find<Rattled>(stand);
  if ((rattled == nullptr || tx.tick() > rattled->tick + quick_blow_ticks) && !is_untouchable(tx, damage.attacker) &&
      !data::has_tag(damage.type, data::DamageTag::always_kills_armor_stands)) {
    tx.set(stand, Rattled{tx.tick()});
    show_status(tx, stand, EntityStatus::stand_rattled);
    return;
  }
  const ItemStack plain{items::armor_stand, 1};
  const auto* name = tx.find<CustomName>(stand);
  drop_decor(tx, stand, name != nullptr ? with_custom_name(plain, name->name) : plain, damage.attacker);
  shatter(tx, stand, damage.attacker);
}

bool knock_stand(Tx& tx, EntityId stand, const Damage& damage) {
  using enum data::DamageTag;
  const auto has = [&](data::DamageTag tag) { return data::has_tag(damage.type, tag); };
  const bool by_player = is_player(tx, damage.attacker);
  if (has(bypasses_invulnerability)) {
    tx.set(stand, Expired{});
    return true;
  }
  if (has_quirk(tx, stand, &Quirks::invisible) || has_quirk(tx, stand, &Quirks::invulnerable) ||
      (!by_player && is_alive(tx, damage.attacker) && !rule_is_on(tx, GameRule::mob_griefing))) {
    return false;
  }
  if (has(is_explosion)) {
    shatter(tx, stand, EntityId::none);
  } else if (has(ignites_armor_stands) && !is_burning(tx, stand)) {
    set_on_fire(tx, stand, stand_fire_ticks);
  } else if (has(ignites_armor_stands) || has(burns_armor_stands)) {
    char_stand(tx, stand, has(burns_armor_stands) ? stand_damage_burning : stand_damage_in_fire);
  } else if ((has(can_break_armor_stand) || has(always_kills_armor_stands)) &&
             (!by_player || mode_of(tx, damage.attacker) != GameMode::adventure)) {
    rattle_or_break(tx, stand, damage);
    return true;
  }
  return false;
}

void update_stand(Tx& tx, EntityId stand) {
  if (is_dead(tx, stand)) {
    tx.set(stand, Expired{});
  } else if (!is_marker(tx, stand) && !has_quirk(tx, stand, &Quirks::weightless)) {
    update_mob(tx, stand);
  } else if (tx.find<Effects>(stand) != nullptr) {
    update_effects(tx, stand);
  } else if (tx.find<Condition>(stand) != nullptr) {
    feel_surroundings(tx, stand, Contact{});
  }
}

}  // namespace

void add_armour_stands(ThingTable& table) {
  table[entity_kinds::armor_stand] = {update_stand, [](EntityData& stand) { stand.set(Stand{}); }, knock_stand,
                                      swap_with_stand};
}

void add_armour_stands(Behaviours& behaviours) {
  behaviours.items("armor_stand", {.use_on_block = place_stand, .dispense = dispense_stand});
}

}  // namespace orrery
