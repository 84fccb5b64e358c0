#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/climate.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"
#include "worlds/villages/golems/golems.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr double pelting_blocks = 10;
constexpr double pelting_pace = 1.25;
constexpr std::int32_t pelting_interval_ticks = 20;
/// It melts in biomes that are hotter than this.
constexpr float melting_temperature = 1;
/// It crosses no block in less.
constexpr std::uint64_t trail_interval_ticks = 5;

double pelted_range_of(EntityKind kind) {
  return species_of(kind).traits.hostile ? pelting_blocks : 0;
}

EntityId choose_butt(const Mob& mob) {
  return nearest_seen(mob, pelting_blocks, pelted_range_of);
}

bool pelt(const Mob& mob, const Goal& goal, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target != EntityId::none && close_to_range(mob, goal, target) && is_ready_to_attack(mob)) {
    shoot_at(mob, target,
             {.kind = entity_kinds::snowball,
              .stack = {items::snowball, 1},
              .speed = 1.6,
              .inaccuracy = 12,
              .aim_height = 0.3,
              .loft = 0.2});
    sound_for_all(mob.tx, mob.id, "entity.snow_golem.shoot");
    delay_attack(mob, pelting_interval_ticks);
  }
  return target != EntityId::none;
}

void leave_snow(const Mob& mob, BlockPos feet) {
  const PlacedBlock snow{feet, data::default_state(blocks::snow)};
  if (data::is_air(state_at(mob.tx, feet)) && mob.tx.surrounded(feet.chunk()) &&
      rule_is_on(mob.tx, GameRule::mob_griefing) && behaviour_of(snow.state).stands(mob.tx, snow)) {
    change_block(mob.tx, feet, snow.state);
  }
}

void trail_and_melt(const Mob& mob) {
  if (!has_turn(mob.tx, mob.id, trail_interval_ticks)) {
    return;
  }
  const BlockPos feet = block_at(mob.position());
  leave_snow(mob, feet);
  if (data::climate_of(biome_at(mob.tx, feet)).temperature > melting_temperature) {
    hurt(mob.tx, mob.id, {damage_types::on_fire, 1});
  } else if (is_wet(mob)) {
    hurt(mob.tx, mob.id, {damage_types::drown, 1});
  }
}

bool shear_pumpkin(const Mob& mob, const Offer& offer) {
  auto golem = own_or_new<Golem>(mob);
  if (offer.stack.item != items::shears || golem.sheared) {
    return false;
  }
  golem.sheared = true;
  mob.tx.set(mob.id, golem);
  Random random = mob.random("shearing");
  drop_from_entity(mob.tx, mob.id, {items::carved_pumpkin, 1}, random);
  sound_for_all(mob.tx, mob.id, "entity.snow_golem.shear");
  wear_held(mob.tx, offer.player, offer.hand);
  return true;
}

}  // namespace

void add_snow_golem(SpeciesTable& table) {
  Species& golem = table[entity_kinds::snow_golem];
  golem.goals = {{.wants = goals::has_target, .run = pelt, .speed = pelting_pace, .range_blocks = pelting_blocks},
                 goals::stroll(),
                 goals::look_at_player(6)};
  golem.choose_target = choose_butt;
  golem.each_tick = trail_and_melt;
  golem.interact = shear_pumpkin;
}

}  // namespace orrery
