#include "actors/directory/groups.hpp"

namespace orrery::actors {

void Groups::add(const WorldInfo& world) {
  members_.emplace(world.group, world.dimension_type, world.id);
  ++edition_;
}

void Groups::remove(const WorldInfo& world) {
  members_.erase({world.group, world.dimension_type, world.id});
  ++edition_;
}

GroupWorlds Groups::worlds_of(const std::string& group) const {
  const auto oldest = [&](const std::string& type) {
    const auto found = members_.lower_bound({group, type, WorldId::none});
    const bool exists = found != members_.end() && std::get<0>(*found) == group && std::get<1>(*found) == type;
    return exists ? std::get<WorldId>(*found) : WorldId::none;
  };
  return {oldest("minecraft:overworld"), oldest("minecraft:the_nether"), oldest("minecraft:the_end")};
}

}  // namespace orrery::actors
