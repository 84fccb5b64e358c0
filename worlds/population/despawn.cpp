#include "worlds/population/despawn.hpp"

#include "worlds/model/entity.hpp"

namespace orrery {

std::vector<EntityId> due_to_despawn(const View& view) {
  return view.entities_with<Expired>();
}

}  // namespace orrery
