#pragma once

#include "worlds/store/view.hpp"

namespace orrery {

/// The entity that a player's client knows as `shown_id`. None unless it is within their reach, and some part of it is
/// not behind blocks.
EntityId aimed_entity(const View& view, EntityId player, std::int32_t shown_id);

}  // namespace orrery
