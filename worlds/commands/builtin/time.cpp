#include <limits>

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

constexpr std::int64_t day_ticks = 24'000;

struct Marker {
  std::string_view name;
  std::int64_t tick_of_day;
};

constexpr std::array<Marker, 4> markers{{{"day", 1000}, {"noon", 6000}, {"night", 13'000}, {"midnight", 18'000}}};

/// A group's time of day, read at one instant.
struct Clock {
  std::string group;
  std::int64_t ticks = 0;
  std::int64_t cycle = 0;
};

/// Each group has one clock, which stands for the game's overworld clock.
Text clock_name() {
  return literal("minecraft:overworld");
}

Job<Clock> read_clock(Context& context) {
  const WorldInfo world = co_await context.world_with(context.source.world);
  const std::uint64_t cycle = context.host().cycle();
  co_return Clock{world.group, day_time(context.host().shared(), world.group, cycle), static_cast<std::int64_t>(cycle)};
}

Job<> set_clock(Context& context, Clock clock, std::int64_t ticks, Text message) {
  co_await context.write({writes::SetClock{clock.group, static_cast<std::uint64_t>(clock.cycle), ticks}});
  context.feedback().announce(std::move(message), ticks);
  co_return Done{};
}

Job<> set_or_add(Context& context, const Arguments& arguments) {
  const Clock clock = co_await read_clock(context);
  const std::int64_t base = arguments.has_word("add") ? clock.ticks : 0;
  const std::int64_t ticks = std::max<std::int64_t>(base + arguments.get<std::int32_t>("time"), 0);
  co_return co_await set_clock(context, clock, ticks,
                               translate("commands.time.set.absolute", {clock_name(), number(ticks)}));
}

Job<> set_to_marker(Context& context, const Arguments& arguments) {
  const auto& name = arguments.get<std::string>("timemarker");
  const auto* marker =
      std::find_if(markers.begin(), markers.end(), [&](const Marker& one) { return one.name == name; });
  const Text id = literal(with_namespace(name));
  if (marker == markers.end()) {
    co_return failure("commands.time.no_time_marker_found", {id, clock_name()});
  }
  const Clock clock = co_await read_clock(context);
  const std::int64_t ahead = (marker->tick_of_day - clock.ticks % day_ticks + day_ticks) % day_ticks;
  co_return co_await set_clock(context, clock, clock.ticks + ahead,
                               translate("commands.time.set.time_marker", {clock_name(), id}));
}

Job<> pause_or_resume(Context& context, const Arguments& arguments) {
  const Clock clock = co_await read_clock(context);
  const bool pauses = arguments.has_word("pause");
  co_await context.write({writes::SetClock{.group = clock.group, .cycle = context.host().cycle(), .stopped = pauses}});
  context.feedback().announce(translate(pauses ? "commands.time.pause" : "commands.time.resume", {clock_name()}));
  co_return Done{};
}

Job<> query(Context& context, const Arguments& arguments) {
  const Clock clock = co_await read_clock(context);
  const Text timeline = literal("minecraft:day");
  Text answer = translate("commands.time.query.absolute", {clock_name()});
  std::int64_t value = clock.ticks;
  if (arguments.has_word("gametime")) {
    answer = translate("commands.time.query.gametime");
    value = clock.cycle;
  } else if (arguments.has_word("repetition")) {
    answer = translate("commands.time.query.timeline.repetitions", {timeline});
    value /= day_ticks;
  } else if (arguments.has_word("day") || arguments.has_word("daytime")) {
    answer = arguments.has_word("day") ? translate("commands.time.query.timeline", {timeline})
                                       : translate("commands.time.query");
    value %= day_ticks;
  }
  answer.arguments.push_back(number(value));
  context.feedback().inform(std::move(answer), value);
  co_return Done{};
}

}  // namespace

Node time_command() {
  std::vector<std::string> marker_names;
  marker_names.reserve(markers.size());
  for (const Marker& marker : markers) {
    marker_names.emplace_back(marker.name);
  }
  return word("time")
      .needs(levels::game_master)
      .then(word("add").then(argument("time", time_type(std::numeric_limits<std::int32_t>::min())).runs(set_or_add)))
      .then(word("pause").runs(pause_or_resume))
      .then(word("resume").runs(pause_or_resume))
      .then(word("set")
                .then(argument("time", time_type(0)).runs(set_or_add))
                .then(argument("timemarker", id_type(marker_names)).runs(set_to_marker)))
      .then(word("query")
                .then(word("time").runs(query))
                .then(word("gametime").runs(query))
                .then(word("daytime").runs(query))
                .then(word("day").runs(query).then(word("repetition").runs(query))));
}

}  // namespace orrery::commands
