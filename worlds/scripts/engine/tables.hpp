#pragma once

#include <lua.hpp>

// Frozen tables, and the one order in which a table's keys are ever seen.

namespace orrery::scripts {

/// Makes every table that can be reached from the value at `root` refuse writes, and notes the value of every local
/// variable that a function there has captured.
void freeze(lua_State* lua, int root);
/// Ends the run if one of those variables has another value now.
void check_captured_locals(lua_State* lua);

/// Pushes the table that holds the entries of the one at `index`: itself, unless it is frozen.
void push_entries(lua_State* lua, int index);
/// Pushes a list of the keys of the table at `index`, which is not frozen: booleans, then numbers, then strings, each
/// ascending. Returns how many there are. Any other key is an error.
lua_Integer push_sorted_keys(lua_State* lua, int index);
/// As `#`, for the library, which must know what a call will cost: a __len method is an error.
lua_Integer list_length(lua_State* lua, int index);

// These stand in for Lua's own.
int ordered_pairs(lua_State* lua);
int ordered_next(lua_State* lua);
int stable_sort(lua_State* lua);

}  // namespace orrery::scripts
