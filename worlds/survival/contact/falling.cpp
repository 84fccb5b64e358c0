#include "worlds/survival/contact/falling.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// So that a fall of whole blocks does not round down.
constexpr double fall_slack_blocks = 1e-6;
constexpr float big_fall_damage = 4;
/// A glider who sinks slower than this is not falling.
constexpr double gentle_glide_blocks = 0.5;

struct Landing {
  double blocks = 0;
  double factor = 1;
  DamageType type = damage_types::fall;
};

Landing landing_on(BlockState state, double blocks) {
  static const data::Tag beds = block_tag("beds");
  if (is(state, blocks::hay_block) || is(state, blocks::honey_block)) {
    return {blocks, 0.2};
  }
  if (is(state, blocks::slime_block) || is(state, blocks::powder_snow)) {
    return {};
  }
  if (is(state, blocks::pointed_dripstone) && data::word(state, Property::vertical_direction) == Word::up &&
      data::word(state, Property::thickness) == Word::tip) {
    return {blocks + 2.5, 2, damage_types::stalagmite};
  }
  return {is(state, beds) ? blocks / 2 : blocks};
}

bool is_fall_broken(const View& view, EntityId entity) {
  static const data::Tag catching = block_tag("fall_damage_resetting");
  const auto* abilities = view.find<Abilities>(entity);
  const BlockPos feet = block_at(view.get<Body>(entity).position);
  const BlockState state = state_at(view, feet);
  const bool ladder_goes_on = data::flag(state, Property::open) && is(state_at(view, feet.below()), blocks::ladder);
  return (abilities != nullptr && abilities->flying) || (state != BlockState::air && is(state, catching)) ||
         ladder_goes_on || effect_level(view, entity, effects::slow_falling) > 0 ||
         effect_level(view, entity, effects::levitation) > 0 || contact_of(view, occupied_box(view, entity)).in_water;
}

void hurt_by_landing(Tx& tx, EntityId entity, const Landing& landing) {
  const double excess = landing.blocks + fall_slack_blocks - attribute_of(tx, entity, attributes::safe_fall_distance);
  if (excess <= 0) {
    return;
  }
  const auto amount = static_cast<float>(
      std::floor(excess * landing.factor * attribute_of(tx, entity, attributes::fall_damage_multiplier)));
  if (amount > 0 && hurt(tx, entity, {landing.type, amount})) {
    sound_for_others(tx, entity, amount > big_fall_damage ? "entity.generic.big_fall" : "entity.generic.small_fall");
  }
  for (const EntityId rider : riders_of(tx, entity)) {
    if (amount > 0 && is_alive(tx, rider)) {
      hurt_by_landing(tx, rider, landing);
    }
  }
}

void land(Tx& tx, EntityId entity, double fallen_blocks) {
  if (const auto* updraft = tx.find<Updraft>(entity)) {
    const double below = std::max(updraft->height - tx.get<Body>(entity).position.y, 0.0);
    fallen_blocks = tx.tick() < updraft->end_tick ? std::min(fallen_blocks, below) : fallen_blocks;
    tx.erase<Updraft>(entity);
  }
  const PlacedBlock ground = block_underfoot(tx, entity);
  if (is_alive(tx, entity)) {
    // The death message asks how far it was.
    set_condition(tx, entity, &Condition::fallen_blocks, fallen_blocks);
    hurt_by_landing(tx, entity, landing_on(ground.state, fallen_blocks));
  }
  set_condition(tx, entity, &Condition::fallen_blocks, 0);
  if (const auto hook = behaviour_of(ground.state).fallen_on) {
    hook(tx, ground, entity, fallen_blocks);
  }
}

}  // namespace

void follow_fall(Tx& tx, EntityId entity, double rise_blocks) {
  const auto* condition = tx.find<Condition>(entity);
  const double fallen = (condition != nullptr ? condition->fallen_blocks : 0) - std::min(rise_blocks, 0.0);
  if (fallen <= 0) {
    return;
  }
  const auto* stance = tx.find<Stance>(entity);
  if (rise_blocks > 0 || is_fall_broken(tx, entity)) {
    set_condition(tx, entity, &Condition::fallen_blocks, 0);
  } else if (tx.get<Body>(entity).on_ground) {
    land(tx, entity, fallen);
  } else {
    const bool glides_gently = stance != nullptr && stance->gliding && -rise_blocks < gentle_glide_blocks;
    set_condition(tx, entity, &Condition::fallen_blocks, glides_gently ? std::min(fallen, 1.0) : fallen);
  }
}

}  // namespace orrery
