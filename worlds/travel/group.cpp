#include "worlds/travel/group.hpp"

#include "worlds/environment/environment.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {

GroupWorlds group_worlds(const View& view) {
  const auto* known = view.row<GroupWorlds>(OnlyRow::key);
  return known != nullptr ? *known : GroupWorlds{};
}

WorldId home_world(const View& view) {
  const WorldId overworld = group_worlds(view).overworld;
  return is_overworld(view) || overworld == WorldId::none ? view.info().id : overworld;
}

}  // namespace orrery
