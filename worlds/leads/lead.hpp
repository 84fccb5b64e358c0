#pragma once

#include <vector>

#include "worlds/entities/things.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

class ThingTable;
struct Offer;

/// Further than this from its holder, a lead snaps.
inline constexpr double lead_snap_blocks = 12;

/// A player's click on a mob puts a lead on it, or takes theirs off. False if it did neither.
bool handle_lead(Tx& tx, EntityId mob, const Offer& offer);

void leash_to(Tx& tx, EntityId mob, EntityId holder);

/// Takes the lead off, if there is one, and drops it unless a player in creative mode is the `untier`.
void unleash(Tx& tx, EntityId mob, EntityId untier = EntityId::none);

/// The mobs whose leads a player or a knot holds.
std::vector<EntityId> led_by(const View& view, EntityId holder);

/// One tick of a mob that has a `Leash`.
void update_leash(Tx& tx, EntityId mob);

void add_knots(ThingTable& table);

}  // namespace orrery
