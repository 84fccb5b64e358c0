#include "worlds/vehicles/rolling.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/rails/track.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"
#include "worlds/riding/controls.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

constexpr double rail_height_blocks = 0.0625;
constexpr double top_speed = 0.4;
/// A minecart keeps speed beyond its top speed in reserve, up to this.
constexpr double most_momentum = 2;
constexpr double standstill_speed = 1e-4;
constexpr double ridden_pace = 0.75;

constexpr double slope_pull = 0.0078125;
constexpr double slope_pull_in_water = slope_pull / 5;
constexpr double speed_per_block_descended = 0.05;
constexpr double rider_push = 0.001;
constexpr double rider_push_limit = 0.1;
constexpr double booster_push = 0.06;
constexpr double boosted_from_speed = 0.01;
constexpr double launch_speed = 0.02;
constexpr double brakes_hold_speed = 0.03;

constexpr double empty_cart_drag = 0.96;
constexpr double ridden_cart_drag = 0.997;
constexpr double laden_cart_drag = 0.98;
constexpr double drag_per_free_level = 0.001;
constexpr double burning_furnace_drag = 0.8;
constexpr double wading_drag = 0.95;

constexpr double cart_gravity = 0.04;
constexpr double wading_gravity = 0.005;
constexpr double derailed_drag = 0.5;
constexpr double airborne_drag = 0.95;

constexpr double shunting_push = 0.05;
constexpr double kept_in_collision = 0.2;
constexpr double kept_by_furnace = 0.95;
/// Minecarts side by side on two tracks leave each other alone.
constexpr double least_alignment = 0.8;
constexpr double turning_step_squared = 0.001;

struct Cart {
  const View& view;
  EntityId id;
  EntityKind kind;
  Body body;
  bool ridden = false;
  bool wading = false;
};

double along(Vec3 motion, Vec3 way) {
  return motion.x * way.x + motion.z * way.z;
}

double ground_speed(Vec3 velocity) {
  return std::sqrt(ground_speed_squared(velocity));
}

Vec3 towards(Face side) {
  return BlockPos{}.beside(side).corner();
}

/// At the same speed, along `way` or against it, whichever is nearer.
Vec3 turned_along(Vec3 velocity, Vec3 way) {
  return way * (ground_speed(velocity) / ground_speed(way) * (along(velocity, way) < 0 ? -1 : 1));
}

/// From the rail's second end to its first.
Vec3 course_of(Track track) {
  const Vec3 line = towards(track.ends[0]) - towards(track.ends[1]);
  return line * (1 / ground_speed(line));
}

Vec3 nearest_on(PlacedBlock rail, Vec3 position) {
  const Track track = track_of(rail.state);
  const Vec3 start = rail.at.corner() + Vec3{0.5, rail_height_blocks, 0.5} + towards(track.ends[1]) * 0.5;
  const double progress = along(position - start, course_of(track));
  return start + course_of(track) * progress + Vec3{0, track.rises ? progress : 0, 0};
}

Vec3 within_top_speed(const Cart& cart, Vec3 step) {
  const bool is_furnace = cart.kind == entity_kinds::furnace_minecart;
  const double limit = top_speed * (cart.wading ? 0.5 : 1) * (is_furnace ? 0.5 : 1);
  return {std::clamp(step.x, -limit, limit), step.y, std::clamp(step.z, -limit, limit)};
}

Vec3 after_friction(const Cart& cart, Vec3 velocity) {
  double drag = cart.ridden ? ridden_cart_drag : empty_cart_drag;
  if (const auto* cargo = cart.view.find<Cargo>(cart.id)) {
    drag = laden_cart_drag + drag_per_free_level * (full_power - fullness_of(cargo->stacks));
  } else if (const auto* firebox = cart.view.find<Firebox>(cart.id)) {
    velocity = velocity * burning_furnace_drag + firebox->thrust;
  } else if (cart.kind == entity_kinds::furnace_minecart) {
    drag *= laden_cart_drag;
  }
  return velocity * (cart.wading ? drag * wading_drag : drag);
}

