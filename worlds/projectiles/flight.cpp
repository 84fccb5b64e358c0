#include "worlds/projectiles/flight.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double scatter_per_inaccuracy = 0.0172275;
/// Bounds the blocks that one tick looks at.
constexpr double max_flight_speed = 10;
/// It starts inside whoever shot it.
constexpr std::int32_t owner_grace_ticks = 5;
constexpr Vec3 hit_margin{0.3, 0.3, 0.3};

std::optional<Impact> first_entity_on(const View& view, Vec3 from, Vec3 travel, const auto& is_spared) {
  const Vec3 half{std::abs(travel.x) / 2, std::abs(travel.y) / 2, std::abs(travel.z) / 2};
  const Vec3 middle = from + travel * 0.5;
  std::optional<Impact> first;
  double nearest = 2;
  for (const EntityId entity : view.entities_in(Box{middle, middle}.grown(half + hit_margin + part_overhang))) {
    if (!can_be_hit(view, entity) || is_spectator(view, entity) || is_spared(entity)) {
      continue;
    }
    if (const auto hit = hit_entity(view, entity, hit_margin, from, travel); hit && hit->share < nearest) {
      nearest = hit->share;
      first = Impact{from + travel * nearest, entity};
    }
  }
  return first;
}

bool passes_by(const View& view, EntityId projectile, EntityId other) {
  const Identity& identity = view.get<Identity>(other);
  const auto* spent = view.find<Spent>(projectile);
  return identity.kind == view.get<Identity>(projectile).kind ||
         (flight_of(view, projectile).ticks <= owner_grace_ticks &&
          lowest_under(view, other) == lowest_under(view, owner_of(view, projectile))) ||
         (spent != nullptr && std::ranges::count(spent->pierced, identity.uuid) > 0);
}

/// Projectiles count their yaw and pitch the other way round from mobs.
Rotation pointing_along(Vec3 velocity) {
  const Rotation look = rotation_along(velocity);
  return {-look.yaw, -look.pitch};
}

}  // namespace

EntityId launch(Tx& tx, const Launch& shot, Projectile projectile) {
  EntityData entity = make_entity(shot.kind, {shot.from});
  entity.set(std::move(projectile));
  const EntityId id = tx.spawn(entity);
  Random random = random_for(tx, "scatter", id);
  const auto scatter = [&] {
    const double first = random.fraction();
    return (first - random.fraction()) * scatter_per_inaccuracy * shot.inaccuracy;
  };
  const Vec3 line = shot.direction * (1 / std::sqrt(shot.direction.length_squared()));
  const Vec3 velocity = (line + Vec3{scatter(), scatter(), scatter()}) * shot.speed;
  tx.set(id, Body{tx.get<Body>(id).position, velocity, pointing_along(velocity)});
  return id;
}

Launch aim_of(const View& view, EntityId shooter, EntityKind kind, double speed) {
  return {kind, eye_position(view, shooter) - Vec3{0, 0.1, 0}, direction_of(view.get<Body>(shooter).rotation), speed};
}

std::optional<Impact> fly(Tx& tx, EntityId projectile, const Ballistics& ballistics) {
  Flight flight = flight_of(tx, projectile);
  if (flight.ticks >= longest_flight_ticks) {
    tx.set(projectile, Expired{});
    return std::nullopt;
  }
  ++flight.ticks;
  tx.set(projectile, flight);
  Body body = tx.get<Body>(projectile);
  const double speed = std::sqrt(body.velocity.length_squared());
  const Vec3 goal =
      kept_within_limits(body.position + body.velocity * (speed > max_flight_speed ? max_flight_speed / speed : 1));
  if (!tx.surrounded(chunk_at(body.position))) {
    return std::nullopt;
  }
  const auto block = cast_ray(tx, body.position, goal);
  const auto is_spared = [&](EntityId other) { return !ballistics.hits_entities || passes_by(tx, projectile, other); };
  auto impact = first_entity_on(tx, body.position, (block ? block->point : goal) - body.position, is_spared);
  if (!impact && block) {
    impact = Impact{.point = block->point, .block = block};
  }
  body.position = kept_within_limits(impact ? impact->point : goal);
  body.rotation = speed > 0 ? pointing_along(body.velocity) : body.rotation;
  if (!impact) {
    const double drag = data::is_water(state_at(tx, block_at(goal))) ? ballistics.water_drag : ballistics.drag;
    body.velocity = body.velocity * drag - Vec3{0, gravity_on(tx, projectile, ballistics.gravity), 0};
  }
  tx.set(projectile, body);
  if (const auto shot = impact && impact->block ? behaviour_of(block->block.state).shot : nullptr) {
    shot(tx, block->block, projectile, block->face, block->point);
  }
  return impact;
}

bool deflect(Tx& tx, EntityId projectile, const Damage& damage) {
  const bool is_blow = data::has_tag(damage.type, data::DamageTag::is_player_attack) ||
                       data::has_tag(damage.type, data::DamageTag::is_projectile);
  if (!is_blow || !is_alive(tx, damage.attacker)) {
    return false;
  }
  Body body = tx.get<Body>(projectile);
  body.velocity = direction_of(tx.get<Body>(damage.attacker).rotation);
  tx.set(projectile, body);
  Projectile turned = projectile_of(tx, projectile);
  turned.owner = tx.get<Identity>(damage.attacker).uuid;
  tx.set(projectile, std::move(turned));
  tx.set(projectile, Flight{});
  return true;
}

Projectile projectile_of(const View& view, EntityId projectile) {
  const auto* found = view.find<Projectile>(projectile);
  return found != nullptr ? *found : Projectile{};
}

Flight flight_of(const View& view, EntityId projectile) {
  const auto* found = view.find<Flight>(projectile);
  return found != nullptr ? *found : Flight{};
}

EntityId owner_of(const View& view, EntityId projectile) {
  const auto* found = view.find<Projectile>(projectile);
  return found != nullptr && found->owner ? view.entity_with(*found->owner) : EntityId::none;
}

}  // namespace orrery
