#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "runtime/base/uuid.hpp"
#include "worlds/model/entity.hpp"

namespace orrery {

/// What a command asks of one world, and that world's answer: plain data, defined in worlds/commands/tasks.hpp.
struct Task;
struct TaskResult;

struct Order {
  RequestId request{};
  /// If set, the order follows this player from world to world, and runs where the player is.
  std::optional<Uuid> player;
  /// Null asks for a flush, which so takes its turn after the tasks before it.
  std::shared_ptr<const Task> task;

  ORRERY_FIELDS(request, player, task)
};

/// Who runs a command, and from where.
struct CommandSource {
  /// None for the console.
  std::optional<Uuid> player;
  WorldId world{};
  Placement placement;
};

}  // namespace orrery