/// What the slope, the rider and the brakes make of its velocity.
Vec3 velocity_along(const Cart& cart, PlacedBlock rail) {
  const Track track = track_of(rail.state);
  const double pull = cart.wading ? slope_pull_in_water : slope_pull;
  Vec3 velocity = turned_along(cart.body.velocity - course_of(track) * (track.rises ? pull : 0), course_of(track));
  const double speed = ground_speed(velocity);
  if (speed > most_momentum) {
    velocity = velocity * (most_momentum / speed);
  }
  const std::vector<EntityId> riders = riders_of(cart.view, cart.id);
  if (const Vec3 urge = riders.empty() ? Vec3{} : heading_of_keys(cart.view, riders.front());
      urge != Vec3{} && speed < rider_push_limit) {
    return velocity + urge * rider_push;
  }
  if (is(rail.state, blocks::powered_rail) && !is_on(rail.state)) {
    return speed < brakes_hold_speed ? Vec3{} : velocity * 0.5;
  }
  return velocity;
}

/// One that stands still is sent away from a block at the end of a level rail.
Vec3 boosted(const View& view, PlacedBlock rail, Vec3 velocity) {
  if (const double speed = ground_speed(velocity); speed > boosted_from_speed) {
    return velocity * (1 + booster_push / speed);
  }
  const Track track = track_of(rail.state);
  for (const Face end : track.ends) {
    if (!track.rises && data::conducts(state_at(view, rail.at.beside(end)))) {
      return towards(end) * -launch_speed;
    }
  }
  return velocity;
}

/// Brings a minecart that has moved on the level to the height of the rail that it has reached.
void settle_on_rail(Cart& cart, PlacedBlock left, double start_y) {
  Body& body = cart.body;
  const Track track = track_of(left.state);
  const BlockPos reached = block_at(body.position);
  const Vec3 crossed = Vec3{reached.corner().x, left.at.corner().y, reached.corner().z} - left.at.corner();
  if (track.rises && crossed == towards(track.ends[1])) {
    body.position.y -= 1;
  }
  if (const auto rail = rail_under(cart.view, body.position)) {
    body.position.y = nearest_on(*rail, body.position).y;
    if (const double speed = ground_speed(body.velocity); speed > 0) {
      body.velocity = body.velocity * (1 + (start_y - body.position.y) * speed_per_block_descended / speed);
    }
  }
  if (crossed != Vec3{}) {
    body.velocity = crossed * ground_speed(body.velocity);
  }
}

bool roll_along(Cart& cart, PlacedBlock rail) {
  Body& body = cart.body;
  const Vec3 velocity = velocity_along(cart, rail);
  const Vec3 start = nearest_on(rail, body.position);
  bool hit_wall = false;
  if (cart.view.column(chunk_at(start)) != nullptr) {
    body.position = start;
  }
  if (velocity != Vec3{}) {
    // On a slope it moves at the height of the upper end, clear of the block that bears that end.
    body.position.y = rail.at.y + (track_of(rail.state).rises ? 1 : 0);
    body.velocity = within_top_speed(cart, velocity * (cart.ridden ? ridden_pace : 1));
    hit_wall = move_body(cart.view, cart.kind, body);
  } else {
    body.velocity = {};
  }
  body.velocity =
      after_friction(cart, {body.velocity.x != 0 ? velocity.x : 0, 0, body.velocity.z != 0 ? velocity.z : 0});
  settle_on_rail(cart, rail, start.y);
  if (is(rail.state, blocks::powered_rail) && is_on(rail.state)) {
    body.velocity = boosted(cart.view, rail, body.velocity);
  }
  if (ground_speed(body.velocity) < standstill_speed) {
    body.velocity = {};
  }
  body.on_ground = false;
  return hit_wall;
}

bool roll_freely(Cart& cart) {
  Body& body = cart.body;
  if (is_at_rest(cart.view, cart.kind, body)) {
    return false;
  }
  body.velocity.y -= cart.wading ? wading_gravity : cart_gravity;
  body.velocity = within_top_speed(cart, body.velocity) * (body.on_ground ? derailed_drag : 1);
  const bool hit_wall = move_body(cart.view, cart.kind, body);
  const double drag = body.on_ground ? 1 : airborne_drag;
  apply_drag(body, drag, drag);
  return hit_wall;
}

