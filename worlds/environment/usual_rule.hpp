#pragma once

#include "worlds/model/game_rule.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {

/// A rule's value in that world while it has no row.
std::int32_t usual_rule_in(const WorldInfo& world, GameRule rule);

}  // namespace orrery
