#pragma once

#include "worlds/model/text.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// What messages call an entity.
Text display_name(const View& view, EntityId entity);

}  // namespace orrery
