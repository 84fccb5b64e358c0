#include "worlds/villages/villager.hpp"

#include <algorithm>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/claims.hpp"
#include "worlds/villages/conversion.hpp"
#include "worlds/villages/golems/golems.hpp"
#include "worlds/villages/gossip.hpp"
#include "worlds/villages/life/pockets.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/trading/stall.hpp"
#include "worlds/villages/trading/wares.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr int routine_step_ticks = 100;
constexpr double witness_range_blocks = 16;
constexpr double walking_pace = 0.5;
constexpr double running_pace = 0.75;
/// The wandering trader's own speed is greater.
constexpr double trader_walking_pace = 0.35;
constexpr double trader_running_pace = 0.5;

void count_routine(const Mob& mob) {
  auto routine = own_or_new<Routine>(mob);
  for (std::uint16_t* ticks : {&routine.rested_ticks, &routine.guarded_ticks, &routine.stocked_ticks}) {
    *ticks = static_cast<std::uint16_t>(std::max(*ticks - routine_step_ticks, 0));
  }
  routine.day_ticks = static_cast<std::uint16_t>((routine.day_ticks + routine_step_ticks) % day_length_ticks);
  if (routine.day_ticks < routine_step_ticks) {
    routine.restocks_today = 0;
    let_gossip_fade(mob);
    let_demand_ease(mob);
  }
  mob.tx.set(mob.id, routine);
}

void pass_village_second(const Mob& mob) {
  mob.tx.set(mob.id, vocation_of(mob));
  if (const auto* displeasure = mob.tx.find<Displeasure>(mob.id);
      displeasure != nullptr && mob.tx.tick() >= displeasure->end_tick) {
    mob.tx.erase<Displeasure>(mob.id);
  }
  grow_older(mob);
  promote_if_due(mob);
  review_claims(mob);
  pick_up_food(mob);
  if (has_turn(mob.tx, mob.id, routine_step_ticks)) {
    count_routine(mob);
    share_food(mob);
    call_golem_if_needed(mob);
  }
}

void take_offence(const Mob& mob, const Damage& damage, bool fatal) {
  if (is_player(mob.tx, damage.attacker)) {
    const Uuid culprit = mob.tx.get<Identity>(damage.attacker).uuid;
    remember(mob, culprit, Deed::hurt);
    show_status(mob.tx, mob.id, EntityStatus::angered);
    for (const EntityId witness : fatal ? nearby(mob, mob.kind, witness_range_blocks) : std::vector<EntityId>()) {
      if (can_see(mob, witness)) {
        remember(mob_of(mob.tx, witness), culprit, Deed::killed);
      }
    }
  } else if (fatal) {
    rise_if_bitten(mob, damage.attacker);
  }
}

bool greet(const Mob& mob, const Offer& offer) {
  // Nothing is food to it, so this is for its spawn egg.
  if (feed(mob, offer)) {
    return true;
  }
  if (mob.tx.find<Sleeping>(mob.id) != nullptr || customer_of(mob.tx, mob.id) != EntityId::none) {
    return false;
  }
  if (is_baby(mob) || !open_stall(mob, offer.player)) {
    mob.tx.set(mob.id, Displeasure{mob.tx.tick() + Displeasure::lasting_ticks});
    sound_for_all(mob.tx, mob.id, "entity.villager.no");
  }
  return true;
}

bool greet_on_the_road(const Mob& mob, const Offer& offer) {
  return customer_of(mob.tx, mob.id) == EntityId::none && open_stall(mob, offer.player);
}

}  // namespace

void add_villagers(SpeciesTable& table) {
  Species& villager = table[entity_kinds::villager];
  villager.traits.opens_doors = true;
  villager.traits.sleeps_in_beds = true;
  villager.goals = {
      goals::serve_customer(),           goals::flee_monsters(running_pace),  goals::panic(running_pace),
      goals::sleep_in_bed(walking_pace), goals::hide_at_home(running_pace),   goals::take_job(walking_pace),
      goals::fetch_food(walking_pace),   goals::raise_family(walking_pace),   goals::farm(walking_pace),
      goals::work(walking_pace),         goals::wander_village(walking_pace), goals::look_at_player(8)};
  villager.each_second = pass_village_second;
  villager.suffered = take_offence;
  villager.interact = greet;

  Species& trader = table[entity_kinds::wandering_trader];
  trader.goals = {goals::serve_customer(), goals::flee_monsters(trader_running_pace), goals::panic(trader_running_pace),
                  goals::stroll(trader_walking_pace), goals::look_at_player(8)};
  trader.interact = greet_on_the_road;
}

}  // namespace orrery
