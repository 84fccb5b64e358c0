#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

std::vector<requests::RunTask> in_each_quarantine(const Context& context, const Task& task) {
  std::vector<requests::RunTask> tasks;
  for (const WorldId world : context.host().worlds_with_quarantine()) {
    tasks.push_back(in_world(world, task));
  }
  return tasks;
}

Job<> list(Context& context, const Arguments& /*arguments*/) {
  std::vector<Text> lines;
  for (const Answer& answer : co_await context.ask(in_each_quarantine(context, {tasks::ListQuarantine{}}))) {
    if (answer.error) {
      context.feedback().fail(*answer.error);
      continue;
    }
    for (const Target& entity : std::get<tasks::Found>(answer.result->value).entities) {
      lines.push_back(entity.name);
    }
  }
  context.feedback().inform(
      literal(lines.empty() ? "The quarantine is empty" : "In quarantine: " + std::to_string(lines.size())));
  context.feedback().abridge();
  for (Text& line : lines) {
    context.feedback().inform(std::move(line));
  }
  co_return Done{};
}

Job<> restore(Context& context, const Arguments& arguments) {
  const auto& id = arguments.get<std::string>("id");
  const auto uuid = parse_uuid(id);
  if (!uuid) {
    co_return Failure{literal("The id is the entity's UUID, as quarantine list shows it")};
  }
  Text refusal = literal("No entity with the id " + id + " is in quarantine");
  for (const Answer& answer : co_await context.ask(in_each_quarantine(context, {tasks::Restore{*uuid}}))) {
    if (tally_of(answer) > 0) {
      context.feedback().announce(literal("Restored " + id));
      co_return Done{};
    }
    refusal = answer.error.value_or(refusal);
  }
  co_return Failure{refusal};
}

}  // namespace

Node quarantine_command() {
  return word("quarantine")
      .needs(levels::admin)
      .then(word("list").runs(list))
      .then(word("restore").then(argument("id", rest_of_line_type()).runs(restore)));
}

}  // namespace orrery::commands
