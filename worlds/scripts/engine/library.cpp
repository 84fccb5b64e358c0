#include "worlds/scripts/engine/library.hpp"

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/engine/metatables.hpp"
#include "worlds/scripts/engine/patterns.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

/// Runs the function of Lua's that this one stands in for, in the same frame, so that its errors name the same line.
int run_original(lua_State* lua) {
  std::size_t bytes = 0;
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    bytes += prices::bytes_scanned + (lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0);
  }
  charge(lua, bytes / prices::bytes_scanned);
  const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
  if (results > limits::values) {
    Machine::of(lua).abort(fmt::format("a function gave more than {} results", limits::values));
  }
  charge(lua, results);
  return results;
}

void charge_range(lua_State* lua, lua_Integer first, lua_Integer last) {
  charge(lua, first < last ? static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first) : 0);
}

int priced_rep(lua_State* lua) {
  charge_range(lua, 0, luaL_checkinteger(lua, 2) / static_cast<lua_Integer>(prices::bytes_scanned));
  return run_original(lua);
}

/// For a function whose arguments `First` and the next are the ends of a part of a list.
template <int First>
int priced_by_part(lua_State* lua) {
  charge_range(lua, luaL_optinteger(lua, First, 1), luaL_optinteger(lua, First + 1, list_length(lua, 1)));
  return run_original(lua);
}

/// For a function that shifts the end of a list if it has this many arguments.
template <int Arguments>
int priced_by_shift(lua_State* lua) {
  const lua_Integer length = list_length(lua, 1);
  charge_range(lua, lua_gettop(lua) >= Arguments ? luaL_optinteger(lua, 2, length) : length, length);
  return run_original(lua);
}

int format_without_addresses(lua_State* lua) {
  const std::string_view form = view_at(lua, 1);
  for (std::size_t at = form.find('%'); at != std::string_view::npos; at = form.find('%', at + 1)) {
    charge(lua, prices::api_call);
    at = std::min(form.find_first_not_of("-+ #.0123456789", at + 1), form.size());
    if (form.substr(at).starts_with('p')) {
      raise(lua, "'%p' is not available, since addresses differ from run to run");
    }
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (lua_type(lua, index) > LUA_TSTRING) {
      push_as_text(lua, index);
      lua_replace(lua, index);
    }
  }
  return run_original(lua);
}

int to_text(lua_State* lua) {
  luaL_checkany(lua, 1);
  charge(lua, prices::api_call);
  push_as_text(lua, 1);
  return 1;
}

int price_error(lua_State* lua) {
  Machine::of(lua).owe_unwinding();
  return 1;
}

int catch_errors(lua_State* lua) {
  luaL_checkany(lua, 1);
  lua_pushcfunction(lua, price_error);
  lua_insert(lua, 1);
  const int status = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 1);
  charge(lua, 1);
  luaL_checkstack(lua, 1, nullptr);
  lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

int draw_random(lua_State* lua) {
  std::optional<Random>& random = Machine::of(lua).random;
  if (!random) {
    raise(lua, "math.random works only in a handler");
  }
  if (lua_gettop(lua) == 0) {
    lua_pushnumber(lua, random->fraction());
    return 1;
  }
  const int last = std::min(lua_gettop(lua), 2);
  const lua_Integer low = last == 2 ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = luaL_checkinteger(lua, last);
  luaL_argcheck(lua, low <= high, last, "interval is empty");
  const lua_Unsigned count = static_cast<lua_Unsigned>(high) - static_cast<lua_Unsigned>(low) + 1;
  const lua_Unsigned drawn = count == 0 ? random->next() : random->next() % count;
  lua_pushinteger(lua, static_cast<lua_Integer>(static_cast<lua_Unsigned>(low) + drawn));
  return 1;
}

struct Offer {
  /// Separated by spaces.
  std::string_view names;
  /// Lua's own is its upvalue. Null keeps that.
  lua_CFunction in_place = nullptr;
};

/// Pushes a table with only these parts of one of Lua's libraries.
void push_library(lua_State* lua, lua_CFunction open, std::initializer_list<Offer> offers) {
  lua_pushcfunction(lua, open);
  lua_call(lua, 0, 1);
  lua_newtable(lua);
  for (auto [names, in_place] : offers) {
    while (!names.empty()) {
      push(lua, take_word(names));
      lua_pushvalue(lua, -1);
      lua_rawget(lua, -4);
      if (in_place != nullptr) {
        lua_pushcclosure(lua, in_place, 1);
      }
      lua_rawset(lua, -3);
    }
  }
  lua_remove(lua, -2);
}

}  // namespace

void push_as_text(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  const int top = lua_gettop(lua);
  const bool has_text = lua_type(lua, index) <= LUA_TSTRING || luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL;
  lua_settop(lua, top);
  if (has_text) {
    luaL_tolstring(lua, index, nullptr);
  } else {
    push(lua, luaL_typename(lua, index));
  }
}

void open_library(lua_State* lua) {
  push_library(lua, luaopen_base,
               {{"_VERSION assert error getmetatable ipairs rawequal select type"},
                {"setmetatable", set_metatable},
                {"tonumber", run_original},
                {"tostring", to_text},
                {"pcall", catch_errors},
                {"pairs", ordered_pairs},
                {"next", ordered_next}});
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
  lua_pushglobaltable(lua);
  lua_setglobal(lua, "_G");

  push_library(lua, luaopen_math,
               {{"abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad "
                 "sin sqrt tan tointeger type ult"},
                {"random", draw_random}});
  lua_setglobal(lua, "math");

  push_library(lua, luaopen_table,
               {{"pack", run_original},
                {"concat", priced_by_part<3>},
                {"move unpack", priced_by_part<2>},
                {"insert", priced_by_shift<3>},
                {"remove", priced_by_shift<2>},
                {"sort", stable_sort}});
  lua_setglobal(lua, "table");

  push_library(lua, luaopen_utf8, {{"charpattern"}, {"char codepoint len offset", run_original}});
  lua_setglobal(lua, "utf8");

  push_library(lua, luaopen_string,
               {{"len sub"},
                {"byte char lower reverse upper", run_original},
                {"rep", priced_rep},
                {"format", format_without_addresses},
                {"find", string_find},
                {"match", string_match},
                {"gmatch", string_gmatch},
                {"gsub", string_gsub}});
  push(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushvalue(lua, -3);
  lua_setfield(lua, -2, "__index");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
  lua_setglobal(lua, "string");
}

}  // namespace orrery::scripts