/// A minecart's yaw is a quarter turn from its course. Either end may lead, so it never swings round.
float yaw_after(float yaw, Vec3 step) {
  const double across = rotation_along({step.x, 0, step.z}).yaw + 90.0;
  return static_cast<float>(wrap_degrees(std::abs(wrap_degrees(across - yaw)) > 90 ? across + 180 : across));
}

void change_velocity(Tx& tx, EntityId cart, double kept, Vec3 added) {
  Body body = tx.get<Body>(cart);
  body.velocity = {body.velocity.x * kept + added.x, body.velocity.y, body.velocity.z * kept + added.z};
  tx.set(cart, body);
}

/// `apart` pushes the second away from the first.
void collide(Tx& tx, EntityId first, EntityId second, Vec3 apart) {
  const auto is_furnace = [&](EntityId cart) { return tx.get<Identity>(cart).kind == entity_kinds::furnace_minecart; };
  if (is_furnace(first) == is_furnace(second)) {
    const Vec3 shared = (tx.get<Body>(first).velocity + tx.get<Body>(second).velocity) * 0.5;
    change_velocity(tx, first, kept_in_collision, shared - apart);
    change_velocity(tx, second, kept_in_collision, shared + apart);
    return;
  }
  const bool first_drives = is_furnace(first);
  const EntityId furnace = first_drives ? first : second;
  change_velocity(tx, first_drives ? second : first, kept_in_collision,
                  tx.get<Body>(furnace).velocity + apart * (first_drives ? 1 : -1));
  change_velocity(tx, furnace, kept_by_furnace, {});
}

}  // namespace

std::optional<PlacedBlock> rail_under(const View& view, Vec3 position) {
  const BlockPos at = block_at(position);
  for (const PlacedBlock block : {placed_at(view, at.below()), placed_at(view, at)}) {
    if (is_in<"rails">(block.state)) {
      return block;
    }
  }
  return std::nullopt;
}

bool roll(Tx& tx, EntityId cart) {
  const Body before = tx.get<Body>(cart);
  Cart moving{tx,
              cart,
              tx.get<Identity>(cart).kind,
              before,
              tx.find<Riders>(cart) != nullptr,
              data::is_water(state_at(tx, block_at(before.position)))};
  const auto rail = rail_under(tx, before.position);
  const bool hit_wall = rail ? roll_along(moving, *rail) : roll_freely(moving);
  Body& body = moving.body;
  if (const Vec3 step = body.position - before.position; ground_speed_squared(step) > turning_step_squared) {
    body.rotation = {yaw_after(before.rotation.yaw, step)};
    if (const auto* firebox = tx.find<Firebox>(cart)) {
      tx.set(cart, Firebox{firebox->ticks, turned_along(firebox->thrust, {step.x, 0, step.z})});
    }
  } else if (rail) {
    body.rotation = {yaw_after(before.rotation.yaw, course_of(track_of(rail->state)))};
  }
  tx.set(cart, body);
  return hit_wall;
}

void shunt(Tx& tx, EntityId cart, EntityId other) {
  const Body body = tx.get<Body>(cart);
  const Vec3 gap = tx.get<Body>(other).position - body.position;
  const double distance = ground_speed(gap);
  if (distance < boosted_from_speed) {
    return;
  }
  const Vec3 way = Vec3{gap.x, 0, gap.z} * (1 / distance);
  const Vec3 apart = way * (shunting_push * std::min(1 / distance, 1.0));
  if (!is_minecart(tx.get<Identity>(other).kind)) {
    push(tx, cart, apart * -1);
    // A player's client steps aside by itself.
    if (!is_player(tx, other)) {
      push(tx, other, apart * 0.25);
    }
  } else if (std::abs(along(way, direction_of({.yaw = body.rotation.yaw + 90}))) >= least_alignment) {
    collide(tx, cart, other, apart);
  }
}

}  // namespace orrery
