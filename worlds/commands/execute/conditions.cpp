#include "worlds/commands/execute/subcommands.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/block_types.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/slots_type.hpp"
#include "worlds/commands/social/scores.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::commands {
namespace {

/// Gives a count for each source.
using Counter = Job<Tallies> (*)(Context&, const Arguments&, const Sources&);

/// How a condition's count is read.
enum class Reading : std::uint8_t {
  /// It holds if the count is above 0, and the count is not shown.
  yes_or_no,
  count,
  /// It holds at 0 too.
  count_from_zero,
};

constexpr std::array<std::string_view, 5> comparisons{"<", "<=", "=", ">=", ">"};

Job<BlockPos> block_in(const Arguments& arguments, std::string_view name, const Source& source) {
  return arguments.get<Coordinates>(name).block_from(source.placement);
}

/// Asks each source's world the question that `about_block` makes of the argument "pos".
Job<Tallies> ask_at_blocks(Context& context, const Arguments& arguments, const Sources& sources,
                           std::function<tasks::Inquire(BlockPos)> about_block) {
  std::vector<requests::RunTask> questions;
  for (const Source& source : sources) {
    const BlockPos at = co_await block_in(arguments, "pos", source);
    questions.push_back(in_world(source.world, {about_block(at)}));
  }
  co_return co_await context.count(std::move(questions));
}

Job<Tallies> count_block(Context& context, const Arguments& arguments, const Sources& sources) {
  return ask_at_blocks(context, arguments, sources, [&arguments](BlockPos at) {
    return tasks::Inquire{inquiries::BlockIs{at, arguments.get<BlockFilter>("block")}};
  });
}

Job<Tallies> count_biome(Context& context, const Arguments& arguments, const Sources& sources) {
  return ask_at_blocks(context, arguments, sources, [&arguments](BlockPos at) {
    return tasks::Inquire{inquiries::BiomeIs{at, arguments.get<std::vector<Biome>>("biome")}};
  });
}

Job<Tallies> count_loaded(Context& context, const Arguments& arguments, const Sources& sources) {
  return ask_at_blocks(context, arguments, sources,
                       [](BlockPos at) { return tasks::Inquire{inquiries::IsLoaded{at.chunk()}}; });
}

inquiries::CountItems items_asked(const Arguments& arguments) {
  return {.slots = arguments.get<inquiries::SlotRange>("slots"), .filter = arguments.get<ItemFilter>("item_predicate")};
}

Job<Tallies> count_stored_items(Context& context, const Arguments& arguments, const Sources& sources) {
  return ask_at_blocks(context, arguments, sources, [&arguments](BlockPos at) {
    inquiries::CountItems asked = items_asked(arguments);
    asked.container = at;
    return tasks::Inquire{std::move(asked)};
  });
}

Job<Tallies> count_carried_items(Context& context, const Arguments& arguments, const Sources& sources) {
  const auto asking = [&arguments](std::vector<Uuid> entities) {
    inquiries::CountItems asked = items_asked(arguments);
    asked.entities = std::move(entities);
    return Task{tasks::Inquire{std::move(asked)}};
  };
  std::vector<requests::RunTask> questions;
  std::vector<std::size_t> askers;
  const auto found = co_await select_for_each(context, sources, arguments.get<Selector>("entities"), Detail::identity);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    for (requests::RunTask& question : aimed_at_groups(found[index], asking)) {
      questions.push_back(std::move(question));
      askers.push_back(index);
    }
  }
  const Tallies answers = co_await context.count(std::move(questions));
  Tallies counts(sources.size());
  for (std::size_t index = 0; index < answers.size(); ++index) {
    counts[askers[index]] += answers[index];
  }
  co_return counts;
}

Job<> check_area(BlockPos min, BlockPos max) {
  const auto span = [](double low, double high) { return high - low + 1; };
  const double volume = span(min.x, max.x) * span(min.y, max.y) * span(min.z, max.z);
  if (volume > limits::compared_blocks) {
    co_return failure("commands.execute.blocks.toobig",
                      {number(limits::compared_blocks), number(static_cast<std::int64_t>(std::min(volume, 1e18)))});
  }
  if (span(min.chunk().x, max.chunk().x) * span(min.chunk().z, max.chunk().z) > limits::compared_chunks) {
    co_return Failure{literal("An area may touch at most " + std::to_string(limits::compared_chunks) + " chunks")};
  }
  co_return Done{};
}

