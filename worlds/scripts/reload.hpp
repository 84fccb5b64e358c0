#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/model/plugin_set.hpp"

namespace orrery::scripts {

struct PluginSource {
  std::string name;
  /// The first is the one that is run.
  Result<std::vector<PluginFile>> files;
};

/// What the host has read.
struct PluginFolder {
  /// In the order of their names.
  std::vector<PluginSource> sources;
  bool forwards_writes = false;
};

struct Reloaded {
  std::shared_ptr<const PluginSet> plugins;
  /// A line for each plugin that did not load.
  std::vector<std::string> errors;
  /// For the log.
  std::vector<std::string> printed;
};

/// A plugin that does not load stays as it is in `running`, which may be null. One that is not in the folder goes.
/// With `only`, all others stay as they are.
Reloaded reload(const PluginSet* running, const PluginFolder& folder, const std::optional<std::string>& only = {});

}  // namespace orrery::scripts
