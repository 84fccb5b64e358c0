#pragma once

#include "worlds/store/tx.hpp"

// What keeps rides true, once all entities have moved in a tick.
namespace orrery {

/// For an entity with `Riding`. It ends a ride that cannot go on, and resumes one that was saved or sent.
void review_ride(Tx& tx, EntityId rider);
/// The same, for one who has just been loaded or has arrived, so that their vehicle runs no tick as if empty.
void resume_ride(Tx& tx, EntityId rider);

/// For an entity with `Riders`. They follow it.
void follow_vehicle(Tx& tx, EntityId vehicle);

}  // namespace orrery
