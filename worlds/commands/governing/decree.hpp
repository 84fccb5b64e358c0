#pragma once

#include "worlds/commands/context.hpp"

namespace orrery::commands {

/// Has the source's world carry it out and word the reply.
inline Job<> decree(Context& context, const tasks::Govern& task) {
  return context.submit_one(in_world(context.source.world, {task}), [](Feedback& feedback, const TaskResult& result) {
    const auto& said = std::get<tasks::Said>(result.value);
    said.changed ? feedback.announce(said.message, said.result) : feedback.inform(said.message, said.result);
  });
}

}  // namespace orrery::commands
