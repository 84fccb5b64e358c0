#pragma once

#include <string>

#include "worlds/model/entity_data.hpp"

namespace orrery {

/// A player who is in no group yet, and so has no profile.
EntityData new_player(Uuid uuid);

/// Puts the profile in use aside and takes up that of `group`, which starts empty and in `first_mode`.
void switch_profile(EntityData& player, const std::string& group, GameMode first_mode);

}  // namespace orrery
