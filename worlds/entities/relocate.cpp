#include "worlds/entities/relocate.hpp"

#include <algorithm>

#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/player.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/riding/seats.hpp"
#include "worlds/survival/condition.hpp"

namespace orrery {
namespace {

constexpr int teleport_attempts = 16;

/// On the first ground at or under `at`, if the entity fits there and stays dry.
std::optional<Vec3> landing_under(const View& view, EntityKind kind, Vec3 at) {
  if (!within_world_limits(at) || view.column(chunk_at(at)) == nullptr) {
    return std::nullopt;
  }
  BlockPos feet = block_at(at);
  feet.y = std::min(feet.y, view.max_y() - 1);
  while (feet.y > view.min_y() && !data::blocks_motion(*view.block(feet.below()))) {
    --feet.y;
  }
  at.y = feet.y;
  const bool fits = feet.y > view.min_y() && !data::has_fluid(*view.block(feet)) &&
                    !data::has_fluid(*view.block(feet.above())) && Collider(view).is_free(collision_box(kind, at));
  return fits ? std::optional(at) : std::nullopt;
}

}  // namespace

void teleport_within(Tx& tx, EntityId entity, Placement to) {
  tx.set(entity, Body{.position = to.position, .rotation = to.rotation});
  tx.erase<Route>(entity);
  leave_seat(tx, entity);
  carry_riders(tx, entity);
  if (const EntityId driver = driver_of(tx, entity); driver != EntityId::none) {
    tx.emit(events::VehiclePlaced{driver, to});
  }
  if (const auto* known = tx.find<ClientSync>(entity)) {
    ClientSync sync = *known;
    sync.teleport_id = sync.teleport_id == INT32_MAX ? 0 : sync.teleport_id + 1;
    sync.teleport_confirmed = false;
    tx.set(entity, sync);
  }
}

bool teleport_randomly(Tx& tx, EntityId entity, Vec3 middle, double diameter, Random& random) {
  const auto offset = [&] { return (random.fraction() - 0.5) * diameter; };
  for (int attempt = 0; attempt < teleport_attempts; ++attempt) {
    const Vec3 aim = middle + Vec3{offset(), offset(), offset()};
    if (const auto landing = landing_under(tx, tx.get<Identity>(entity).kind, aim)) {
      teleport_within(tx, entity, {*landing, tx.get<Body>(entity).rotation});
      set_condition(tx, entity, &Condition::fallen_blocks, 0);
      show_status(tx, entity, EntityStatus::teleported);
      return true;
    }
  }
  return false;
}

Vec3 standing_place(const View& view, BlockPos near) {
  const Collider collider(view);
  Vec3 place = near.corner() + Vec3{0.5, 0, 0.5};
  while (collider.inside_blocks(collision_box(entity_kinds::player, place))) {
    place.y += 1;
  }
  return place;
}

}  // namespace orrery
