#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <tuple>

#include "worlds/model/group_worlds.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::actors {

/// Knows each group's overworld, nether and end.
class Groups {
 public:
  void add(const WorldInfo& world);
  void remove(const WorldInfo& world);

  GroupWorlds worlds_of(const std::string& group) const;
  /// Rises with each change, so that a world that is awake can be told, and one that sleeps costs nothing.
  std::uint64_t edition() const { return edition_; }

 private:
  /// By group, dimension type and age.
  std::set<std::tuple<std::string, std::string, WorldId>> members_;
  std::uint64_t edition_ = 0;
};

}  // namespace orrery::actors
