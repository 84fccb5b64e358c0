#include "worlds/scripts/engine/metatables.hpp"

#include <array>

#include <fmt/core.h>

#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

constexpr std::array copied_methods{
    "__add", "__sub", "__mul",  "__div", "__mod",    "__pow", "__unm", "__idiv", "__band", "__bor",      "__bxor",
    "__shl", "__shr", "__bnot", "__len", "__concat", "__eq",  "__lt",  "__le",   "__call", "__newindex", "__tostring"};
constexpr std::array refused_methods{"__close", "__gc", "__pairs"};
/// Where a copy holds its original.
constexpr lua_Integer original_place = 1;

int push_raw_field(lua_State* lua, int table, const char* name) {
  lua_pushstring(lua, name);
  return lua_rawget(lua, table);
}

/// Its upvalue is the original, whose `__index` is often set only after `setmetatable`.
int inherit(lua_State* lua) {
  charge(lua, prices::inherited_read);
  const int type = push_raw_field(lua, lua_upvalueindex(1), "__index");
  if (type == LUA_TFUNCTION) {
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
  } else if (type != LUA_TNIL) {
    lua_pushvalue(lua, 2);
    lua_gettable(lua, -2);
  }
  return 1;
}

void push_checked_copy(lua_State* lua, int original) {
  charge(lua, copied_methods.size());
  lua_createtable(lua, 1, 2);
  const int copy = lua_gettop(lua);
  for (const char* name : refused_methods) {
    if (push_raw_field(lua, original, name) != LUA_TNIL) {
      raise(lua, fmt::format("a plugin's metatable cannot have {}", name));
    }
    lua_settop(lua, copy);
  }
  for (const char* name : copied_methods) {
    if (const int type = push_raw_field(lua, original, name); type == LUA_TFUNCTION) {
      lua_setfield(lua, copy, name);
    } else if (type != LUA_TNIL) {
      raise(lua, fmt::format("setmetatable expected {} to be a function, got a {}", name, lua_typename(lua, type)));
    }
    lua_settop(lua, copy);
  }
  if (push_raw_field(lua, original, "__metatable") == LUA_TNIL) {
    lua_copy(lua, original, -1);
  }
  lua_setfield(lua, copy, "__metatable");
  lua_pushvalue(lua, original);
  lua_pushcclosure(lua, inherit, 1);
  lua_setfield(lua, copy, "__index");
  lua_pushvalue(lua, original);
  lua_rawseti(lua, copy, original_place);
}

}  // namespace

int set_metatable(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
  push_given_metatable(lua, 1);
  if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL && lua_rawequal(lua, -1, -2) == 0) {
    raise(lua, "cannot change a protected metatable");
  }
  lua_settop(lua, 2);
  if (lua_istable(lua, 2)) {
    push_checked_copy(lua, 2);
  }
  lua_setmetatable(lua, 1);
  lua_settop(lua, 1);
  return 1;
}

void push_given_metatable(lua_State* lua, int index) {
  if (lua_getmetatable(lua, index) == 0) {
    lua_pushnil(lua);
    return;
  }
  lua_rawgeti(lua, -1, original_place);
  lua_remove(lua, -2);
}

}  // namespace orrery::scripts
