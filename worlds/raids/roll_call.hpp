#pragma once

#include "worlds/model/raids.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The raider must have health.
RaidMember member_record(const View& view, EntityId raider);

/// It leaves its raid, and may despawn like any monster. It may be gone.
void discharge_raider(Tx& tx, EntityId raider);

/// Notes where each raider is and how it fares, and strikes off those that have died, strayed or vanished in any way.
/// One that may be in a chunk that is not loaded still counts, and while a player is near, that chunk is fetched.
void call_roll(Tx& tx, Raid& raid);

}  // namespace orrery
