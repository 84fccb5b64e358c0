#pragma once

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

/// An animal that was generated with its chunk, and is not yet an entity.
struct Native {
  EntityKind kind{};
  BlockPos at;

  ORRERY_FIELDS(kind, at)
  bool operator==(const Native&) const = default;
};

}  // namespace orrery
