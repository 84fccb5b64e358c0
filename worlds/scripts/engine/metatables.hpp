#pragma once

#include <lua.hpp>

// Lua follows chains of `__index`, `__newindex` and `__call`, and runs `__close` and `__gc`, where no step is counted.
// So it never gets a plugin's metatable, only a checked copy that stands in for it.

namespace orrery::scripts {

/// Stands in for Lua's own.
int set_metatable(lua_State* lua);

/// If the table at `index` has such a copy, pushes the plugin's metatable. Otherwise it pushes nil.
void push_given_metatable(lua_State* lua, int index);

}  // namespace orrery::scripts
