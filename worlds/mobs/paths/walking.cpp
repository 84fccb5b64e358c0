#include "worlds/mobs/paths/walking.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/doorways.hpp"
#include "worlds/mobs/paths/search.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// Bounds the blocks that a straight line looks at. A longer way is gone in parts.
constexpr double longest_route_blocks = 64;
constexpr double visits_per_block_of_range = 16;
constexpr double arrival_blocks = 0.4;
/// A new destination is not worth a new route while it is this close to the old, plus a share of the way left.
constexpr double same_place_blocks = 0.5;
constexpr double same_place_share = 0.125;
constexpr std::uint64_t dead_end_ticks = 40;
constexpr double dead_end_radius_blocks = 8;
constexpr double patience_ticks = 40;
constexpr double patience_ticks_per_block = 20;
constexpr std::uint64_t follow_turn_ticks = 4;
constexpr double close_enough_to_follow_blocks = 1;
constexpr int place_attempts = 4;
constexpr int place_rise_blocks = 3;

double length_of(Vec3 line) {
  return std::sqrt(line.length_squared());
}

bool walks(const Mob& mob) {
  return mob.species.family != Family::swimmer && mob.species.family != Family::flyer;
}

Terrain terrain_for(const Mob& mob) {
  const double scale = mob.tx.scale_of(mob.id);
  return {
      mob.tx,
      {data::width(mob.kind) * scale, data::height(mob.kind) * scale, mob.species.traits.floats, passes_doors(mob)}};
}

/// Mobs are updated in the order of their ids. So that the first do not always use up the budget, each tick starts
/// with the mob at which the last one ran out.
bool may_search(const Mob& mob) {
  TickScratch& scratch = mob.tx.scratch();
  const auto id = static_cast<std::uint64_t>(mob.id);
  const auto* cursor = mob.tx.row<Counter>(CounterName::path_cursor);
  if (!scratch.first_path_seeker) {
    scratch.first_path_seeker = cursor != nullptr ? cursor->value : 0;
    mob.tx.erase_row<Counter>(CounterName::path_cursor);
  } else if (scratch.path_nodes >= path_nodes_per_tick && cursor == nullptr) {
    mob.tx.put_row(CounterName::path_cursor, Counter{id});
  }
  return id >= *scratch.first_path_seeker && scratch.path_nodes < path_nodes_per_tick;
}

bool is_dead_end(const Mob& mob, Vec3 place) {
  const auto* known = mob.tx.find<DeadEnd>(mob.id);
  return known != nullptr && mob.tx.tick() < known->retry_tick &&
         length_of(place - known->place) < dead_end_radius_blocks;
}

std::vector<Vec3> search_waypoints(const Mob& mob, Terrain& terrain, Vec3 destination) {
  TickScratch& scratch = mob.tx.scratch();
  if (!scratch.path_search) {
    scratch.path_search = std::make_shared<PathSearch>();
  }
  const double visits = attribute_of(mob.tx, mob.id, attributes::follow_range) * visits_per_block_of_range;
  const FoundPath path = scratch.path_search->find(terrain, terrain.start_of(mob.position()),
                                                   terrain.place_of(destination), static_cast<std::size_t>(visits));
  scratch.path_nodes += path.nodes_visited;
  std::vector<Vec3> waypoints;
  if (path.reached) {
    mob.tx.erase<DeadEnd>(mob.id);
  } else {
    mob.tx.set(mob.id, DeadEnd{destination, mob.tx.tick() + dead_end_ticks});
  }
  waypoints.reserve(path.places.size());
  for (const BlockPos place : path.places) {
    const Vec3 aside = terrain.footing(place).in_doorway ? gap_offset(state_at(mob.tx, place)) : Vec3{};
    waypoints.push_back(terrain.middle_of(place) + aside);
  }
  return waypoints;
}

/// Returns false if that has to wait.
bool plan(const Mob& mob, Route& route) {
  const Body body = mob.tx.get<Body>(mob.id);
  Terrain terrain = terrain_for(mob);
  if (walks(mob) && !body.on_ground && !mob.species.traits.climbs && depth_in_fluid(mob.tx, body.position) == 0) {
    return false;
  }
  if (!walks(mob) || terrain.is_straight_walk(body.position, route.destination)) {
    route.waypoints = {route.destination};
  } else if (!is_dead_end(mob, route.destination)) {
    if (!may_search(mob)) {
      return false;
    }
    route.waypoints = search_waypoints(mob, terrain, route.destination);
  }
  if (mob.species.traits.climbs && mob.tx.find<Target>(mob.id) != nullptr && is_dead_end(mob, route.destination)) {
    route.waypoints = {route.destination};
  }
  route.planned = true;
  return true;
}

Vec3 way_to(const Mob& mob, Vec3 waypoint) {
  Vec3 way = waypoint - mob.position();
  way.y = walks(mob) ? 0 : way.y;
  return way;
}

