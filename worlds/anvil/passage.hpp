#pragma once

#include <functional>
#include <map>
#include <string>

#include "runtime/base/uuid.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::anvil {

/// What all that goes into one world, or comes out of it, has in common.
struct Passage {
  WorldInfo world;
  /// The game's time there.
  std::uint64_t tick = 0;
  /// The worlds that move together, by their dimensions' names without the game's namespace.
  std::map<std::string, WorldId, std::less<>> dimensions;
  /// The UUID that an imported entity is to have. A player keeps theirs.
  std::function<Uuid(Uuid)> rename = [](Uuid uuid) { return uuid; };

  /// None for a dimension that does not move.
  WorldId world_of(std::string_view dimension) const {
    const auto found = dimensions.find(dimension);
    return found != dimensions.end() ? found->second : WorldId::none;
  }
  /// Empty for a world that does not move.
  std::string_view dimension_of(WorldId id) const {
    for (const auto& [name, listed] : dimensions) {
      if (listed == id) {
        return name;
      }
    }
    return {};
  }
};

}  // namespace orrery::anvil
