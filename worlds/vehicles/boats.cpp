#include <algorithm>
#include <cmath>
#include <optional>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/hull.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

constexpr double boat_gravity = 0.04;
/// The share of its height that is under water when it lies still.
constexpr double draught = 0.65;
constexpr double bobbing_drag = 0.75;
constexpr double boat_drag = 0.9;
constexpr double sunk_drag = 0.45;
constexpr double sunk_buoyancy = 0.01;
/// How far its top is out of the water just after a fall into it.
constexpr double splashdown_freeboard_blocks = 0.101;
constexpr double becalmed_speed = 1e-4;
constexpr std::int32_t swamping_ticks = 60;

/// The highest surface of the water that reaches into the box, as far up as the block that its top is in.
std::optional<double> water_level_in(const View& view, const Box& box) {
  std::optional<double> level;
  const BlockPos low = block_at(box.min);
  const BlockPos high = block_at(box.max);
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      for (at.y = low.y; at.y <= high.y; ++at.y) {
        const PlacedBlock block = placed_at(view, at);
        const double surface = data::is_water(block.state) ? at.y + fluid_height(view, block) : box.min.y;
        level = surface > level.value_or(box.min.y) ? surface : level;
      }
    }
  }
  return level;
}

/// A boat that falls into water stops at its surface, and does not sink.
void splash_down(const View& view, EntityKind kind, Body& body) {
  Box box = collision_box(kind, body.position);
  box.max.y += std::abs(body.velocity.y);
  if (const auto level = water_level_in(view, box)) {
    const Vec3 afloat{body.position.x, *level - data::height(kind) + splashdown_freeboard_blocks, body.position.z};
    if (Collider(view).is_free(collision_box(kind, afloat))) {
      body.position = afloat;
      body.velocity.y = 0;
    }
  }
}

/// `depth` is the share of its height that is under water.
Body floated(const View& view, EntityKind kind, Body body, double depth) {
  const bool sunk = depth > 1;
  double drag = sunk ? sunk_drag : boat_drag;
  if (depth == 0 && body.on_ground) {
    drag = ground_friction(view, body);
  }
  body.velocity = {body.velocity.x * drag, body.velocity.y - boat_gravity, body.velocity.z * drag};
  if (depth > 0) {
    body.velocity.y = (body.velocity.y + (sunk ? sunk_buoyancy : depth) * boat_gravity / draught) * bobbing_drag;
  }
  if (body.velocity.length_squared() < becalmed_speed * becalmed_speed) {
    body.velocity = {};
    return body;
  }
  move_body(view, kind, body);
  apply_drag(body, 1, 1);
  if (depth == 0 && body.velocity.y < 0) {
    splash_down(view, kind, body);
  }
  return body;
}

void tend_crew(Tx& tx, EntityId boat, bool driven, bool sunk) {
  const auto* known = tx.find<Rowing>(boat);
  Rowing rowing = known != nullptr && driven ? *known : Rowing{};
  if (sunk && tx.find<Riders>(boat) != nullptr) {
    rowing.sunk_ticks = (known != nullptr ? known->sunk_ticks : 0) + 1;
  } else {
    rowing.sunk_ticks = 0;
  }
  if (rowing.sunk_ticks >= swamping_ticks) {
    throw_riders_off(tx, boat);
  }
  rowing == Rowing{} ? tx.erase<Rowing>(boat) : tx.set(boat, rowing);
}

void take_mobs_aboard(Tx& tx, EntityId boat, bool at_rest) {
  const double beam = data::width(tx.get<Identity>(boat).kind);
  for (const EntityId other : alongside(tx, boat, at_rest)) {
    const Box box = occupied_box(tx, other);
    if (box.max.x - box.min.x < beam && !has_kind_tag(tx, other, "cannot_be_pushed_onto_boats")) {
      pick_up_mob(tx, boat, other);
    }
  }
}

void update_boat(Tx& tx, EntityId boat) {
  if (!is_staying(tx, boat)) {
    return;
  }
  const EntityKind kind = tx.get<Identity>(boat).kind;
  const Body before = tx.get<Body>(boat);
  const auto level = water_level_in(tx, collision_box(kind, before.position));
  const double depth = level ? (*level - before.position.y) / data::height(kind) : 0;
  const bool driven = driver_of(tx, boat) != EntityId::none;
  tend_crew(tx, boat, driven, depth > 1);
  if (!driven && tx.find<Riding>(boat) == nullptr && (level || !is_at_rest(tx, kind, before))) {
    tx.set(boat, floated(tx, kind, before, depth));
  }
  const bool at_rest = !driven && tx.get<Body>(boat) == before;
  if (!driven) {
    take_mobs_aboard(tx, boat, at_rest);
  }
  finish_vehicle_tick(tx, boat, at_rest);
}

}  // namespace

void add_boats(ThingTable& table) {
  for (std::size_t index = 0; index < data::entity_kind_count; ++index) {
    if (const auto kind = static_cast<EntityKind>(index); is_boat(kind)) {
      table[kind] = {.update = update_boat,
                     .furnish = has_chest(kind) ? fit_chest : nullptr,
                     .suffer = batter,
                     .interact = board_or_open};
    }
  }
}

}  // namespace orrery
