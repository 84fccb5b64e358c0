#include "worlds/scripts/reload.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "worlds/model/world_name.hpp"
#include "worlds/scripts/call.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

using PluginsByName = std::map<std::string, Plugin>;

Result<Plugin> load_beside(const PluginSource& source, const PluginsByName& others, std::vector<std::string>& printed) {
  if (const auto error = check_world_name(source.name)) {
    return Error{"a plugin is named as a world is: " + error->message};
  }
  if (!others.contains(source.name) && others.size() == limits::plugins) {
    return Error{fmt::format("a server may have at most {} plugins", limits::plugins)};
  }
  Result<Plugin> plugin = source.files ? load_plugin(source.name, *source.files, &printed) : source.files.error();
  for (const auto& [name, other] : others) {
    for (const PluginCommand& command : other.manifest.commands) {
      if (plugin && name != source.name &&
          std::ranges::count(plugin->manifest.commands, command.name, &PluginCommand::name) > 0) {
        return Error{fmt::format("plugin {} has a command named {} already", name, command.name)};
      }
    }
  }
  return plugin;
}

}  // namespace

Reloaded reload(const PluginSet* running, const PluginFolder& folder, const std::optional<std::string>& only) {
  PluginSet set = running != nullptr ? *running : PluginSet{};
  PluginsByName plugins;
  for (Plugin& plugin : std::exchange(set.plugins, {})) {
    if (only.value_or(plugin.name) != plugin.name ||
        std::ranges::count(folder.sources, plugin.name, &PluginSource::name) > 0) {
      plugins[plugin.name] = plugin;
    }
  }
  std::vector<std::string> errors;
  std::vector<std::string> printed;
  for (const PluginSource& source : folder.sources) {
    if (only.value_or(source.name) != source.name) {
      continue;
    }
    if (Result<Plugin> plugin = load_beside(source, plugins, printed)) {
      plugins[source.name] = std::move(*plugin);
    } else {
      errors.push_back(fmt::format("Plugin {} did not load{}: {}", source.name,
                                   plugins.contains(source.name) ? ", and runs as it was" : "",
                                   plugin.error().message));
    }
  }
  for (auto& [name, plugin] : plugins) {
    set.plugins.push_back(std::move(plugin));
  }
  ++set.edition;
  set.forwards_writes = folder.forwards_writes;
  return {std::make_shared<const PluginSet>(std::move(set)), std::move(errors), std::move(printed)};
}

}  // namespace orrery::scripts
