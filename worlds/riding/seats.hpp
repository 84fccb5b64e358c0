#pragma once

#include "worlds/store/tx.hpp"

// Where riders sit, and where they get off. Clients seat them by the same figures.
namespace orrery {

std::size_t seat_count_of(EntityKind vehicle);

/// Moves the vehicle's riders, and theirs, to their seats.
void carry_riders(Tx& tx, EntityId vehicle);

/// Safe ground beside the rider's vehicle, or else its top. With the vehicle gone, where the seat was.
Vec3 alighting_place(const View& view, EntityId rider);

}  // namespace orrery
