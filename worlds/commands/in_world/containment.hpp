#pragma once

#include <optional>

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

// The world's side of the `fault` and `quarantine` commands.

namespace orrery {

tasks::Tally make_throw(Tx& tx, const tasks::MakeThrow& task);
tasks::Found list_quarantine(const View& view);
/// None while the entity's chunk is on its way.
std::optional<tasks::Tally> restore_from_quarantine(Tx& tx, Uuid entity);

}  // namespace orrery
