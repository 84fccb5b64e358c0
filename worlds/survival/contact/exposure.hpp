#pragma once

#include "worlds/store/tx.hpp"
#include "worlds/survival/contact/contact.hpp"

namespace orrery {

/// One tick of all that its surroundings do to any entity: blocks' hooks, currents, lava, fire, drowning, suffocating
/// and freezing. It also counts down the entity's Condition. A hook may remove the entity.
void feel_surroundings(Tx& tx, EntityId entity, const Contact& contact);

/// The same, except that an entity at rest and at peace looks around only now and then.
void feel_surroundings(Tx& tx, EntityId entity, bool at_rest);

/// One tick of lava's harm.
void scald_in_lava(Tx& tx, EntityId entity);

}  // namespace orrery
