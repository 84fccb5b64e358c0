#pragma once

#include <vector>

#include "worlds/mobs/species.hpp"

// What a mob knows of its surroundings.
namespace orrery {

/// The other must exist, for these three.
double distance_to(const Mob& mob, EntityId other);
/// From eye to eye. It casts a ray, so ask on turns, and last.
bool can_see(const Mob& mob, EntityId other);
/// Turns its head, unless that would hardly show.
void look_at(const Mob& mob, EntityId other);
void look_at(const Mob& mob, Vec3 point);

/// The living others of a kind within range, nearest first, without spectators. In a crowd it is a bounded sample.
std::vector<EntityId> nearby(const Mob& mob, EntityKind kind, double range_blocks);

/// The nearest living thing in sight that is within the range for its kind, which is at most `farthest_blocks`; none if
/// there is none. It takes a bounded sample.
EntityId nearest_seen(const Mob& mob, double farthest_blocks, double (*range_for)(EntityKind));

/// Whoever hurt it in the last five seconds, if they are in this world; otherwise none.
EntityId last_attacker(const Mob& mob);

bool is_in_water(const Mob& mob);
/// In water or rain.
bool is_wet(const Mob& mob);
/// By day, under the open sky.
bool is_in_sunlight(const Mob& mob);

}  // namespace orrery
