#pragma once

#include <lua.hpp>

#include "worlds/model/plugin_set.hpp"

namespace orrery::scripts {

/// Adds `orrery`, `print`, `require` and the handles' methods. They find their Call in `Machine::host`.
void install_api(lua_State* lua);

/// Runs one of the plugin's files, and pushes what it returns.
void run_file(lua_State* lua, const PluginFile& file);

}  // namespace orrery::scripts
