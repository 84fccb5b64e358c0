#pragma once

#include <optional>
#include <string_view>

#include "runtime/base/result.hpp"

namespace orrery {

/// Why this cannot name a world or a group of worlds, if it cannot.
std::optional<Error> check_world_name(std::string_view name);

}  // namespace orrery
