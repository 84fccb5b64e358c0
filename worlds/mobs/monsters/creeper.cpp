#include <algorithm>

#include "worlds/blasts/explosion.hpp"
#include "worlds/clouds/cloud.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr double swelling_starts_blocks = 3;
constexpr double swelling_ends_blocks = 7;
constexpr float creeper_blast_radius = 3;

Swell swell_of(const View& view, EntityId creeper) {
  const auto* swell = view.find<Swell>(creeper);
  return swell != nullptr ? *swell : Swell{};
}

bool is_target_within(const Mob& mob, double range_blocks) {
  const EntityId target = target_of(mob);
  return target != EntityId::none && distance_to(mob, target) < range_blocks && can_see(mob, target);
}

void burst(const Mob& mob, bool charged) {
  mob.tx.set(mob.id, Expired{});
  leave_effects_behind(mob.tx, mob.id);
  explode(mob.tx, {.center = mob.position(),
                   .radius = creeper_blast_radius * (charged ? 2.0F : 1.0F),
                   .damage_type = damage_types::player_explosion,
                   .source = mob.id,
                   .culprit = mob.id,
                   .drop_decay = GameRule::mob_explosion_drop_decay,
                   .breaks_blocks = rule_is_on(mob.tx, GameRule::mob_griefing)});
}

void swell_or_shrink(const Mob& mob) {
  Swell swell = swell_of(mob.tx, mob.id);
  swell.rising =
      swell.ignited || is_target_within(mob, swell.ticks > 0 ? swelling_ends_blocks : swelling_starts_blocks);
  if (swell.rising && swell.ticks == 0) {
    sound_for_all(mob.tx, mob.id, "entity.creeper.primed", 1, 0.5F);
  }
  swell.ticks = std::clamp(swell.ticks + (swell.rising ? 1 : -1), 0, Swell::bursting_ticks);
  if (swell == Swell{}) {
    mob.tx.erase<Swell>(mob.id);
    return;
  }
  mob.tx.set(mob.id, swell);
  if (swell.ticks == Swell::bursting_ticks && mob.tx.find<Expired>(mob.id) == nullptr &&
      has_room_to_explode(mob.tx, mob.position())) {
    burst(mob, swell.charged);
  }
}

bool ignite(const Mob& mob, const Offer& offer) {
  if (offer.stack.item == items::flint_and_steel) {
    wear_held(mob.tx, offer.player, offer.hand);
  } else if (offer.stack.item == items::fire_charge) {
    use_up_held(mob.tx, offer.player, offer.hand);
  } else {
    return false;
  }
  Swell swell = swell_of(mob.tx, mob.id);
  swell.ignited = true;
  mob.tx.set(mob.id, swell);
  return true;
}

bool is_swelling(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return swell_of(mob.tx, mob.id).rising;
}

bool stalk(const Mob& mob, const Goal& goal, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target != EntityId::none) {
    follow(mob, target, goal.speed);
  }
  return target != EntityId::none;
}

}  // namespace

void charge_if_creeper(Tx& tx, EntityId entity) {
  if (tx.get<Identity>(entity).kind == entity_kinds::creeper) {
    Swell swell = swell_of(tx, entity);
    swell.charged = true;
    tx.set(entity, swell);
  }
}

void add_creeper(SpeciesTable& table) {
  Species& creeper = table[entity_kinds::creeper];
  creeper.goals = {{.wants = is_swelling, .run = is_swelling},
                   goals::flee(entity_kinds::cat, 6, 1.2),
                   goals::flee(entity_kinds::ocelot, 6, 1.2),
                   {.wants = goals::has_target, .run = stalk},
                   goals::stroll(0.8),
                   goals::look_at_player(8)};
  creeper.interact = ignite;
  creeper.each_tick = swell_or_shrink;
}

}  // namespace orrery