Job<Tallies> count_matching_blocks(Context& context, const Arguments& arguments, const Sources& sources) {
  std::vector<requests::RunTask> questions;
  for (const Source& source : sources) {
    const BlockPos start = co_await block_in(arguments, "start", source);
    const BlockPos end = co_await block_in(arguments, "end", source);
    const BlockPos other = co_await block_in(arguments, "destination", source);
    const BlockPos min{std::min(start.x, end.x), std::min(start.y, end.y), std::min(start.z, end.z)};
    const BlockPos max{std::max(start.x, end.x), std::max(start.y, end.y), std::max(start.z, end.z)};
    co_await check_area(min, max);
    if (!within_world_limits(other.corner() + max.corner() - min.corner())) {
      co_return failure("argument.pos.outofworld");
    }
    questions.push_back(in_world(
        source.world, {tasks::Inquire{inquiries::BlocksMatch{min, max, other, arguments.has_word("masked")}}}));
  }
  co_return co_await context.count(std::move(questions));
}

template <bool stops_at_first>
Job<Tallies> count_entities(Context& context, const Arguments& arguments, const Sources& sources) {
  auto selector = arguments.get<Selector>("entities");
  selector.limit = stops_at_first ? 1 : selector.limit;
  Tallies counts;
  for (const auto& targets : co_await select_for_each(context, sources, selector, Detail::identity)) {
    counts.push_back(std::ssize(targets));
  }
  co_return counts;
}

Job<Tallies> count_dimension(Context& context, const Arguments& arguments, const Sources& sources) {
  const WorldId world = (co_await context.world_named(arguments.get<std::string>("dimension"))).id;
  Tallies counts;
  for (const Source& source : sources) {
    counts.push_back(source.world == world ? 1 : 0);
  }
  co_return counts;
}

/// For each source, the score of the holder that it finds, if there is one.
Job<std::vector<std::optional<std::int32_t>>> scores_for(Context& context, const HolderPattern& pattern,
                                                         std::string objective, const Sources& sources) {
  std::vector<std::string> holders;
  if (const auto* selector = std::get_if<Selector>(&pattern)) {
    for (const auto& found : co_await select_for_each(context, sources, *selector, Detail::identity)) {
      holders.push_back(found.empty() ? "" : holder_of(found.front()));
    }
  } else {
    const Holder holder = co_await require_holder(context, pattern);
    holders.assign(sources.size(), holder.id);
  }
  co_await require_objective(context, objective);
  std::vector<std::optional<std::int32_t>> values;
  for (const std::string& holder : holders) {
    const auto* score = context.scoreboard().find<Score>(objective, holder);
    values.push_back(score != nullptr ? std::optional{score->value} : std::nullopt);
  }
  co_return values;
}

bool compares(std::int32_t left, std::string_view sign, std::int32_t right) {
  return sign.find(left < right ? '<' : left > right ? '>' : '=') != std::string_view::npos;
}

Job<Tallies> count_score(Context& context, const Arguments& arguments, const Sources& sources) {
  // An earlier task may be about to count a death.
  co_await context.settle();
  const auto values = co_await scores_for(context, arguments.get<HolderPattern>("target"),
                                          arguments.get<std::string>("targetObjective"), sources);
  Tallies counts;
  if (const auto* range = arguments.find<Interval>("range")) {
    for (const auto& value : values) {
      counts.push_back(value && range->contains(*value) ? 1 : 0);
    }
    co_return counts;
  }
  const auto others = co_await scores_for(context, arguments.get<HolderPattern>("source"),
                                          arguments.get<std::string>("sourceObjective"), sources);
  const std::string_view sign = comparisons.at(place_of_word(arguments, comparisons).value());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    counts.push_back(values[index] && others[index] && compares(*values[index], sign, *others[index]) ? 1 : 0);
  }
  co_return counts;
}

constexpr bool holds(std::int64_t count, Reading reading) {
  return count >= (reading == Reading::count_from_zero ? 0 : 1);
}

Job<Sources> keep_passing(Context& context, const Arguments& arguments, Sources sources, Counter counter,
                          Reading reading) {
  const Tallies counts = co_await counter(context, arguments, sources);
  Sources passing;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (holds(counts[index], reading) == arguments.has_word("if")) {
      passing.push_back(std::move(sources[index]));
    }
  }
  if (passing.empty()) {
    co_return failure("commands.execute.conditional.fail");
  }
  co_return passing;
}

