#include "worlds/commands/plugins/added_commands.hpp"

#include "runtime/base/words.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

namespace plain = scripts::plain;
constexpr std::string_view untyped_words = "words";

ArgumentType choice_type(const std::vector<std::string>& choices) {
  const auto read = [choices](Reader& reader) {
    const std::vector<std::string_view> names(choices.begin(), choices.end());
    return choices.at(read_choice(reader, names, "argument.enum.invalid"));
  };
  return {word_type().spec, read, offering(choices), true};
}

ArgumentType type_of(const PluginArgument& argument) {
  switch (argument.kind) {
    using enum PluginArgument::Kind;
    case integer:
      return any_integer_type();
    case number:
      return double_type();
    case boolean:
      return boolean_type();
    case text:
      return rest_of_line_type();
    case player:
      return player_type();
    case world:
      return world_type();
    case choice:
      return choice_type(argument.choices);
    default:
      return word_type();
  }
}

/// Empty if the line does not have it.
Job<PlainData> value_of(Context& context, const Arguments& arguments, const PluginArgument& argument) {
  if (const auto* selector = arguments.find<Selector>(argument.name)) {
    co_return plain::entity((co_await require_players(context, selector)).front().identity.uuid, true);
  }
  if (const auto* text = arguments.find<std::string>(argument.name)) {
    co_return plain::text(argument.kind == PluginArgument::Kind::world ? (co_await context.world_named(*text)).name
                                                                       : *text);
  }
  if (const auto* whole = arguments.find<std::int32_t>(argument.name)) {
    co_return plain::integer(*whole);
  }
  if (const auto* real = arguments.find<double>(argument.name)) {
    co_return plain::number(*real);
  }
  const auto* flag = arguments.find<bool>(argument.name);
  co_return flag != nullptr ? plain::boolean(*flag) : PlainData();
}

Job<PlainData> argument_table(Context& context, const Arguments& arguments, const PluginCommand& command) {
  PlainData entries;
  for (const PluginArgument& argument : command.arguments) {
    const PlainData value = co_await value_of(context, arguments, argument);
    entries += value.empty() ? "" : plain::text(argument.name) + value;
  }
  const std::string line = command.typed ? "" : arguments.optional<std::string>(untyped_words).value_or("");
  std::int64_t count = 0;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view next = take_word(rest);
    entries += next.empty() ? "" : plain::integer(++count) + plain::text(next);
  }
  co_return plain::table(entries);
}

void show_reply(Feedback& feedback, const TaskResult& result) {
  for (const std::string& line : std::get<tasks::Words>(result.value).words) {
    feedback.inform(literal(line), 0);
  }
  feedback.succeed();
}

Job<> run_added(Context& context, const Arguments& arguments) {
  const std::shared_ptr<const PluginSet> running = context.host().shared().plugins;
  for (const Plugin& plugin : running->plugins) {
    const auto& all = plugin.manifest.commands;
    const auto command = std::ranges::find(all, arguments.last_word(), &PluginCommand::name);
    if (command == all.end()) {
      continue;
    }
    const std::optional<Target> sender = context.source.entity;
    const bool by_player = sender && is_player(*sender);
    PlainData values = by_player ? plain::entity(sender->identity.uuid, true) : plain::console;
    values += co_await argument_table(context, arguments, *command);
    const Task task{tasks::CallPlugin{plugin.name, tasks::CallPlugin::Kind::command, command->name, values}};
    co_return co_await context.submit_one(by_player ? aimed_at(*sender, task) : in_world(context.source.world, task),
                                          show_reply);
  }
  co_return failure("command.unknown.command");
}

/// Adds the arguments from `next` on.
Node with_arguments(Node node, std::span<const PluginArgument> next) {
  if (next.empty() || next.front().optional) {
    node.handler = run_added;
  }
  if (!next.empty()) {
    node.children.push_back(with_arguments(argument(next.front().name, type_of(next.front())), next.subspan(1)));
  }
  return node;
}

}  // namespace

std::vector<PluginCommand> commands_of(const PluginSet* plugins) {
  std::vector<PluginCommand> commands;
  for (const Plugin& plugin : plugins != nullptr ? std::span(plugins->plugins) : std::span<const Plugin>()) {
    commands.insert(commands.end(), plugin.manifest.commands.begin(), plugin.manifest.commands.end());
  }
  return commands;
}

AddedCommands::AddedCommands(std::vector<PluginCommand> commands) : commands_(std::move(commands)) {
  for (const PluginCommand& command : commands_) {
    Node node = with_arguments(word(command.name).needs(command.level), command.arguments);
    root_.children.push_back(command.typed
                                 ? std::move(node)
                                 : std::move(node).then(argument(untyped_words, rest_of_line_type()).runs(run_added)));
  }
}

}  // namespace orrery::commands
