#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/social/scores.hpp"

namespace orrery::commands {
namespace {

Job<> trigger(Context& context, const Arguments& arguments) {
  const Holder holder = holder_for((co_await require_players(context, nullptr)).front());
  const Objective objective = co_await require_objective(context, arguments.get<std::string>("objective"));
  if (objective.criterion != Criterion::trigger) {
    co_return failure("commands.trigger.failed.invalid");
  }
  const Score before = context.scoreboard().score_or_zero(objective.name, holder.id);
  if (!before.enabled) {
    co_return failure("commands.trigger.failed.unprimed");
  }
  const auto value = arguments.optional<std::int32_t>("value");
  const bool sets = arguments.has_word("set");
  const std::int64_t base = sets ? 0 : before.value;
  Score after = score_with(context.scoreboard(), objective, holder, base + value.value_or(1));
  after.enabled = false;
  co_await keep(context, after);
  const std::string key = sets ? "commands.trigger.set.success" : "commands.trigger.add.success";
  context.feedback().announce(value ? translate(key, {label_of(objective), number(*value)})
                                    : translate("commands.trigger.simple.success", {label_of(objective)}),
                              after.value);
  co_return Done{};
}

}  // namespace

Node trigger_command() {
  ArgumentType triggers = objective_type();
  triggers.suggest = [](const KnownNames& names) { return names.scoreboard.triggers; };
  triggers.asks_server = true;
  const Node value = argument("value", any_integer_type()).runs(trigger);
  return word("trigger").then(
      argument("objective", triggers).runs(trigger).then(word("add").then(value)).then(word("set").then(value)));
}

}  // namespace orrery::commands
