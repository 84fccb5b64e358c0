#pragma once

#include <string_view>

#include <lua.hpp>

#include "runtime/base/uuid.hpp"
#include "worlds/model/plugin_set.hpp"

// Between Lua's stack and plain data.

namespace orrery::scripts {

/// The names of the handles' metatables, and of their types in the reference.
namespace types {
inline constexpr const char* world = "World";
inline constexpr const char* entity = "Entity";
inline constexpr const char* player = "Player";
inline constexpr const char* console = "Console";
}  // namespace types

// A handle is only a name or a UUID. Within a run, the same thing has the same handle.
void push_world(lua_State* lua, std::string_view name);
void push_entity(lua_State* lua, Uuid uuid, bool is_player);
std::string_view world_name_at(lua_State* lua, int index);
/// Of an entity or a player.
Uuid uuid_at(lua_State* lua, int index);

/// Empty for nil. Raises an error for what is not plain, or is too large.
PlainData plain_at(lua_State* lua, int index);
/// Pushes each of the values, and returns how many there were.
int push_plain(lua_State* lua, std::string_view data);

}  // namespace orrery::scripts
