#include "worlds/villages/village.hpp"

#include "worlds/data/entity_names.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr Vec3 village_reach{32, 32, 32};

}  // namespace

std::optional<BlockPos> village_around(const View& view, Vec3 at) {
  Vec3 sum;
  int count = 0;
  for (const EntityId entity : view.entities_in(Box{at, at}.grown(village_reach))) {
    if (view.get<Identity>(entity).kind == entity_kinds::villager && is_alive(view, entity)) {
      sum = sum + view.get<Body>(entity).position;
      ++count;
    }
  }
  return count > 0 ? std::optional(block_at(sum * (1.0 / count))) : std::nullopt;
}

}  // namespace orrery
