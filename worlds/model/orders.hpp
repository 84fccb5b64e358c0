#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "runtime/base/node_id.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/text.hpp"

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

/// A block or an entity that runs commands of its own, as a game master.
struct Automaton {
  /// One of these two is set.
  std::optional<BlockPos> block;
  std::optional<Identity> entity;
  Text name;
  ORRERY_FIELDS(block, entity, name)
};

/// Who hears of a command's successes, as its world's game rules say.
struct Echo {
  bool to_sender = true;
  bool to_operators = true;
  bool to_log = true;
  ORRERY_FIELDS(to_sender, to_operators, to_log)
};

/// Who runs a command, and from where.
struct CommandSource {
  /// None for the console or an automaton.
  std::optional<Uuid> player;
  WorldId world{};
  Placement placement;
  std::optional<Automaton> automaton;
  Echo echo;
  /// Whose console it is, or where the player is connected.
  NodeId node{};
  ORRERY_FIELDS(player, world, placement, automaton, echo, node)
};

}  // namespace orrery
