#pragma once

#include <lua.hpp>

namespace orrery::scripts {

/// Sets the globals of Lua's own library that reach nothing outside the run and give the same answers everywhere.
/// Each pays for its work in steps.
void open_library(lua_State* lua);

/// As `tostring`, which never shows an address. Pushes the text.
void push_as_text(lua_State* lua, int index);

}  // namespace orrery::scripts
