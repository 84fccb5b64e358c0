#pragma once

#include <optional>
#include <string>
#include <vector>

#include "worlds/scripts/reload.hpp"

namespace orrery::actors {

struct PluginSettings {
  /// Empty for none.
  std::string folder;
  /// A folder that the settings name must be there; the default need not.
  bool folder_is_default = false;
  bool forwards_writes = false;
};

/// Each `NAME.lua` and `NAME/init.lua`, with the Lua files beside that. Names are taken in lower case.
Result<scripts::PluginFolder> read_plugin_folder(const PluginSettings& settings);
/// Each `*.test.lua` in or under the folder.
Result<std::vector<PluginFile>> read_plugin_tests(const std::string& folder);

}  // namespace orrery::actors
