#pragma once

#include <optional>
#include <string_view>

#include "worlds/data/ids.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// The canonical value that `item` has unless its stack says otherwise. None if it has no such component, and also for
/// those that no rule ever writes, such as `tool` or `consumable`: a command that spells out such a default keeps it.
std::optional<nbt::Tag> default_component(Item item, std::string_view name);

}  // namespace orrery
