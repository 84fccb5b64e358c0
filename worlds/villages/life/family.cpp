#include "worlds/cues/cues.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/claims.hpp"
#include "worlds/villages/life/pockets.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/sites.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr double suitor_range_blocks = 8;
constexpr double embrace_blocks = 2.25;
constexpr std::int32_t mean_ticks_to_woo = 60;
constexpr std::int32_t wooing_ticks = 275;
constexpr std::int32_t longest_wooing_ticks = 600;
constexpr std::int32_t hearts_interval_ticks = 35;
constexpr std::int32_t parents_rest_ticks = 6000;

bool is_willing(const View& view, EntityId villager) {
  return food_points_of(view, villager) >= breeding_food_points && is_alive(view, villager) &&
         view.find<Baby>(villager) == nullptr && view.find<Breeding>(villager) == nullptr &&
         view.find<Sleeping>(villager) == nullptr;
}

bool finds_sweetheart(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!feels_like(mob, "woo", mean_ticks_to_woo) || !is_willing(mob.tx, mob.id) || activity_of(mob) != Activity::idle) {
    return false;
  }
  for (const EntityId other : nearby(mob, mob.kind, suitor_range_blocks)) {
    if (is_willing(mob.tx, other)) {
      mind.subject = other;
      return true;
    }
  }
  return false;
}

void bear_child(const Mob& mob, const Mob& partner, BlockPos bed) {
  const int heritage = mob.random("heritage").below(4);
  EntityData child = make_entity(mob.kind, placement_of(mob.tx.get<Body>(mob.id)));
  child.set(Baby{});
  child.set(Vocation{.type = heritage < 2 ? vocation_of(heritage == 0 ? mob : partner).type : local_type(mob)});
  child.set(Haunts{.world = haunts_of(mob).world, .bed = bed});
  mob.tx.spawn(child);
}

/// The food is eaten even if there is no bed for a child.
void finish_wooing(const Mob& mob, const Mob& partner) {
  const auto bed = free_bed_near(mob);
  for (const Mob* parent : {&mob, &partner}) {
    eat_for_breeding(*parent);
    show_status(mob.tx, parent->id, bed ? EntityStatus::smitten : EntityStatus::angered);
    if (bed) {
      mob.tx.set(parent->id, Breeding{.rest_ticks = parents_rest_ticks});
    }
  }
  if (bed) {
    bear_child(mob, partner, *bed);
  }
}

bool woo(const Mob& mob, const Goal& goal, Mind& mind) {
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (!is_willing(mob.tx, mob.id) || !is_willing(mob.tx, mind.subject) || ticks > longest_wooing_ticks) {
    return false;
  }
  follow(mob, mind.subject, goal.speed);
  if (distance_to(mob, mind.subject) > embrace_blocks) {
    return true;
  }
  if (ticks % hearts_interval_ticks == 0) {
    show_status(mob.tx, mob.id, EntityStatus::smitten);
  }
  if (ticks < wooing_ticks || !begin_site_search(mob.tx)) {
    return true;
  }
  finish_wooing(mob, mob_of(mob.tx, mind.subject));
  return false;
}

}  // namespace

Goal goals::raise_family(double speed) {
  return {.wants = finds_sweetheart, .run = woo, .speed = speed};
}

}  // namespace orrery
