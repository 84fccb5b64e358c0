#pragma once

#include "worlds/store/tx.hpp"
#include "worlds/survival/contact/contact.hpp"

namespace orrery {

/// Works out, as the client does, whether a player swims, glides on or must stoop. Returns whether that has changed.
bool update_posture(Tx& tx, EntityId player, const Contact& contact);

/// The player opens their elytra, if they wear one that still flies and are in the air.
void start_gliding(Tx& tx, EntityId player);

}  // namespace orrery
