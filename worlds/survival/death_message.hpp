#pragma once

#include "worlds/model/text.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {

/// The attacker, or else whoever hurt the entity in the last few seconds. None if they are gone.
EntityId killer_of(const View& view, EntityId entity, const Damage& damage);

/// The game's words for dying of `damage`. Ask before the entity's condition is cleared.
Text death_message(const View& view, EntityId entity, const Damage& damage);

}  // namespace orrery
