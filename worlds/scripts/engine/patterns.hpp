#pragma once

#include <lua.hpp>

// Lua's pattern functions, with each step of the search charged to the run. Lua's own cannot be stopped.

namespace orrery::scripts {

int string_find(lua_State* lua);
int string_match(lua_State* lua);
int string_gmatch(lua_State* lua);
int string_gsub(lua_State* lua);

}  // namespace orrery::scripts
