#pragma once

#include <vector>

#include "worlds/store/tx.hpp"

// Any entity can ride any other but a player. Every function here takes an entity that is gone.
namespace orrery {

/// None unless it is in its seat.
EntityId vehicle_of(const View& view, EntityId rider);
/// What carries the pile that it is in; itself, if it rides nothing.
EntityId lowest_under(const View& view, EntityId entity);
/// From the front seat back.
std::vector<EntityId> riders_of(const View& view, EntityId vehicle);
/// Its riders, their riders and so on, each after what it rides.
std::vector<EntityId> all_riders_of(const View& view, EntityId vehicle);

/// The player whose client moves it; none while the server does.
EntityId driver_of(const View& view, EntityId vehicle);

/// Whether one more would get on by themselves.
bool has_free_seat(const View& view, EntityId vehicle);

/// Seats the rider, even with no seat free, and ends any ride that they were on. False, and nothing changes, if either
/// is dead or leaving, if the rider sleeps, spectates or carries the vehicle, or if the pile would be too big.
bool mount(Tx& tx, EntityId rider, EntityId vehicle);
/// As `mount`, for one whose `Riding` names the vehicle: they get the seat that they had.
bool remount(Tx& tx, EntityId rider, EntityId vehicle);

/// Ends a ride, and puts the rider down somewhere safe beside the vehicle.
void dismount(Tx& tx, EntityId rider);
void throw_riders_off(Tx& tx, EntityId vehicle);
/// Ends a ride and moves nobody, for a caller that is about to.
void leave_seat(Tx& tx, EntityId rider);

/// Drops from the vehicle's list those who are gone.
void forget_lost_riders(Tx& tx, EntityId vehicle);

/// Whether it is in a state to ride or be ridden.
bool is_fit_for_riding(const View& view, EntityId entity);

}  // namespace orrery
