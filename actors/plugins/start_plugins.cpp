#include "actors/plugins/start_plugins.hpp"

#include <map>

#include "runtime/base/log.hpp"
#include "runtime/tick/hasher.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

std::shared_ptr<const PluginSet> plugins_to_start(const PluginSettings& settings, const PluginSet* saved,
                                                  bool in_cluster) {
  if (in_cluster && saved != nullptr) {
    return nullptr;
  }
  const auto folder = read_plugin_folder(settings);
  if (!folder) {
    log::error("{}", printable(folder.error().message));
  }
  if (!folder || (folder->sources.empty() && saved == nullptr)) {
    return nullptr;
  }
  const auto [plugins, errors, printed] = scripts::reload(saved, *folder);
  for (const std::string& line : printed) {
    log::info("{}", printable(line));
  }
  for (const std::string& error : errors) {
    log::error("{}", printable(error));
  }
  for (const Plugin& plugin : plugins->plugins) {
    log::info("Plugin {} is running", plugin.name);
  }
  return plugins;
}

void warn_of_other_plugins(const PluginSettings& settings, const PluginSet& running) {
  // By name: the cluster's hash, and this node's.
  std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> hashes;
  for (const Plugin& plugin : running.plugins) {
    hashes[plugin.name].first = plugin.hash;
  }
  if (const auto folder = read_plugin_folder(settings)) {
    for (const auto& [name, files] : folder->sources) {
      hashes[name].second = files ? Hasher::of(*files) : 0;
    }
  }
  for (const auto& [name, both] : hashes) {
    if (both.first != both.second) {
      log::warning(
          "Plugin {} differs between this node's folder and the cluster. This node runs the cluster's plugins until a "
          "`plugin reload`",
          printable(name));
    }
  }
}

}  // namespace orrery::actors
