#include <utility>

#include <fmt/core.h>

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

Text one_decimal(double value) {
  return literal(fmt::format("{:.1f}", value));
}

Job<> query_tempo(Context& context, const Arguments& /*arguments*/) {
  const Tempo tempo = context.host().tempo();
  const TickTimes times = context.host().tick_times(context.source.world);
  const double target_ms = 1000 / tempo.ticks_per_second;
  const bool sprints = tempo.sprint_left > 0;
  const std::string status = sprints                     ? "sprinting"
                             : tempo.frozen              ? "frozen"
                             : times.mean_ms > target_ms ? "lagging"
                                                         : "running";
  Feedback& feedback = context.feedback();
  feedback.inform(translate("commands.tick.status." + status), static_cast<std::int64_t>(tempo.ticks_per_second));
  feedback.inform(translate(sprints ? "commands.tick.query.rate.sprinting" : "commands.tick.query.rate.running",
                            {one_decimal(tempo.ticks_per_second), one_decimal(times.mean_ms), one_decimal(target_ms)}),
                  0);
  feedback.inform(literal(fmt::format("Percentiles: P50: {:.1f}ms P99: {:.1f}ms", times.p50_ms, times.p99_ms)), 0);
  co_return Done{};
}

Job<> set_rate(Context& context, const Arguments& arguments) {
  const float rate = context.host().tempo().ticks_per_second = arguments.get<float>("rate");
  context.feedback().announce(translate("commands.tick.rate.success", {one_decimal(rate)}),
                              static_cast<std::int64_t>(rate));
  co_return Done{};
}

Job<> freeze(Context& context, const Arguments& arguments) {
  Tempo& tempo = context.host().tempo();
  tempo = {tempo.ticks_per_second, arguments.has_word("freeze")};
  context.feedback().announce(translate(tempo.frozen ? "commands.tick.status.frozen" : "commands.tick.status.running"),
                              tempo.frozen ? 1 : 0);
  co_return Done{};
}

Job<> interrupt(Context& context, const Arguments& arguments) {
  Tempo& tempo = context.host().tempo();
  const bool steps = arguments.has_word("step");
  const std::string key = steps ? "commands.tick.step.stop." : "commands.tick.sprint.stop.";
  if (std::exchange(steps ? tempo.steps_left : tempo.sprint_left, 0) == 0) {
    co_return failure(key + "fail");
  }
  context.feedback().announce(translate(key + "success"));
  co_return Done{};
}

Job<> step(Context& context, const Arguments& arguments) {
  Tempo& tempo = context.host().tempo();
  if (!tempo.frozen) {
    co_return failure("commands.tick.step.fail");
  }
  tempo.steps_left = arguments.optional<std::int32_t>("time").value_or(1);
  context.feedback().announce(translate("commands.tick.step.success", {number(tempo.steps_left)}));
  co_return Done{};
}

Job<> sprint(Context& context, const Arguments& arguments) {
  context.host().tempo().sprint_left = arguments.get<std::int32_t>("time");
  context.feedback().announce(translate("commands.tick.status.sprinting"));
  co_return Done{};
}

}  // namespace

Node tick_command() {
  constexpr float highest_rate = 10'000;
  return word("tick")
      .needs(levels::admin)
      .then(word("query").runs(query_tempo))
      .then(word("rate").then(argument("rate", float_type(1, highest_rate)).runs(set_rate)))
      .then(word("freeze").runs(freeze))
      .then(word("unfreeze").runs(freeze))
      .then(word("step").runs(step).then(word("stop").runs(interrupt)).then(argument("time", time_type(1)).runs(step)))
      .then(word("sprint").then(word("stop").runs(interrupt)).then(argument("time", time_type(1)).runs(sprint)));
}

}  // namespace orrery::commands
