#include "worlds/data/entity_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double circling_height_blocks = 8;
constexpr int circling_radius_blocks = 5;
constexpr std::int32_t shortest_circling_ticks = 160;
constexpr std::int32_t longest_circling_ticks = 220;
constexpr double swooping_speed = 2;

bool wants_to_circle(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none || is_ready_to_attack(mob)) {
    return false;
  }
  const Vec3 above = mob.tx.get<Body>(target).position + Vec3{0, circling_height_blocks, 0};
  mind.place = random_place(mob, above, circling_radius_blocks).value_or(mob.position());
  return true;
}

void pull_up(const Mob& mob, EntityId /*victim*/) {
  sound_for_all(mob.tx, mob.id, "entity.phantom.bite");
  if (target_of(mob) != EntityId::none) {
    delay_attack(mob, mob.random("circling").between(shortest_circling_ticks, longest_circling_ticks));
  }
}

}  // namespace

void add_phantom(SpeciesTable& table) {
  Species& phantom = table[entity_kinds::phantom];
  phantom.goals = {{.wants = wants_to_circle, .run = goals::go_to_place},
                   goals::melee(swooping_speed),
                   goals::stroll(1, turn_ticks)};
  phantom.traits.burns_by_day = true;
  phantom.choose_target = nearest_visible_player;
  phantom.struck = pull_up;
}

}  // namespace orrery
