#pragma once

#include <optional>

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// Whose bed, job site and bell is whose. A bell is shared; the others have one holder.
namespace orrery {

/// One of `&Haunts::bed`, `&Haunts::job_site` and `&Haunts::bell`.
using Haunt = std::optional<BlockPos> Haunts::*;

/// None in a world other than that in which it made its claims.
Haunts haunts_of(const Mob& mob);

/// Once a second: lets go of what is gone or far off, and now and then looks for what it lacks.
void review_claims(const Mob& mob);

/// Gives the claim up, and does not make it again for a minute.
void abandon(const Mob& mob, Haunt haunt);

/// Whether a villager nearby has the same claim, as happens when one of them was not loaded.
bool is_contested(const Mob& mob, Haunt haunt);

/// The nearest that nobody has claimed. Call `begin_site_search` first.
std::optional<BlockPos> free_bed_near(const Mob& mob);

}  // namespace orrery
