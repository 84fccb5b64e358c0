#include <fmt/core.h>

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/scripts/reload.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

std::span<const Plugin> running_plugins(const Context& context) {
  const auto& set = context.host().shared().plugins;
  return set ? std::span(set->plugins) : std::span<const Plugin>();
}

bool is_running(const Context& context, const std::string& name) {
  return std::ranges::count(running_plugins(context), name, &Plugin::name) > 0;
}

Job<> list_running(Context& context, const Arguments& /*arguments*/) {
  const auto plugins = running_plugins(context);
  context.feedback().inform(literal(fmt::format("There are {} plugin(s)", plugins.size())), std::ssize(plugins));
  for (const Plugin& plugin : plugins) {
    std::string line = fmt::format("{} ({:016x}), in", plugin.name, plugin.hash);
    for (const std::string& worlds : plugin.manifest.worlds) {
      line += " " + worlds;
    }
    line += plugin.manifest.worlds.empty() ? " every world" : "";
    for (const PluginCommand& command : plugin.manifest.commands) {
      line += ", /" + command.name;
    }
    context.feedback().inform(literal(line), 0);
  }
  co_return Done{};
}

Job<> list_in_world(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  co_return co_await context.submit_one(
      in_world(world.id, {tasks::ListPlugins{}}), [world](Feedback& feedback, const TaskResult& result) {
        const auto& lines = std::get<tasks::Words>(result.value).words;
        feedback.inform(literal(fmt::format("{} plugin(s) are on in {}", lines.size(), world.name)), std::ssize(lines));
        for (const std::string& line : lines) {
          feedback.inform(literal(line), 0);
        }
      });
}

Job<> reload_plugins(Context& context, const Arguments& arguments) {
  const auto only = arguments.optional<std::string>("name");
  const Result<scripts::PluginFolder> folder = context.host().read_plugins();
  if (!folder) {
    co_return Failure{literal(folder.error().message)};
  }
  if (only && !is_running(context, *only) &&
      std::ranges::count(folder->sources, *only, &scripts::PluginSource::name) == 0) {
    co_return Failure{literal("There is no plugin named " + *only)};
  }
  const scripts::Reloaded reloaded = scripts::reload(context.host().shared().plugins.get(), *folder, only);
  for (const std::string& line : reloaded.printed) {
    context.host().log(literal(line));
  }
  co_await context.write({writes::SetPlugins{reloaded.plugins}});
  for (const std::string& error : reloaded.errors) {
    context.feedback().fail(literal(error));
  }
  if (reloaded.errors.empty()) {
    context.feedback().announce(
        literal(fmt::format("Reloaded; {} plugin(s) are running", reloaded.plugins->plugins.size())));
  }
  co_return Done{};
}

template <bool On>
Job<> switch_in_world(Context& context, const Arguments& arguments) {
  const auto& name = arguments.get<std::string>("name");
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  if (!is_running(context, name)) {
    co_return Failure{literal("There is no plugin named " + name)};
  }
  co_return co_await context.submit(
      {in_world(world.id, {tasks::SwitchPlugin{name, On}})},
      announce_if_any_found(literal(fmt::format("Plugin {} is {} in {}", name, On ? "on" : "off", world.name))));
}

Node switch_node(std::string_view name, Handler handler) {
  return word(name).then(argument("name", word_type()).then(argument("world", world_type()).runs(handler)));
}

}  // namespace

Node plugin_command() {
  return word("plugin")
      .needs(levels::owner)
      .then(word("list").runs(list_running).then(argument("world", world_type()).runs(list_in_world)))
      .then(word("reload").runs(reload_plugins).then(argument("name", word_type()).runs(reload_plugins)))
      .then(switch_node("enable", switch_in_world<true>))
      .then(switch_node("disable", switch_in_world<false>));
}

}  // namespace orrery::commands
