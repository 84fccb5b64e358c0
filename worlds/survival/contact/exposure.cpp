#include "worlds/survival/contact/exposure.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// The longest that a block placed in or under a resting entity goes unnoticed.
constexpr std::uint64_t resting_look_interval_ticks = 16;
constexpr std::int32_t air_regained_per_tick = 4;
constexpr std::int32_t drowning_air_ticks = -20;
constexpr float drowning_damage = 2;
constexpr std::int32_t thaw_per_tick = 2;
constexpr std::uint64_t freezing_interval_ticks = 40;
constexpr float lava_damage = 4;
constexpr int lava_fire_ticks = 300;

void count_down(Condition& condition) {
  for (std::int32_t* ticks : {&condition.immune_ticks, &condition.credit_ticks, &condition.heat}) {
    *ticks = std::max(*ticks, 1) - 1;
  }
  condition.last_damage = condition.immune_ticks > 0 ? condition.last_damage : 0;
  condition.attacker = condition.credit_ticks > 0 ? condition.attacker : Uuid{};
  condition.in_powder_snow = false;
  condition.stuck = {};
}

bool is_smothered(const View& view, EntityId entity) {
  const BlockState state = state_at(view, block_at(eye_position(view, entity)));
  // That leaves out glass, leaves and grates.
  return data::is_full_cube(state) && (data::conducts(state) || data::light_opacity(state) > 1) &&
         view.find<Sleeping>(entity) == nullptr;
}

bool lacks_air(const View& view, EntityId entity) {
  const auto has = [&](Effect effect) { return effect_level(view, entity, effect) > 0; };
  return has_eyes_in_water(view, entity) && !is_untouchable(view, entity) &&
         !is(state_at(view, block_at(eye_position(view, entity))), blocks::bubble_column) &&
         !has(effects::water_breathing) && !has(effects::conduit_power) && !has(effects::breath_of_the_nautilus) &&
         view.get<Identity>(entity).kind != entity_kinds::iron_golem &&
         !has_kind_tag(view, entity, "can_breathe_under_water");
}

void breathe(Tx& tx, EntityId entity, bool in_water) {
  std::int32_t air = condition_of(tx, entity).air_ticks;
  if (!in_water || !lacks_air(tx, entity)) {
    air = std::min(air + air_regained_per_tick, full_air_ticks);
  } else if (random_for(tx, "breath", entity).fraction() * (attribute_of(tx, entity, attributes::oxygen_bonus) + 1) <
             1) {
    --air;
  }
  const bool drowns = air <= drowning_air_ticks;
  set_condition(tx, entity, &Condition::air_ticks, drowns ? 0 : air);
  if (drowns) {
    show_status(tx, entity, EntityStatus::drowning);
    hurt(tx, entity, {damage_types::drown, drowning_damage});
  }
}

bool can_freeze(const View& view, EntityId entity) {
  static const data::Tag warm = data::find_tag("item", "freeze_immune_wearables").value();
  const auto is_warm = [&](EquipmentSlot slot) { return data::contains(warm, equipped(view, entity, slot).item); };
  return std::ranges::none_of(armour_slots, is_warm) && !has_kind_tag(view, entity, "freeze_immune_entity_types");
}

void freeze_or_thaw(Tx& tx, EntityId entity) {
  const Condition condition = condition_of(tx, entity);
  const bool freezes = condition.in_powder_snow && can_freeze(tx, entity);
  const std::int32_t ticks = std::clamp(condition.frozen_ticks + (freezes ? 1 : -thaw_per_tick), 0, ticks_to_freeze);
  set_condition(tx, entity, &Condition::frozen_ticks, ticks);
  if (ticks == ticks_to_freeze && has_turn(tx, entity, freezing_interval_ticks)) {
    hurt(tx, entity, {damage_types::freeze, 1});
  }
}

void feel_fluids(Tx& tx, EntityId entity, const Contact& contact) {
  // A player's client feels the current by itself.
  if (!is_player(tx, entity) && tx.find<Mindless>(entity) == nullptr) {
    push(tx, entity, contact.current);
  }
  if (contact.in_lava) {
    set_condition(tx, entity, &Condition::fallen_blocks, condition_of(tx, entity).fallen_blocks / 2);
    scald_in_lava(tx, entity);
  }
  if (is_burning(tx, entity) && (contact.in_water || is_raining_at(tx, block_at(eye_position(tx, entity))))) {
    extinguish(tx, entity);
  }
}

/// Returns whether the entity is still there.
bool call_hook(Tx& tx, EntityId entity, PlacedBlock block, void (*hook)(Tx&, PlacedBlock, EntityId)) {
  // An earlier hook may have changed the block.
  if (hook != nullptr && tx.block(block.at) == block.state) {
    hook(tx, block, entity);
  }
  return tx.find<Identity>(entity) != nullptr;
}

}  // namespace

void scald_in_lava(Tx& tx, EntityId entity) {
  set_on_fire(tx, entity, lava_fire_ticks);
  if (hurt(tx, entity, {damage_types::lava, lava_damage})) {
    sound_for_all(tx, entity, "entity.generic.burn", 0.4F, 2);
  }
}

void feel_surroundings(Tx& tx, EntityId entity, const Contact& contact) {
  const PlacedBlock ground = tx.get<Body>(entity).on_ground ? block_underfoot(tx, entity) : PlacedBlock{};
  const auto stepped_on = behaviour_of(ground.state).stepped_on;
  const bool smothered = contact.cramped && is_alive(tx, entity) && is_smothered(tx, entity);
  const bool touching =
      contact.in_water || contact.in_lava || !contact.acting.empty() || stepped_on != nullptr || smothered;
  if (!touching && tx.find<Condition>(entity) == nullptr) {
    return;
  }
  Condition condition = condition_of(tx, entity);
  count_down(condition);
  condition.touching = touching;
  set_condition(tx, entity, condition);

  update_burning(tx, entity, contact.in_lava);
  const auto stays_in = [&](PlacedBlock block) {
    return call_hook(tx, entity, block, behaviour_of(block.state).entity_inside);
  };
  if (!std::ranges::all_of(contact.acting, stays_in) || !call_hook(tx, entity, ground, stepped_on)) {
    return;
  }
  feel_fluids(tx, entity, contact);
  if (smothered) {
    hurt(tx, entity, {damage_types::in_wall, 1});
  }
  if (is_alive(tx, entity)) {
    breathe(tx, entity, contact.in_water);
    freeze_or_thaw(tx, entity);
  }
}

void feel_surroundings(Tx& tx, EntityId entity, bool at_rest) {
  if (!at_rest || has_turn(tx, entity, resting_look_interval_ticks) || tx.find<Condition>(entity) != nullptr) {
    feel_surroundings(tx, entity, contact_of(tx, occupied_box(tx, entity)));
  }
}

}  // namespace orrery
