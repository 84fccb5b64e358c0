#pragma once

#include "worlds/model/inputs.hpp"
#include "worlds/store/tx.hpp"

// The sender's half of a hand-over. A parcel stays in the saved outbox until it is acknowledged or refused.

namespace orrery {

/// Takes an entity with `Leaving` out of the world and posts it, and after it those of its riders that have no
/// destination of their own.
void depart(Tx& tx, EntityId entity);

/// For a world that is being deleted: sends a waiting traveller back where it came from, or else to `refuge`.
void turn_away(Tx& tx, Uuid traveller, WorldId refuge);
/// Sends one who waits here to another world's spawn.
void send_on(Tx& tx, Uuid traveller, WorldId world);

/// Posts the whole outbox again, on waking.
void resend_departures(Tx& tx);

void forget_departures(Tx& tx, const inputs::ParcelsAcknowledged& acknowledged);
/// The traveller comes back to where it left from.
void take_back(Tx& tx, const inputs::ParcelRefused& refused);

/// Hands a player back to storage, as they are.
void release_player(Tx& tx, EntityId player);

}  // namespace orrery
