#include <algorithm>

#include "worlds/commands/governing/decree.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/coordinates.hpp"

namespace orrery::commands {
namespace {

using Verb = governing::ForceChunks::Verb;

Verb verb_in(const Arguments& arguments, bool has_place) {
  if (arguments.has_word("query")) {
    return has_place ? Verb::query : Verb::list;
  }
  return arguments.has_word("add") ? Verb::add : has_place ? Verb::remove : Verb::remove_all;
}

Job<> force_chunks(Context& context, const Arguments& arguments) {
  const auto* first = arguments.find<Coordinates>(arguments.has_word("query") ? "pos" : "from");
  governing::ForceChunks task{verb_in(arguments, first != nullptr)};
  if (first != nullptr) {
    const ChunkPos from = (co_await first->block_from(context.source.placement)).chunk();
    const ChunkPos to =
        (co_await arguments.optional<Coordinates>("to").value_or(*first).block_from(context.source.placement)).chunk();
    task.min = {std::min(from.x, to.x), std::min(from.z, to.z)};
    task.max = {std::max(from.x, to.x), std::max(from.z, to.z)};
  }
  const std::int64_t count = (std::int64_t{task.max.x} - task.min.x + 1) * (task.max.z - task.min.z + 1);
  if (count > limits::forced_chunks_per_command) {
    co_return failure("commands.forceload.toobig", {number(limits::forced_chunks_per_command), number(count)});
  }
  co_return co_await decree(context, {task});
}

Node area_to_force() {
  return argument("from", column_type()).runs(force_chunks).then(argument("to", column_type()).runs(force_chunks));
}

}  // namespace

Node forceload_command() {
  return word("forceload")
      .needs(levels::game_master)
      .pipelined()
      .then(word("add").then(area_to_force()))
      .then(word("remove").then(word("all").runs(force_chunks)).then(area_to_force()))
      .then(word("query").runs(force_chunks).then(argument("pos", column_type()).runs(force_chunks)));
}

}  // namespace orrery::commands
