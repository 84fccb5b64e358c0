#include "worlds/mobs/mind/senses.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/living.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double farthest_sight_blocks = 128;
constexpr double least_turn_degrees = 3;
/// Up to this many players, looking at each is cheaper than looking through the places around.
constexpr std::size_t few_players = 64;
/// Bounds a look around in a crowd.
constexpr std::size_t noticed_per_cell = 4;
constexpr std::size_t most_sight_lines = 3;
constexpr int full_sky_light = 15;
/// With the sky any darker, the undead do not burn.
constexpr int sunlit_darkening = 3;

std::vector<EntityId> candidates_near(const Mob& mob, EntityKind kind, double range) {
  if (kind == entity_kinds::player) {
    if (std::vector<EntityId> players = mob.tx.entities_with<Player>(); players.size() <= few_players) {
      return players;
    }
  }
  const Vec3 at = mob.position();
  return mob.tx.sample_near(Box{at, at}.grown({range, range, range}), noticed_per_cell, mob.random("notice").next(),
                            kind);
}

}  // namespace

double distance_to(const Mob& mob, EntityId other) {
  return std::sqrt((mob.tx.get<Body>(other).position - mob.position()).length_squared());
}

bool can_see(const Mob& mob, EntityId other) {
  return distance_to(mob, other) <= farthest_sight_blocks &&
         !cast_ray(mob.tx, eye_position(mob.tx, mob.id), eye_position(mob.tx, other));
}

void look_at(const Mob& mob, EntityId other) {
  look_at(mob, eye_position(mob.tx, other));
}

void look_at(const Mob& mob, Vec3 point) {
  const Vec3 line = point - eye_position(mob.tx, mob.id);
  if (line == Vec3{}) {
    return;
  }
  Body body = mob.tx.get<Body>(mob.id);
  const Rotation before = std::exchange(body.rotation, rotation_along(line));
  if (std::abs(wrap_degrees(body.rotation.yaw - before.yaw)) + std::abs(body.rotation.pitch - before.pitch) >
      least_turn_degrees) {
    mob.tx.set(mob.id, body);
  }
}

std::vector<EntityId> nearby(const Mob& mob, EntityKind kind, double range_blocks) {
  std::vector<EntityId> found = candidates_near(mob, kind, range_blocks);
  std::vector<std::pair<double, EntityId>> by_distance;
  for (const EntityId other : found) {
    const double distance = distance_to(mob, other);
    if (distance <= range_blocks && other != mob.id && is_alive(mob.tx, other) && !is_spectator(mob.tx, other)) {
      by_distance.emplace_back(distance, other);
    }
  }
  std::ranges::sort(by_distance);
  found.clear();
  for (const auto& [distance, other] : by_distance) {
    found.push_back(other);
  }
  return found;
}

EntityId nearest_seen(const Mob& mob, double farthest_blocks, double (*range_for)(EntityKind)) {
  const Box around = Box{mob.position(), mob.position()}.grown({farthest_blocks, farthest_blocks, farthest_blocks});
  std::vector<std::pair<double, EntityId>> by_distance;
  for (const EntityId other : mob.tx.sample_near(around, noticed_per_cell, mob.random("notice").next())) {
    const double range = range_for(mob.tx.get<Identity>(other).kind);
    if (range > 0 && distance_to(mob, other) <= range && is_alive(mob.tx, other)) {
      by_distance.emplace_back(distance_to(mob, other), other);
    }
  }
  std::ranges::sort(by_distance);
  by_distance.resize(std::min(by_distance.size(), most_sight_lines));
  const auto seen = std::ranges::find_if(by_distance, [&](const auto& entry) { return can_see(mob, entry.second); });
  return seen != by_distance.end() ? seen->second : EntityId::none;
}

EntityId last_attacker(const Mob& mob) {
  const auto* condition = mob.tx.find<Condition>(mob.id);
  return condition != nullptr && condition->credit_ticks > 0 ? mob.tx.entity_with(condition->attacker) : EntityId::none;
}

bool is_in_water(const Mob& mob) {
  return data::is_water(state_at(mob.tx, block_at(mob.position())));
}

bool is_wet(const Mob& mob) {
  return is_in_water(mob) || is_raining_at(mob.tx, block_at(eye_position(mob.tx, mob.id)));
}

bool is_in_sunlight(const Mob& mob) {
  return is_overworld(mob.tx) && sky_darkening(mob.tx) <= sunlit_darkening &&
         sky_light_at(mob.tx, block_at(eye_position(mob.tx, mob.id))) == full_sky_light;
}

}  // namespace orrery
