#include <algorithm>
#include <limits>

#include "worlds/commands/context.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/block_types.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/data/block_names.hpp"

namespace orrery::commands {
namespace {

tasks::Fill make_fill(const Arguments& arguments, BlockPos from, BlockPos to) {
  using Inside = tasks::Fill::Inside;
  tasks::Fill task{
      .min = {std::min(from.x, to.x), std::min(from.y, to.y), std::min(from.z, to.z)},
      .max = {std::max(from.x, to.x), std::max(from.y, to.y), std::max(from.z, to.z)},
      .block = arguments.get<tasks::BlockInput>("block"),
      .inside = arguments.has_word("hollow")    ? Inside::emptied
                : arguments.has_word("outline") ? Inside::kept
                                                : Inside::filled,
      .filter = arguments.optional<BlockFilter>("filter").value_or(BlockFilter{}),
      .destroy = arguments.has_word("destroy"),
      .strict = arguments.has_word("strict"),
  };
  if (arguments.has_word("keep")) {
    task.filter.any_of = {blocks::air, blocks::void_air, blocks::cave_air};
    std::sort(task.filter.any_of->begin(), task.filter.any_of->end());
  }
  return task;
}

std::optional<Failure> check_size(const tasks::Fill& task) {
  const auto span = [](std::int64_t min, std::int64_t max) { return max - min + 1; };
  const std::int64_t area = span(task.min.x, task.max.x) * span(task.min.z, task.max.z);
  std::int64_t volume = 0;
  if (__builtin_mul_overflow(area, span(task.min.y, task.max.y), &volume)) {
    volume = std::numeric_limits<std::int64_t>::max();
  }
  if (const std::int64_t most = task.block.contents ? limits::filled_blocks_with_data
                                : task.destroy      ? limits::destroyed_blocks
                                                    : limits::fill_blocks;
      volume > most) {
    return failure("commands.fill.toobig", {number(most), number(volume)});
  }
  const ChunkPos first = task.min.chunk();
  const ChunkPos last = task.max.chunk();
  if (span(first.x, last.x) * span(first.z, last.z) > limits::fill_chunks) {
    return Failure{literal("A fill may touch at most " + std::to_string(limits::fill_chunks) + " chunks")};
  }
  return std::nullopt;
}

Job<> set_block(Context& context, const Arguments& arguments) {
  const BlockPos at = co_await arguments.get<Coordinates>("pos").block_from(context.source.placement);
  const auto report = [at](Feedback& feedback, const Tallies& tallies) {
    if (sum(tallies) == 0) {
      feedback.fail(translate("commands.setblock.failed"));
    } else {
      feedback.announce(translate("commands.setblock.success", {number(at.x), number(at.y), number(at.z)}));
    }
  };
  co_return co_await context.submit({in_world(context.source.world, {make_fill(arguments, at, at)})}, report);
}

Job<> fill(Context& context, const Arguments& arguments) {
  const BlockPos from = co_await arguments.get<Coordinates>("from").block_from(context.source.placement);
  const BlockPos to = co_await arguments.get<Coordinates>("to").block_from(context.source.placement);
  const tasks::Fill task = make_fill(arguments, from, to);
  if (const auto refusal = check_size(task)) {
    co_return *refusal;
  }
  const auto report = [](Feedback& feedback, const Tallies& tallies) {
    if (sum(tallies) == 0) {
      feedback.fail(translate("commands.fill.failed"));
    } else {
      feedback.announce(translate("commands.fill.success", {number(sum(tallies))}), sum(tallies));
    }
  };
  co_return co_await context.submit({in_world(context.source.world, {task})}, report);
}

/// The line may end at `node`, or with one of the modes.
Node with_modes(Node node, Handler handler, std::initializer_list<std::string_view> modes) {
  return with_endings(std::move(node), modes, handler).runs(handler);
}

}  // namespace

Node setblock_command() {
  Node block = with_modes(argument("block", block_state_type()), set_block, {"destroy", "keep", "replace", "strict"});
  return word("setblock")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("pos", block_position_type()).then(std::move(block)));
}

Node fill_command() {
  Node filter = with_modes(argument("filter", block_filter_type()), fill, {"destroy", "hollow", "outline", "strict"});
  Node block =
      with_modes(argument("block", block_state_type()), fill, {"destroy", "hollow", "keep", "outline", "strict"})
          .then(word("replace").runs(fill).then(std::move(filter)));
  return word("fill")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("from", block_position_type()).then(argument("to", block_position_type()).then(std::move(block))));
}

}  // namespace orrery::commands
