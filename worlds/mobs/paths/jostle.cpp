#include <algorithm>
#include <cmath>

#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/paths/travel.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// One who is after a target is pushed more often, or a pack would run as one.
constexpr std::uint64_t jostle_turn_ticks = 20;
constexpr std::uint64_t chasing_jostle_turn_ticks = 5;
/// Bounds the work in a packed pen. A limit on cramming above this is never reached in one spot.
constexpr std::size_t jostlers_per_cell = 64;
/// One shove stands for the game's small ones on each tick.
constexpr double shove_speed = 0.15;
/// Boxes may overlap by this share of their width at no cost, so that a dense herd comes to rest.
constexpr double tolerated_overlap = 0.5;
constexpr float cramming_damage = 6;

}  // namespace

void jostle(const Mob& mob) {
  Tx& tx = mob.tx;
  if (!has_turn(tx, mob.id, chasing_jostle_turn_ticks) ||
      (!has_turn(tx, mob.id, jostle_turn_ticks) && tx.find<Target>(mob.id) == nullptr)) {
    return;
  }
  const Vec3 position = mob.position();
  const Box box = occupied_box(tx, mob.id);
  const double width = box.max.x - box.min.x;
  const double height = box.max.y - box.min.y;
  Random random = mob.random("jostle");
  int touching = 0;
  bool pressed = false;
  Vec3 away;
  for (const EntityId other : tx.sample_near(box, jostlers_per_cell, random.next())) {
    const Vec3 gap = position - tx.get<Body>(other).position;
    const double apart = std::max(std::abs(gap.x), std::abs(gap.z));
    if (apart >= width || std::abs(gap.y) >= height || other == mob.id || !is_alive(tx, other) ||
        is_spectator(tx, other) || tx.find<Stand>(other) != nullptr || tx.find<Riding>(other) != nullptr) {
      continue;
    }
    ++touching;
    if (apart < width * (1 - tolerated_overlap) || is_player(tx, other)) {
      pressed = true;
      away = away + Vec3{gap.x, 0, gap.z};
    }
  }
  if (pressed && !is_abed(mob)) {
    away = away.length_squared() > 1e-6 ? away : direction_of({.yaw = static_cast<float>(random.below(360))});
    push(tx, mob.id, away * (shove_speed / std::sqrt(away.length_squared())));
  }
  if (const int limit = touching > 0 ? game_rule(tx, GameRule::max_entity_cramming) : 0;
      limit > 0 && touching >= limit) {
    hurt(tx, mob.id, {damage_types::cramming, cramming_damage});
  }
}

}  // namespace orrery
