#include <algorithm>
#include <cstdlib>

#include "worlds/commands/context.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/block_types.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

Job<WorldId> clone_world(Context& context, const Arguments& arguments, std::string_view name) {
  const auto* given = arguments.find<std::string>(name);
  co_return given != nullptr ? (co_await context.world_named(*given)).id : context.source.world;
}

std::optional<Failure> check_clone(const tasks::Clone& task, bool same_world, bool may_overlap) {
  const auto [wide, high, deep] = task.extent;
  const double volume = (wide + 1.0) * (high + 1.0) * (deep + 1.0);
  if (volume > limits::cloned_blocks) {
    return failure("commands.clone.toobig",
                   {number(limits::cloned_blocks), number(static_cast<std::int64_t>(std::min(volume, 9e18)))});
  }
  if ((wide / 16 + 2) * (deep / 16 + 2) > limits::cloned_chunks) {
    return Failure{
        literal("A clone may touch at most " + std::to_string(limits::cloned_chunks) + " chunks at each end")};
  }
  if (!within_world_limits((*task.to + task.extent).corner())) {
    return failure("argument.pos.outofworld");
  }
  if (task.moves && !same_world) {
    return Failure{literal("Blocks can be copied to another world, but not moved there")};
  }
  const bool overlaps = same_world && std::abs(task.from->x - task.to->x) <= wide &&
                        std::abs(task.from->y - task.to->y) <= high && std::abs(task.from->z - task.to->z) <= deep;
  return overlaps && !may_overlap ? std::optional(failure("commands.clone.overlap")) : std::nullopt;
}

Job<> clone(Context& context, const Arguments& arguments) {
  const Viewpoint& base = context.source.placement;
  const BlockPos begin = co_await arguments.get<Coordinates>("begin").block_from(base);
  const BlockPos end = co_await arguments.get<Coordinates>("end").block_from(base);
  const BlockPos destination = co_await arguments.get<Coordinates>("destination").block_from(base);
  const WorldId source = co_await clone_world(context, arguments, "sourceDimension");
  const WorldId target = co_await clone_world(context, arguments, "targetDimension");
  tasks::Clone task{.from = BlockPos{std::min(begin.x, end.x), std::min(begin.y, end.y), std::min(begin.z, end.z)},
                    .to = destination,
                    .extent = {std::abs(begin.x - end.x), std::abs(begin.y - end.y), std::abs(begin.z - end.z)},
                    .filter = arguments.optional<BlockFilter>("filter").value_or(BlockFilter{}),
                    .skips_air = arguments.has_word("masked"),
                    .moves = arguments.has_word("move"),
                    .strict = arguments.has_word("strict")};
  if (const auto refusal = check_clone(task, source == target, task.moves || arguments.has_word("force"))) {
    co_return *refusal;
  }
  if (source != target) {
    task.to.reset();
    task.clipboard = std::get<tasks::Clipboard>((co_await context.request(in_world(source, {task}))).result->value);
    task.from.reset();
    task.to = destination;
  }
  co_return co_await context.submit({in_world(target, {task})}, [](Feedback& feedback, const Tallies& tallies) {
    sum(tallies) == 0 ? feedback.fail(translate("commands.clone.failed"))
                      : feedback.announce(translate("commands.clone.success", {number(sum(tallies))}), sum(tallies));
  });
}

Node with_masks(Node node) {
  static constexpr std::array<std::string_view, 3> modes{"force", "move", "normal"};
  const auto with_modes = [](Node mask) { return with_endings(std::move(mask).runs(clone), modes, clone); };
  return std::move(node)
      .runs(clone)
      .then(with_modes(word("replace")))
      .then(with_modes(word("masked")))
      .then(word("filtered").then(with_modes(argument("filter", block_filter_type()))));
}

Node clone_destination() {
  return with_masks(argument("destination", block_position_type())).then(with_masks(word("strict")));
}

Node clone_source() {
  return argument("begin", block_position_type())
      .then(argument("end", block_position_type())
                .then(word("to").then(argument("targetDimension", world_type()).then(clone_destination())))
                .then(clone_destination()));
}

}  // namespace

Node clone_command() {
  return word("clone")
      .needs(levels::game_master)
      .then(word("from").then(argument("sourceDimension", world_type()).then(clone_source())))
      .then(clone_source());
}

}  // namespace orrery::commands