Job<> report_test(Context& context, const Arguments& arguments, Counter counter, Reading reading) {
  const Sources sources{context.source};
  const std::int64_t count = (co_await counter(context, arguments, sources)).front();
  const bool passed = holds(count, reading) == arguments.has_word("if");
  const bool shows_count = holds(count, reading) && reading != Reading::yes_or_no;
  const std::string key = std::string("commands.execute.conditional.") + (passed ? "pass" : "fail");
  const Text message = shows_count ? translate(key + "_count", {number(count)}) : translate(key);
  if (!passed) {
    co_return Failure{message};
  }
  context.feedback().inform(message, shows_count ? count : 1);
  co_return Done{};
}

/// `last` ends a condition, which may end the line too. `quick_counter` is for when it does not.
template <Counter counter, Reading reading = Reading::yes_or_no, Counter quick_counter = counter>
Node tested(Node last) {
  return std::move(last)
      .runs([](Context& context, const Arguments& arguments) {
        return report_test(context, arguments, counter, reading);
      })
      .redirects("execute", [](Context& context, const Arguments& arguments, Sources sources) {
        return keep_passing(context, arguments, std::move(sources), quick_counter, reading);
      });
}

std::vector<Biome> read_biomes(Reader& reader) {
  const std::size_t start = reader.position();
  const bool tagged = reader.skip('#');
  const std::string_view id = reader.id();
  if (const auto tag = tagged ? data::find_tag("worldgen/biome", id) : std::nullopt) {
    return members_of<Biome>(tag->members);
  }
  if (const auto biome = tagged ? std::nullopt : data::find_biome(id)) {
    return {*biome};
  }
  reader.fail(tagged ? "argument.resource_tag.not_found" : "argument.resource.not_found", start,
              {with_namespace(id), "minecraft:worldgen/biome"});
  return {};
}

Node block_argument(std::string_view name = "pos") {
  return argument(name, block_position_type());
}

Node blocks_condition() {
  const auto mode = [](std::string_view name) {
    return tested<count_matching_blocks, Reading::count_from_zero>(word(name));
  };
  Node destination = block_argument("destination").then(mode("all")).then(mode("masked"));
  return word("blocks").then(block_argument("start").then(block_argument("end").then(std::move(destination))));
}

Node items_condition() {
  const Node filter = argument("item_predicate", item_filter_type());
  Node stored = argument("slots", slots_type()).then(tested<count_stored_items, Reading::count>(filter));
  Node carried = argument("slots", slots_type()).then(tested<count_carried_items, Reading::count>(filter));
  return word("items")
      .then(word("block").then(block_argument().then(std::move(stored))))
      .then(word("entity").then(argument("entities", entities_type()).then(std::move(carried))));
}

Node score_condition() {
  const Node source =
      argument("source", holder_type()).then(tested<count_score>(argument("sourceObjective", objective_type())));
  Node range = tested<count_score>(argument("range", {{"minecraft:int_range"}, read_whole_interval}));
  Node objective = argument("targetObjective", objective_type()).then(word("matches").then(std::move(range)));
  for (const std::string_view sign : comparisons) {
    objective.children.push_back(word(sign).then(source));
  }
  return word("score").then(argument("target", holder_type()).then(std::move(objective)));
}

}  // namespace

Node condition_subcommand(std::string_view name) {
  const ArgumentType biomes{{"minecraft:resource_or_tag", properties::Registry{"minecraft:worldgen/biome"}},
                            read_biomes,
                            entries_of("worldgen/biome")};
  Node entities =
      tested<count_entities<false>, Reading::count, count_entities<true>>(argument("entities", entities_type()));
  return word(name)
      .then(word("biome").then(block_argument().then(tested<count_biome>(argument("biome", biomes)))))
      .then(word("block").then(block_argument().then(tested<count_block>(argument("block", block_filter_type())))))
      .then(blocks_condition())
      .then(word("dimension").then(tested<count_dimension>(argument("dimension", world_type()))))
      .then(word("entity").then(std::move(entities)))
      .then(items_condition())
      .then(word("loaded").then(tested<count_loaded>(block_argument())))
      .then(score_condition());
}

}  // namespace orrery::commands
