#pragma once

#include "worlds/model/inputs.hpp"
#include "worlds/store/tx.hpp"

// The receiver's half of a hand-over. Whoever comes waits in an Arrival row until their chunk is loaded.

namespace orrery {

/// Takes a parcel once, however often it comes. One that comes before its predecessor is left to be sent again.
void take_parcel(Tx& tx, const inputs::ParcelArrived& arrived);
void take_login(Tx& tx, const inputs::Login& login);
/// A player whom this world owned when it was last saved.
void take_resident(Tx& tx, const EntityData& player);

/// Lets the traveller in if their chunk is ready. A player without a connection goes on to storage instead.
void try_to_admit(Tx& tx, Uuid traveller);

/// For a traveller who cannot be let in: a player goes to storage, and anything else to the quarantine.
void give_up_on(Tx& tx, Uuid traveller, const std::string& reason);

}  // namespace orrery
