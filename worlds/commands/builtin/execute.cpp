#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/block_types.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::commands {
namespace {

/// Never empty: a subcommand that leaves no branch fails, and says why.
using Sources = std::vector<Source>;

Job<double> coordinate_scale(Context& context, WorldId id) {
  const WorldInfo world = co_await context.world_with(id);
  const data::DimensionType* type = data::find_dimension_type(world.dimension_type);
  co_return type != nullptr ? type->coordinate_scale : 1;
}

Job<Sources> move_in(Context& context, const Arguments& arguments, Sources sources) {
  const WorldId world = (co_await context.world_named(arguments.get<std::string>("dimension"))).id;
  const double scale = co_await coordinate_scale(context, world);
  for (Source& source : sources) {
    const double factor = co_await coordinate_scale(context, source.world) / scale;
    source.placement.position.x *= factor;
    source.placement.position.z *= factor;
    source.world = world;
  }
  co_return sources;
}

Job<Sources> move_to(Context& /*context*/, const Arguments& arguments, Sources sources) {
  for (Source& source : sources) {
    source.placement.position = arguments.get<Coordinates>("pos").from(source.placement);
    if (!within_world_limits(source.placement.position)) {
      co_return failure("argument.pos.outofworld");
    }
  }
  co_return sources;
}

Job<Sources> branch(Context& context, const Arguments& arguments, Sources sources, Detail detail,
                    void (*adopt)(Source&, const Target&)) {
  const auto found = co_await select_for_each(context, sources, arguments.get<Selector>("targets"), detail);
  Sources branches;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (branches.size() + found[index].size() > limits::selected_entities) {
      co_return failure("command.forkLimit", {number(limits::selected_entities)});
    }
    for (const Target& target : found[index]) {
      adopt(branches.emplace_back(sources[index]), target);
    }
  }
  if (branches.empty()) {
    co_return failure("argument.entity.notfound.entity");
  }
  co_return branches;
}

Job<Sources> run_as(Context& context, const Arguments& arguments, Sources sources) {
  return branch(context, arguments, std::move(sources), Detail::identity,
                [](Source& source, const Target& target) { source.entity = target; });
}

Job<Sources> run_at(Context& context, const Arguments& arguments, Sources sources) {
  return branch(context, arguments, std::move(sources), Detail::placement, [](Source& source, const Target& target) {
    source.world = target.world;
    source.placement = target.placement;
  });
}

Job<Sources> position_as(Context& context, const Arguments& arguments, Sources sources) {
  return branch(context, arguments, std::move(sources), Detail::placement,
                [](Source& source, const Target& target) { source.placement.position = target.placement.position; });
}

Job<Tallies> count_blocks(Context& context, const Arguments& arguments, const Sources& sources) {
  std::vector<requests::RunTask> tests;
  for (const Source& source : sources) {
    const BlockPos at = co_await arguments.get<Coordinates>("pos").block_from(source.placement);
    tests.push_back(in_world(source.world, {tasks::TestBlock{at, arguments.get<BlockFilter>("block")}}));
  }
  Tallies counts;
  for (const Answer& answer : co_await context.ask(std::move(tests))) {
    if (answer.error) {
      co_return Failure{*answer.error};
    }
    counts.push_back(tally_of(answer));
  }
  co_return counts;
}

Job<Tallies> count_entities(Context& context, Selector selector, const Sources& sources) {
  Tallies counts;
  for (const auto& targets : co_await select_for_each(context, sources, selector, Detail::identity)) {
    counts.push_back(std::ssize(targets));
  }
  co_return counts;
}

Job<Sources> keep_passing(Context& context, const Arguments& arguments, Sources sources) {
  Tallies counts;
  if (auto selector = arguments.optional<Selector>("entities")) {
    selector->limit = 1;
    counts = co_await count_entities(context, *selector, sources);
  } else {
    counts = co_await count_blocks(context, arguments, sources);
  }
  Sources passing;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if ((counts[index] > 0) == arguments.has_word("if")) {
      passing.push_back(std::move(sources[index]));
    }
  }
  if (passing.empty()) {
    co_return failure("commands.execute.conditional.fail");
  }
  co_return passing;
}

Job<> test_block(Context& context, const Arguments& arguments) {
  co_await keep_passing(context, arguments, {context.source});
  context.feedback().inform(translate("commands.execute.conditional.pass"));
  co_return Done{};
}

Job<> test_entities(Context& context, const Arguments& arguments) {
  const std::int64_t count = std::ssize(co_await select(context, arguments.get<Selector>("entities")));
  const bool passed = (count > 0) == arguments.has_word("if");
  const std::string key = std::string("commands.execute.conditional.") + (passed ? "pass" : "fail");
  const Text message = count > 0 ? translate(key + "_count", {number(count)}) : translate(key);
  if (!passed) {
    co_return Failure{message};
  }
  context.feedback().inform(message);
  co_return Done{};
}

Node condition(std::string_view name) {
  Node block = argument("block", block_filter_type()).runs(test_block).redirects("execute", keep_passing);
  Node entities = argument("entities", entities_type()).runs(test_entities).redirects("execute", keep_passing);
  return word(name)
      .then(word("block").then(argument("pos", block_position_type()).then(std::move(block))))
      .then(word("entity").then(std::move(entities)));
}

Node over_targets(std::string_view name, Modifier modifier) {
  return word(name).then(argument("targets", entities_type()).redirects("execute", modifier));
}

}  // namespace

Node execute_command() {
  return word("execute")
      .needs(levels::game_master)
      .pipelined()
      .then(over_targets("as", run_as))
      .then(over_targets("at", run_at))
      .then(condition("if"))
      .then(word("in").then(argument("dimension", world_type()).redirects("execute", move_in)))
      .then(word("positioned")
                .then(over_targets("as", position_as))
                .then(argument("pos", position_type()).redirects("execute", move_to)))
      .then(word("run").redirects(""))
      .then(condition("unless"));
}

}  // namespace orrery::commands
