#pragma once

#include "worlds/mobs/species.hpp"

// The goals that many kinds share. A speed is a multiple of the mob's own. Floating is no goal but a trait, since it
// goes on beside any of them.
namespace orrery::goals {

/// Runs about for as long as it remembers a blow, or burns.
Goal panic(double speed);
/// Walks, swims or flies to a place nearby, after standing for `mean_idle_ticks`.
Goal stroll(double speed = 1, std::int32_t mean_idle_ticks = 120);
Goal look_at_player(double range_blocks);
/// Runs from the nearest of a kind that it can see.
Goal flee(EntityKind from, double range_blocks, double speed);
/// A swimmer on land leaps about, and suffocates after `breath_ticks` unless that is 0.
Goal flop(std::int32_t breath_ticks = 0);

/// Chases its target, and strikes once a second.
Goal melee(double speed = 1);
/// Pounces on a target two to four blocks off.
Goal leap();

/// The `wants` of any goal that needs a target and no more.
bool has_target(const Mob& mob, const Goal& goal, Mind& mind);
/// Sets `mind.place` to somewhere further from the threat. False if it finds nowhere.
bool pick_refuge(const Mob& mob, EntityId threat, Mind& mind);
/// The `run` of any goal that walks to `mind.place` and no more.
bool go_to_place(const Mob& mob, const Goal& goal, Mind& mind);

}  // namespace orrery::goals