/// Stores the route, and turns the mob to its next waypoint.
void start_leg(const Mob& mob, Route route) {
  while (!route.waypoints.empty() && length_of(way_to(mob, route.waypoints.back())) < arrival_blocks) {
    route.waypoints.pop_back();
  }
  if (route.waypoints.empty() && route.planned) {
    stop_walking(mob);
    return;
  }
  if (!route.waypoints.empty()) {
    const Vec3 way = way_to(mob, route.waypoints.back());
    route.give_up_tick =
        mob.tx.tick() + static_cast<std::uint64_t>(patience_ticks + patience_ticks_per_block * length_of(way));
    Body body = mob.tx.get<Body>(mob.id);
    body.rotation = {.yaw = rotation_along(way).yaw};
    mob.tx.set(mob.id, body);
  }
  mob.tx.set(mob.id, std::move(route));
}

std::optional<Vec3> ground_near(Terrain& terrain, Vec3 near) {
  const BlockPos middle = terrain.place_of(near);
  for (int tried = 0; tried <= 2 * place_rise_blocks; ++tried) {
    const BlockPos place = middle.above(tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
    if (const Footing there = terrain.footing(place); there.kind == Footing::Kind::firm && !there.wet) {
      return terrain.middle_of(place);
    }
  }
  return std::nullopt;
}

bool is_open_to(const Mob& mob, Vec3 place) {
  const BlockState state = state_at(mob.tx, block_at(place));
  return is_in_world(mob.tx, block_at(place)) &&
         (mob.species.family == Family::swimmer ? data::is_water(state) : data::is_air(state)) &&
         !cast_ray(mob.tx, mob.position() + Vec3{0, 0.1, 0}, place);
}

Vec3 way_along_route(const Mob& mob) {
  const auto* route = mob.tx.find<Route>(mob.id);
  if (route != nullptr && !route->planned) {
    if (Route fresh = *route; plan(mob, fresh)) {
      start_leg(mob, std::move(fresh));
    }
    route = mob.tx.find<Route>(mob.id);
  }
  if (route == nullptr || route->waypoints.empty()) {
    return {};
  }
  if (mob.tx.tick() >= route->give_up_tick) {
    stop_walking(mob);
    return {};
  }
  Vec3 way = way_to(mob, route->waypoints.back());
  if (length_of(way) < arrival_blocks) {
    start_leg(mob, *route);
    route = mob.tx.find<Route>(mob.id);
    if (route == nullptr || route->waypoints.empty()) {
      return {};
    }
    way = way_to(mob, route->waypoints.back());
  }
  return way * (route->speed / length_of(way));
}

}  // namespace

void walk_to(const Mob& mob, Vec3 place, double speed) {
  const Vec3 from = mob.position();
  const double distance = length_of(place - from);
  if (distance > longest_route_blocks) {
    place = from + (place - from) * (longest_route_blocks / distance);
  }
  const auto* current = mob.tx.find<Route>(mob.id);
  if (current != nullptr && current->speed == speed &&
      length_of(place - current->destination) < same_place_blocks + same_place_share * distance) {
    return;
  }
  Route route = current != nullptr ? *current : Route{};
  route.destination = place;
  route.speed = speed;
  route.planned = false;
  mob.tx.set(mob.id, std::move(route));
}

void follow(const Mob& mob, EntityId other, double speed) {
  if (has_turn(mob.tx, mob.id, follow_turn_ticks)) {
    if (distance_to(mob, other) > close_enough_to_follow_blocks) {
      walk_to(mob, mob.tx.get<Body>(other).position, speed);
    } else {
      stop_walking(mob);
    }
    look_at(mob, other);
  }
}

void stop_walking(const Mob& mob) {
  mob.tx.erase<Route>(mob.id);
}

bool is_walking(const Mob& mob) {
  return mob.tx.find<Route>(mob.id) != nullptr;
}

std::optional<Vec3> random_place(const Mob& mob, Vec3 middle, int range_blocks) {
  Random random = mob.random("place");
  Terrain terrain = terrain_for(mob);
  for (int attempt = 0; attempt < place_attempts; ++attempt) {
    const BlockPos offset{random.between(-range_blocks, range_blocks),
                          walks(mob) ? 0 : random.between(-place_rise_blocks, place_rise_blocks),
                          random.between(-range_blocks, range_blocks)};
    const Vec3 near = middle + offset.corner();
    if (walks(mob)) {
      if (const auto place = ground_near(terrain, near)) {
        return place;
      }
    } else if (const Vec3 place = block_at(near).center(); is_open_to(mob, place)) {
      return place;
    }
  }
  return std::nullopt;
}

Vec3 place_beside(const Mob& mob, BlockPos block) {
  Terrain terrain = terrain_for(mob);
  std::vector<Vec3> places;
  for (const int up : {0, -1, 1}) {
    for (const Face side : horizontal_faces) {
      if (const BlockPos place = block.beside(side).above(up); terrain.footing(place).kind == Footing::Kind::firm) {
        places.push_back(terrain.middle_of(place));
      }
    }
    if (!places.empty()) {
      return std::ranges::min(places, {}, [&](Vec3 place) { return (place - mob.position()).length_squared(); });
    }
  }
  return terrain.middle_of(block.above());
}

Vec3 steer(const Mob& mob) {
  const Vec3 way = way_along_route(mob);
  if (mob.species.traits.opens_doors || mob.species.traits.breaks_doors) {
    deal_with_doors(mob, way);
  }
  return way;
}

}  // namespace orrery
