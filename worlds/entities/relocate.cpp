#include "worlds/entities/relocate.hpp"

#include "worlds/data/entity_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/player.hpp"

namespace orrery {

void teleport_within(Tx& tx, EntityId entity, Placement to) {
  tx.set(entity, Body{.position = to.position, .rotation = to.rotation});
  tx.erase<Route>(entity);
  if (const auto* known = tx.find<ClientSync>(entity)) {
    ClientSync sync = *known;
    sync.teleport_id = sync.teleport_id == INT32_MAX ? 0 : sync.teleport_id + 1;
    sync.teleport_confirmed = false;
    tx.set(entity, sync);
  }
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
