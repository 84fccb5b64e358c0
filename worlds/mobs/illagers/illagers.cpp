#include "worlds/mobs/illagers/illagers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/mobs/illagers/marching.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// Others than players are looked for less far and less often, since that means looking through the places around.
constexpr double villager_hunt_blocks = 16;
constexpr std::uint64_t villager_hunt_ticks = 20;
/// Of the pillagers at an outpost.
constexpr double captain_share = 0.06;
constexpr double strolling_share = 0.6;
constexpr std::int32_t illusioner_wait_ticks = 40;

constexpr double nursing_range_blocks = 10;
constexpr std::int32_t mean_ticks_between_cures = 100;
constexpr float health_worth_instant_cure = 4;

bool is_grown_up(const View& view, EntityId mob) {
  return view.find<Baby>(mob) == nullptr;
}

void perhaps_promote(const Mob& mob) {
  if (mob.random("promotion").fraction() < captain_share) {
    make_captain(mob.tx, mob.id);
  }
}

void fall_as_raider(const Mob& mob, EntityId killer) {
  credit_raider_kill(mob.tx, mob.id, killer);
  drop_captains_spoils(mob);
}

bool wants_to_nurse(const Mob& mob, const Goal& goal, Mind& mind) {
  const Raid* raid = raid_of(mob.tx, mob.id);
  if (raid == nullptr || !feels_like(mob, "nurse", mean_ticks_between_cures)) {
    return false;
  }
  return std::ranges::any_of(raid->members, [&](const RaidMember& member) {
    mind.subject = mob.tx.entity_with(member.uuid);
    return is_alive(mob.tx, mind.subject) && mob.tx.get<Identity>(mind.subject).kind != mob.kind &&
           distance_to(mob, mind.subject) <= goal.range_blocks &&
           mob.tx.get<Health>(mind.subject).points < max_health_of(mob.tx, mind.subject) && can_see(mob, mind.subject);
  });
}

bool nurse(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  look_at(mob, mind.subject);
  const bool failing = mob.tx.get<Health>(mind.subject).points <= health_worth_instant_cure;
  throw_potion(mob, mind.subject, failing ? "healing" : "regeneration");
  return false;
}

void enlist_witch(Species& witch) {
  std::vector<Goal> fighting = witch_goals();
  fighting.insert(fighting.begin(), {.wants = wants_to_nurse, .run = nurse, .range_blocks = nursing_range_blocks});
  make_raider(witch, std::move(fighting), 1);
  witch.choose_target = nearest_visible_player;
  witch.traits.calls_for_help = false;
}

}  // namespace

EntityId illager_prey(const Mob& mob) {
  constexpr std::array others{entity_kinds::villager, entity_kinds::iron_golem, entity_kinds::wandering_trader};
  EntityId prey = nearest_visible_player(mob);
  const double range = std::min(villager_hunt_blocks, attribute_of(mob.tx, mob.id, attributes::follow_range));
  for (const EntityKind kind : others) {
    if (prey == EntityId::none && has_turn(mob.tx, mob.id, villager_hunt_ticks)) {
      prey = nearest_visible(mob, kind, range, is_grown_up);
    }
  }
  return prey;
}

void make_raider(Species& species, std::vector<Goal> fighting, double speed) {
  species.goals = std::move(fighting);
  species.goals.insert(species.goals.end(),
                       {goals::cheer(), goals::march_on_village(speed), goals::patrol(speed * strolling_share),
                        goals::stroll(speed * strolling_share), goals::look_at_player(8)});
  species.traits.faction = Faction::illagers;
  species.traits.calls_for_help = true;
  species.choose_target = illager_prey;
  species.slain = fall_as_raider;
}

void add_illagers(SpeciesTable& table) {
  using namespace entity_kinds;
  make_raider(table[pillager], {goals::shoot_crossbow(), goals::melee()}, 1);
  table[pillager].weapon = items::crossbow;
  table[pillager].outfit = perhaps_promote;
  make_raider(table[vindicator], {goals::melee()}, 1);
  table[vindicator].weapon = items::iron_axe;
  table[vindicator].traits.opens_doors = true;
  make_raider(table[illusioner], {goals::shoot_bow(illusioner_wait_ticks, "", 0.5)}, 0.7);
  table[illusioner].weapon = items::bow;
  enlist_witch(table[witch]);
}

}  // namespace orrery
