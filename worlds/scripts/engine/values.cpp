#include "worlds/scripts/engine/values.hpp"

#include <charconv>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

constexpr int stack_room = 8;

/// Each type's metatable remembers its handles, by their bytes.
void push_handle(lua_State* lua, const char* type, std::string_view bytes) {
  luaL_getmetatable(lua, type);
  const int metatable = lua_gettop(lua);
  push(lua, std::string("=").append(bytes));
  lua_pushvalue(lua, -1);
  if (lua_rawget(lua, metatable) == LUA_TNIL) {
    bytes.copy(static_cast<char*>(lua_newuserdatauv(lua, bytes.size(), 0)), bytes.size());
    lua_pushvalue(lua, metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, metatable + 1);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, metatable);
  }
  lua_replace(lua, metatable);
  lua_settop(lua, metatable);
}

void write_value(lua_State* lua, int index, PlainData& out, int depth);

void write_table(lua_State* lua, int index, PlainData& out, int depth) {
  if (depth == limits::value_depth) {
    raise(lua, fmt::format("expected plain data, whose tables nest at most {} deep", limits::value_depth));
  }
  luaL_checkstack(lua, stack_room, nullptr);
  push_entries(lua, index);
  const int entries = lua_gettop(lua);
  const lua_Integer count = push_sorted_keys(lua, entries);
  out += '{';
  for (lua_Integer place = 1; place <= count; ++place, lua_pop(lua, 1)) {
    lua_rawgeti(lua, entries + 1, place);
    write_value(lua, entries + 2, out, depth + 1);
    lua_rawget(lua, entries);
    write_value(lua, entries + 2, out, depth + 1);
  }
  out += '}';
  lua_settop(lua, entries - 1);
}

void write_value(lua_State* lua, int index, PlainData& out, int depth) {
  const int type = lua_type(lua, index);
  const bool is_player = luaL_testudata(lua, index, types::player) != nullptr;
  charge(lua, prices::api_call + (type == LUA_TSTRING ? lua_rawlen(lua, index) / 2 : 0));
  if (type == LUA_TBOOLEAN) {
    out += plain::boolean(lua_toboolean(lua, index) != 0);
  } else if (lua_isinteger(lua, index) != 0) {
    out += plain::integer(lua_tointeger(lua, index));
  } else if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, index))) {
    out += plain::number(lua_tonumber(lua, index));
  } else if (type == LUA_TSTRING && utf16_length(view_at(lua, index))) {
    out += plain::text(view_at(lua, index));
  } else if (type == LUA_TTABLE) {
    write_table(lua, index, out, depth);
  } else if (is_player || luaL_testudata(lua, index, types::entity) != nullptr) {
    out += plain::entity(uuid_at(lua, index), is_player);
  } else {
    raise(lua, fmt::format("expected plain data (booleans, finite numbers, UTF-8 strings, entities and tables of "
                           "those), got a {} that is not",
                           lua_typename(lua, type)));
  }
  if (out.size() > limits::value_bytes) {
    raise(lua, fmt::format("expected plain data of at most {} KiB", limits::value_bytes / 1024));
  }
}

void require_sound(lua_State* lua, bool sound) {
  if (!sound) {
    raise(lua, "stored data is damaged");
  }
}

void read_scalar(lua_State* lua, char mark, std::string_view& data) {
  const std::string_view body = take_word(data, mark == 's' ? ':' : ';');
  if (mark == 's') {
    std::size_t size = 0;
    require_sound(lua, std::from_chars(body.begin(), body.end(), size).ec == std::errc{} && size <= data.size());
    push(lua, data.substr(0, size));
    data.remove_prefix(size);
  } else if (mark == 'p' || mark == 'e') {
    const auto uuid = parse_uuid(body);
    require_sound(lua, uuid.has_value());
    push_entity(lua, *uuid, mark == 'p');
  } else if (const PlainData whole = mark + std::string(body) + ';'; const auto value = plain::as_integer(whole)) {
    lua_pushinteger(lua, *value);
  } else {
    const auto number = plain::as_number(whole);
    require_sound(lua, number.has_value());
    lua_pushnumber(lua, *number);
  }
}

void read_value(lua_State* lua, std::string_view& data, int depth) {
  require_sound(lua, !data.empty() && depth <= limits::value_depth + 1);
  luaL_checkstack(lua, stack_room, nullptr);
  charge(lua, prices::api_call / 2);
  const char mark = data.front();
  data.remove_prefix(1);
  if (mark == '{') {
    lua_newtable(lua);
    while (!data.starts_with('}')) {
      read_value(lua, data, depth + 1);
      read_value(lua, data, depth + 1);
      lua_rawset(lua, -3);
    }
    data.remove_prefix(1);
  } else if (mark == 't' || mark == 'n') {
    lua_pushboolean(lua, mark == 't' ? 1 : 0);
  } else if (mark == *plain::nil) {
    lua_pushnil(lua);
  } else if (mark == *plain::console) {
    push_handle(lua, types::console, "");
  } else {
    read_scalar(lua, mark, data);
  }
}

}  // namespace

void push_world(lua_State* lua, std::string_view name) {
  push_handle(lua, types::world, name);
}

void push_entity(lua_State* lua, Uuid uuid, bool is_player) {
  push_handle(lua, is_player ? types::player : types::entity, {reinterpret_cast<const char*>(&uuid), sizeof uuid});
}

std::string_view world_name_at(lua_State* lua, int index) {
  return {static_cast<const char*>(luaL_checkudata(lua, index, types::world)), lua_rawlen(lua, index)};
}

Uuid uuid_at(lua_State* lua, int index) {
  const void* bytes = luaL_testudata(lua, index, types::player);
  Uuid uuid;
  std::memcpy(&uuid, bytes != nullptr ? bytes : luaL_checkudata(lua, index, types::entity), sizeof uuid);
  return uuid;
}

PlainData plain_at(lua_State* lua, int index) {
  PlainData data;
  if (!lua_isnoneornil(lua, index)) {
    write_value(lua, lua_absindex(lua, index), data, 0);
  }
  return data;
}

int push_plain(lua_State* lua, std::string_view data) {
  int count = 0;
  for (; !data.empty(); ++count) {
    read_value(lua, data, 0);
  }
  return count;
}

}  // namespace orrery::scripts
