#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"

// The blocks that hurt or hold what touches them.
namespace orrery {
namespace {

constexpr int fire_block_ticks = 160;
/// A player can dash through fire: they catch it only after about a second.
constexpr std::int32_t heat_to_ignite = 20;
constexpr int wither_rose_ticks = 40;
constexpr Vec3 cobweb_slowdown{0.25, 0.05, 0.25};
constexpr Vec3 bush_slowdown{0.8, 0.75, 0.8};
constexpr Vec3 powder_snow_slowdown{0.9, 1.5, 0.9};

void hold_back(Tx& tx, EntityId entity, Vec3 slowdown) {
  Condition condition = condition_of(tx, entity);
  condition.stuck = slowdown;
  condition.fallen_blocks = 0;
  set_condition(tx, entity, condition);
}

bool is_of_kind(const View& view, EntityId entity, EntityKind first, EntityKind second) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  return kind == first || kind == second;
}

/// A player's Body does not hold their walking speed.
bool moves_sideways(const View& view, EntityId entity) {
  if (const auto* allowance = view.find<MoveAllowance>(entity)) {
    return allowance->as_of_tick == view.ticks_run();
  }
  const Vec3 velocity = view.get<Body>(entity).velocity;
  return velocity.x != 0 || velocity.z != 0;
}

void inside_fire(Tx& tx, PlacedBlock fire, EntityId entity) {
  // One of the two is taken off again on each tick.
  const std::int32_t heat = std::min(condition_of(tx, entity).heat + 2, heat_to_ignite);
  set_condition(tx, entity, &Condition::heat, heat);
  if (heat == heat_to_ignite || !is_player(tx, entity)) {
    set_on_fire(tx, entity, fire_block_ticks);
  }
  hurt(tx, entity, {damage_types::in_fire, is(fire.state, blocks::soul_fire) ? 2.0F : 1.0F});
}

void inside_campfire(Tx& tx, PlacedBlock campfire, EntityId entity) {
  if (data::flag(campfire.state, Property::lit) && is_alive(tx, entity)) {
    hurt(tx, entity, {damage_types::campfire, is(campfire.state, blocks::soul_campfire) ? 2.0F : 1.0F});
  }
}

void on_magma(Tx& tx, PlacedBlock /*magma*/, EntityId entity) {
  if (is_alive(tx, entity) && !is_sneaking(tx, entity)) {
    hurt(tx, entity, {damage_types::hot_floor, 1});
  }
}

void inside_cactus(Tx& tx, PlacedBlock /*cactus*/, EntityId entity) {
  hurt(tx, entity, {damage_types::cactus, 1});
}

void inside_berry_bush(Tx& tx, PlacedBlock bush, EntityId entity) {
  if (!is_alive(tx, entity) || is_of_kind(tx, entity, entity_kinds::fox, entity_kinds::bee)) {
    return;
  }
  hold_back(tx, entity, bush_slowdown);
  if (data::number(bush.state, Property::age) > 0 && moves_sideways(tx, entity)) {
    hurt(tx, entity, {damage_types::sweet_berry_bush, 1});
  }
}

void inside_wither_rose(Tx& tx, PlacedBlock /*rose*/, EntityId entity) {
  if (difficulty_of(tx) != Difficulty::peaceful && !is_untouchable(tx, entity) &&
      !is_of_kind(tx, entity, entity_kinds::wither, entity_kinds::wither_skeleton)) {
    add_effect(tx, entity, {effects::wither, wither_rose_ticks});
  }
}

void inside_cobweb(Tx& tx, PlacedBlock /*web*/, EntityId entity) {
  if (!is_of_kind(tx, entity, entity_kinds::spider, entity_kinds::cave_spider)) {
    hold_back(tx, entity, cobweb_slowdown);
  }
}

void inside_powder_snow(Tx& tx, PlacedBlock snow, EntityId entity) {
  hold_back(tx, entity, powder_snow_slowdown);
  set_condition(tx, entity, &Condition::in_powder_snow, true);
  if (extinguish(tx, entity) && (is_player(tx, entity) || rule_is_on(tx, GameRule::mob_griefing))) {
    destroy_block(tx, snow.at, {.drops = false});
  }
}

}  // namespace

void add_hazards(Behaviours& behaviours) {
  behaviours.blocks("fire soul_fire", {.entity_inside = inside_fire});
  behaviours.blocks("*campfire", {.entity_inside = inside_campfire});
  behaviours.blocks("magma_block", {.stepped_on = on_magma});
  behaviours.blocks("cactus", {.entity_inside = inside_cactus});
  behaviours.blocks("sweet_berry_bush", {.entity_inside = inside_berry_bush});
  behaviours.blocks("wither_rose", {.entity_inside = inside_wither_rose});
  behaviours.blocks("cobweb", {.entity_inside = inside_cobweb});
  behaviours.blocks("powder_snow", {.entity_inside = inside_powder_snow});
}

}  // namespace orrery
