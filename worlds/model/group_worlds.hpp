#pragma once

#include "worlds/model/environment.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

/// The oldest world of each kind in a world's group; none where the group has no such world. It is not saved: it comes
/// as an input on waking, and again when a world has been created or deleted.
struct GroupWorlds {
  static constexpr bool outside_digest = true;
  using Key = OnlyRow;
  WorldId overworld{};
  WorldId nether{};
  WorldId end{};

  ORRERY_FIELDS(overworld, nether, end)
  bool operator==(const GroupWorlds&) const = default;
};

}  // namespace orrery
