#include <algorithm>
#include <vector>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/golems/golems.hpp"
#include "worlds/villages/gossip.hpp"
#include "worlds/villages/village.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr double guarding_blocks = 16;
/// It hears of a player from the villagers this near.
constexpr double hearsay_blocks = 10;
constexpr int outlaw_reputation = -100;
constexpr double toss_speed = 0.4;
constexpr float health_per_ingot = 25;
constexpr double patrol_pace = 0.6;
constexpr double beat_blocks = 48;
constexpr int patrol_spread_blocks = 5;
constexpr std::int32_t mean_ticks_between_patrols = 240;

double guarded_range_against(EntityKind kind) {
  return species_of(kind).traits.hostile && kind != entity_kinds::creeper ? guarding_blocks : 0;
}

EntityId outlaw_near(const Mob& mob) {
  const EntityId player = own_or_new<Golem>(mob).built ? EntityId::none : nearest_visible_player(mob);
  if (player == EntityId::none) {
    return player;
  }
  const Uuid uuid = mob.tx.get<Identity>(player).uuid;
  const auto accuses = [&](EntityId villager) { return reputation_with(mob.tx, villager, uuid) <= outlaw_reputation; };
  return std::ranges::any_of(nearby(mob, entity_kinds::villager, hearsay_blocks), accuses) ? player : EntityId::none;
}

EntityId choose_foe(const Mob& mob) {
  const EntityId monster = nearest_seen(mob, guarding_blocks, guarded_range_against);
  return monster != EntityId::none ? monster : outlaw_near(mob);
}

void turn_on_attacker(const Mob& mob, const Damage& damage, bool fatal) {
  const EntityId foe = damage.attacker;
  if (!fatal && foe != mob.id && foe != target_of(mob) && is_fair_game(mob.tx, foe) &&
      mob.tx.get<Identity>(foe).kind != entity_kinds::creeper && mob.tx.find<Mindless>(mob.id) == nullptr &&
      (!is_player(mob.tx, foe) || !own_or_new<Golem>(mob).built)) {
    provoke(mob.tx, mob.id, foe);
  }
}

float roll_blow(const Mob& mob, float usual) {
  return usual / 2 + static_cast<float>(mob.random("blow").below(static_cast<int>(usual)));
}

void toss(const Mob& mob, EntityId victim) {
  const double resistance = attribute_of(mob.tx, victim, attributes::knockback_resistance);
  push(mob.tx, victim, {0, toss_speed * std::max(1 - resistance, 0.0), 0});
  show_status(mob.tx, mob.id, EntityStatus::attacked);
  sound_for_all(mob.tx, mob.id, "entity.iron_golem.attack");
}

bool mend_with_ingot(const Mob& mob, const Offer& offer) {
  if (offer.stack.item != items::iron_ingot || mob.tx.get<Health>(mob.id).points >= max_health_of(mob.tx, mob.id)) {
    return false;
  }
  heal(mob.tx, mob.id, health_per_ingot);
  use_up_held(mob.tx, offer.player, offer.hand);
  sound_for_all(mob.tx, mob.id, "entity.iron_golem.repair");
  return true;
}

/// To some claimed block of its village; without a village, anywhere nearby.
bool wants_to_patrol(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!feels_like(mob, "patrol", mean_ticks_between_patrols)) {
    return false;
  }
  const std::vector<BlockPos> sites = claimed_sites(mob.tx, mob.position(), beat_blocks);
  const Vec3 middle =
      sites.empty() ? mob.position() : sites[mob.random("beat").below(static_cast<int>(sites.size()))].corner();
  const auto place = random_place(mob, middle, patrol_spread_blocks);
  mind.place = place.value_or(Vec3{});
  return place.has_value();
}

}  // namespace

void add_iron_golem(SpeciesTable& table) {
  Species& golem = table[entity_kinds::iron_golem];
  golem.traits.floats = false;
  golem.goals = {goals::melee(),
                 {.wants = wants_to_patrol, .run = goals::go_to_place, .speed = patrol_pace},
                 goals::look_at_player(6)};
  golem.choose_target = choose_foe;
  golem.suffered = turn_on_attacker;
  golem.vary_blow = roll_blow;
  golem.struck = toss;
  golem.interact = mend_with_ingot;
}

}  // namespace orrery
