#pragma once

#include <vector>

#include "worlds/entities/things.hpp"

// What boats and minecarts share.
namespace orrery {

void add_boats(ThingTable& table);
void add_minecarts(ThingTable& table);

/// A `furnish`, for a vehicle with a chest.
void fit_chest(EntityData& vehicle);

/// Rocks the vehicle. Returns whether the blow was enough to break it.
bool dent(Tx& tx, EntityId vehicle, const Damage& damage);
/// It expires, and leaves its cargo and, unless a creative player struck, its item.
void break_up(Tx& tx, EntityId vehicle, const Damage& damage);
/// A `suffer`: both of the above.
bool batter(Tx& tx, EntityId vehicle, const Damage& damage);

/// An `interact`: the player gets in, or else looks at the cargo.
bool board_or_open(Tx& tx, EntityId vehicle, const Offer& offer);

/// The end of each tick: it recovers from blows, calls hoppers and feels its surroundings.
void finish_vehicle_tick(Tx& tx, EntityId vehicle, bool at_rest);

/// Some of the entities that touch its sides and ride nothing. One at rest looks only now and then.
std::vector<EntityId> alongside(const View& view, EntityId vehicle, bool at_rest);
/// Seats a mob that the vehicle has met, if there is room and it has not just got out.
bool pick_up_mob(Tx& tx, EntityId vehicle, EntityId mob);

}  // namespace orrery
