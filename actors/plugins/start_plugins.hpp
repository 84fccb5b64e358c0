#pragma once

#include <memory>

#include "actors/plugins/plugin_folder.hpp"

namespace orrery::actors {

/// What a new directory runs in place of `saved`, which may be null; null to keep that. A server by itself reads its
/// folder as `plugin reload` does. A cluster does so only if it has never had plugins, since any node may come to keep
/// its directory. A plugin that does not load is logged.
std::shared_ptr<const PluginSet> plugins_to_start(const PluginSettings& settings, const PluginSet* saved,
                                                  bool in_cluster);

/// For a node of a cluster, which runs the cluster's plugins whatever it has itself.
void warn_of_other_plugins(const PluginSettings& settings, const PluginSet& running);

}  // namespace orrery::actors
