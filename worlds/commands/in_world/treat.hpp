#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

// What the commands of survival do to one entity.
namespace orrery {

/// False if nothing changed.
bool change_effects(Tx& tx, EntityId entity, const tasks::ChangeEffects& task);

/// Enchants what the entity holds, or says why not.
std::optional<Text> enchant_held(Tx& tx, EntityId entity, const tasks::Enchant& task);

TaskResult inflict(Tx& tx, const tasks::Inflict& task);
TaskResult change_experience(Tx& tx, EntityId player, const tasks::ChangeExperience& task);

}  // namespace orrery
