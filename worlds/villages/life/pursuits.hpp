#pragma once

#include "worlds/mobs/species.hpp"

// The goals of villagers.
namespace orrery {

enum class Activity : std::uint8_t { idle, work, meet, rest };

/// By the time of day. Children neither work nor meet.
Activity activity_of(const Mob& mob);

/// Sends the villagers who can hear a bell there into hiding.
void sound_alarm(Tx& tx, BlockPos bell);

/// The nearest that it can see of the zombies, illagers and their like; none if there is none.
EntityId nearest_menace(const Mob& mob);

namespace goals {

/// Stands and faces the player with whom it trades.
Goal serve_customer();
Goal flee_monsters(double speed);
Goal hide_at_home(double speed);
Goal sleep_in_bed(double speed);
/// Walks to the job site that it has claimed, and takes up its profession.
Goal take_job(double speed);
/// Visits its job site, and restocks there.
Goal work(double speed);
/// Strolls about its job site, its bell or its village, by the time of day.
Goal wander_village(double speed);
/// Harvests ripe crops, and sows bare farmland.
Goal farm(double speed);
Goal fetch_food(double speed);
Goal raise_family(double speed);

}  // namespace goals
}  // namespace orrery
