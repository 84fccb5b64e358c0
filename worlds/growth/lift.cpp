#include "worlds/growth/lift.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/relocate.hpp"

namespace orrery {

void change_block_underfoot(Tx& tx, BlockPos at, BlockState state) {
  if (!change_block(tx, at, state)) {
    return;
  }
  for (const Box& shape : data::collision_boxes(state)) {
    const Box box = shape.moved(at.corner());
    for (const EntityId entity : tx.entities_in(box)) {
      const Body body = tx.get<Body>(entity);
      if (body.position.y >= box.min.y) {
        teleport_within(tx, entity, {{body.position.x, box.max.y, body.position.z}, body.rotation});
      }
    }
  }
}

}  // namespace orrery
