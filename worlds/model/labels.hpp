#pragma once

#include <string>
#include <vector>

#include "worlds/model/text.hpp"

// What commands can call an entity by.

namespace orrery {

/// Present on an entity that has any.
struct EntityTags {
  /// Ascending, and each once.
  std::vector<std::string> names;

  ORRERY_FIELDS(names)
  bool operator==(const EntityTags&) const = default;
};

struct CustomName {
  Text name;
  /// Otherwise it shows only to a player who looks at the entity.
  bool always_visible = false;

  ORRERY_FIELDS(name, always_visible)
  bool operator==(const CustomName&) const = default;
};

}  // namespace orrery
