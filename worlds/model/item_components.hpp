#pragma once

#include <optional>

#include "runtime/base/result.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// Why a stack cannot be made with these components, if it cannot. Names have their namespace ("minecraft:damage") and
/// values are as the game saves them; a whole number may be of any integer type.
std::optional<Error> check_components(const nbt::Compound& components);

}  // namespace orrery
