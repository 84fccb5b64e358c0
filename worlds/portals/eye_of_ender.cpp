#include "worlds/portals/eye_of_ender.hpp"

#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/generation/structures.hpp"
#include "worlds/items/held.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int eye_flight_ticks = 80;
/// Towards a stronghold that is further off, it goes this far, and rises.
constexpr double eye_reach_blocks = 12;
constexpr double eye_rise_blocks = 8;
/// It loses this share of its speed on each tick, so its first speed alone says where it comes to rest.
constexpr double eye_braking = 0.04;
constexpr int odds_against_shattering = 5;

Vec3 glide_towards(Vec3 from, Vec3 stronghold) {
  const Vec3 line{stronghold.x - from.x, 0, stronghold.z - from.z};
  const double distance = std::sqrt(line.length_squared());
  if (distance > eye_reach_blocks) {
    return line * (eye_reach_blocks / distance) + Vec3{.y = eye_rise_blocks};
  }
  return line + Vec3{.y = stronghold.y < from.y ? -eye_rise_blocks : eye_rise_blocks};
}

}  // namespace

bool throw_eye(Tx& tx, EntityId player, Hand hand) {
  const Vec3 from = tx.get<Body>(player).position + Vec3{.y = 0.9};
  const auto stronghold = nearest_structure(tx.info(), StructureKind::stronghold, block_at(from));
  const auto aim = looked_at(tx, player, RayStops::solids);
  if (!stronghold || (aim && is(aim->block.state, blocks::end_portal_frame))) {
    return false;
  }
  EntityData eye = make_entity(entity_kinds::eye_of_ender, {from});
  Body body = *eye.body;
  body.velocity = glide_towards(from, stronghold->at.center()) * eye_braking;
  eye.set(body);
  eye.set(Projectile{.stack = held_by(tx, player, hand).with_count(1)});
  tx.spawn(eye);
  sound_for_all(tx, player, "entity.ender_eye.launch", 1, 0.4F);
  use_up_held(tx, player, hand);
  return true;
}

void update_eye(Tx& tx, EntityId eye) {
  Body body = tx.get<Body>(eye);
  const Flight flight = flight_of(tx, eye);
  if (flight.ticks < eye_flight_ticks) {
    if (const Vec3 next = body.position + body.velocity;
        within_world_limits(next) && tx.column(chunk_at(next)) != nullptr) {
      body.position = next;
    }
    body.velocity = body.velocity * (1 - eye_braking);
    tx.set(eye, body);
    tx.set(eye, Flight{.ticks = flight.ticks + 1});
    return;
  }
  tx.set(eye, Expired{});
  sound_for_all(tx, eye, "entity.ender_eye.death");
  const ItemStack stack = projectile_of(tx, eye).stack;
  if (stack.empty() || random_for(tx, "shatter", eye).below(odds_against_shattering) == 0) {
    show_spectacle(tx, Spectacle::eye_shattered, block_at(body.position));
  } else {
    tx.spawn(make_item(stack, body.position, {}, 0));
  }
}

}  // namespace orrery
