#pragma once

#include <string>

#include "worlds/model/rows.hpp"
#include "worlds/store/tx.hpp"

// What happens after a unit has been undone: it is counted, and an item that keeps failing is taken away.

namespace orrery {

class Units;

inline WorkItem work_item(EntityId entity) {
  return {WorkItem::Kind::entity, static_cast<std::uint64_t>(entity)};
}

/// Counts a failure, remembered for `ticks` more ticks, and says whether it was the last that is allowed.
bool strike_out(Tx& tx, WorkItem item, unsigned ticks = 1);
void forget_old_strikes(Tx& tx);
/// An entity that has failed is left alone for the rest of the tick.
bool failed_this_tick(const View& view, EntityId entity);

/// Records the failure of an entity's unit. On the last strike the entity is quarantined, or the player disconnected.
void blame_entity(Units& units, EntityId entity);
void kick_for_failing(Tx& tx, Uuid player);
std::string describe(const EntityData& entity);

void throw_if_fault_injected(const View& view, WorkItem item);
/// Called after the undo, which would bring the fault back.
void use_up_injected_fault(Tx& tx, WorkItem item);

}  // namespace orrery
