#include "worlds/scripts/engine/tables.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/engine/metatables.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

constexpr const char* captured_locals = "captured locals";
constexpr std::string_view advice = "Keep state with world:set, player:set or orrery.shared.set";

int refuse_write(lua_State* lua) {
  const std::string key = lua_type(lua, 2) == LUA_TSTRING ? fmt::format("'{}'", view_at(lua, 2)) : "an entry";
  raise(lua, fmt::format("cannot set {}: globals and tables are frozen once the plugin has loaded. {}", key, advice));
}

int frozen_length(lua_State* lua) {
  push_entries(lua, 1);
  lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, -1)));
  return 1;
}

bool has_method(lua_State* lua, int index, const char* name, lua_CFunction function) {
  const int top = lua_gettop(lua);
  const bool has = luaL_getmetafield(lua, index, name) != LUA_TNIL && lua_tocfunction(lua, -1) == function;
  lua_settop(lua, top);
  return has;
}

bool names_metamethod(lua_State* lua, int key) {
  return lua_type(lua, key) == LUA_TSTRING && view_at(lua, key).starts_with("__");
}

/// Calls `visit` with each key and value at the top of the stack, in Lua's own order.
void for_each_entry(lua_State* lua, int table, auto&& visit) {
  const int key = lua_gettop(lua) + 1;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_settop(lua, key)) {
    visit(key, key + 1);
  }
}

void copy_entry(lua_State* lua, int key, int value, int to) {
  lua_pushvalue(lua, key);
  lua_pushvalue(lua, value);
  lua_rawset(lua, to);
}

/// Moves the entries to a table behind it. Metamethods stay too, since Lua reads those raw.
void freeze_table(lua_State* lua, int table) {
  int count = 0;
  for_each_entry(lua, table, [&](int /*key*/, int /*value*/) { ++count; });
  const int listed = static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(lua, table), count));
  lua_createtable(lua, listed, count - listed);
  const int entries = lua_gettop(lua);
  lua_createtable(lua, 0, 4);
  const int guard = entries + 1;
  lua_pushnil(lua);
  for_each_entry(lua, table, [&](int key, int value) {
    copy_entry(lua, key, value, entries);
    if (!names_metamethod(lua, key)) {
      copy_entry(lua, key, guard + 1, table);
    }
  });
  lua_pushcfunction(lua, frozen_length);
  lua_setfield(lua, guard, "__len");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, guard, "__metatable");
  if (lua_getmetatable(lua, table) != 0) {
    for_each_entry(lua, lua_gettop(lua), [&](int key, int value) {
      if (names_metamethod(lua, key)) {
        copy_entry(lua, key, value, guard);
      }
    });
    lua_setmetatable(lua, entries);
  }
  lua_pushvalue(lua, entries);
  lua_setfield(lua, guard, "__index");
  lua_pushcfunction(lua, refuse_write);
  lua_setfield(lua, guard, "__newindex");
  lua_pushvalue(lua, guard);
  lua_setmetatable(lua, table);
}

struct SortKey {
  int type = LUA_TNIL;
  /// It holds every integer exactly.
  long double number = 0;
  std::string_view text;

  auto operator<=>(const SortKey&) const = default;
};

SortKey sort_key_at(lua_State* lua, int index) {
  switch (const int type = lua_type(lua, index)) {
    case LUA_TNIL:
    case LUA_TBOOLEAN:
      return {type, static_cast<long double>(lua_toboolean(lua, index))};
    case LUA_TNUMBER:
      return {type, lua_isinteger(lua, index) != 0 ? static_cast<long double>(lua_tointeger(lua, index))
                                                   : lua_tonumber(lua, index)};
    case LUA_TSTRING:
      return {type, 0, view_at(lua, index)};
    default:
      raise(lua, "only keys that are strings, numbers or booleans have an order; for an entity, use its id()");
  }
}

int next_of_pairs(lua_State* lua) {
  const int place = lua_upvalueindex(3);
  do {
    charge(lua, 1);
    lua_settop(lua, 0);
    lua_pushinteger(lua, lua_tointeger(lua, place) + 1);
    lua_replace(lua, place);
    if (lua_rawgeti(lua, lua_upvalueindex(2), lua_tointeger(lua, place)) == LUA_TNIL) {
      return 1;
    }
    lua_pushvalue(lua, 1);
  } while (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL);
  return 2;
}

}  // namespace

void freeze(lua_State* lua, int root) {
  root = lua_absindex(lua, root);
  lua_newtable(lua);
  const int found = lua_gettop(lua);
  lua_newtable(lua);
  const int locals = found + 1;
  std::set<const void*> seen;
  lua_Integer found_count = 0;
  lua_Integer local_count = 0;
  const auto find = [&](int index) {
    if ((lua_istable(lua, index) || (lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0)) &&
        seen.insert(lua_topointer(lua, index)).second) {
      lua_pushvalue(lua, index);
      lua_rawseti(lua, found, ++found_count);
    }
  };
  find(root);
  const int object = locals + 1;
  for (lua_Integer next = 1; next <= found_count; ++next, lua_settop(lua, locals)) {
    if (lua_rawgeti(lua, found, next) == LUA_TTABLE) {
      for_each_entry(lua, object, [&](int key, int value) {
        find(key);
        find(value);
      });
      push_given_metatable(lua, object);
      find(-1);
      freeze_table(lua, object);
      continue;
    }
    for (int number = 1; lua_getupvalue(lua, object, number) != nullptr; ++number, lua_settop(lua, object)) {
      find(-1);
      // What is not a number differs even from itself.
      if (seen.insert(lua_upvalueid(lua, object, number)).second && lua_rawequal(lua, -1, -1) != 0) {
        lua_pushinteger(lua, number);
        lua_pushvalue(lua, object);
        for (int field = 0; field < 3; ++field) {
          lua_rawseti(lua, locals, ++local_count);
        }
      }
    }
  }
  lua_setfield(lua, LUA_REGISTRYINDEX, captured_locals);
  lua_pop(lua, 1);
}

void check_captured_locals(lua_State* lua) {
  lua_getfield(lua, LUA_REGISTRYINDEX, captured_locals);
  const int locals = lua_gettop(lua);
  for (lua_Integer next = 1; lua_rawgeti(lua, locals, next) != LUA_TNIL; next += 3, lua_settop(lua, locals)) {
    lua_rawgeti(lua, locals, next + 1);
    const char* name = lua_getupvalue(lua, locals + 1, static_cast<int>(lua_tointeger(lua, -1)));
    lua_rawgeti(lua, locals, next + 2);
    if (lua_rawequal(lua, -1, -2) == 0) {
      Machine::of(lua).abort(
          fmt::format("this handler assigned to '{}', a local from when the plugin loaded. {}", name, advice));
    }
  }
  lua_settop(lua, locals - 1);
}

void push_entries(lua_State* lua, int index) {
  if (has_method(lua, index, "__newindex", refuse_write)) {
    luaL_getmetafield(lua, index, "__index");
  } else {
    lua_pushvalue(lua, index);
  }
}

lua_Integer push_sorted_keys(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  lua_newtable(lua);
  const int unsorted = lua_gettop(lua);
  std::vector<std::pair<SortKey, lua_Integer>> keys;
  std::size_t steps = 0;
  Machine::of(lua).charge_traversal();
  for_each_entry(lua, index, [&](int key, int /*value*/) {
    keys.emplace_back(sort_key_at(lua, key), std::ssize(keys) + 1);
    steps += 1 + keys.back().first.text.size() / prices::bytes_compared;
    lua_pushvalue(lua, key);
    lua_rawseti(lua, unsorted, std::ssize(keys));
  });
  charge(lua, steps * (2 + std::bit_width(keys.size())));
  std::sort(keys.begin(), keys.end());
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  for (lua_Integer place = 0; place < std::ssize(keys); ++place) {
    lua_rawgeti(lua, unsorted, keys[place].second);
    lua_rawseti(lua, -2, place + 1);
  }
  lua_replace(lua, unsorted);
  return std::ssize(keys);
}

lua_Integer list_length(lua_State* lua, int index) {
  luaL_checktype(lua, index, LUA_TTABLE);
  index = lua_absindex(lua, index);
  const int top = lua_gettop(lua);
  if (luaL_getmetafield(lua, index, "__len") != LUA_TNIL && lua_tocfunction(lua, -1) != frozen_length) {
    raise(lua, "expected a plain list, not one with a __len method");
  }
  lua_settop(lua, top);
  return luaL_len(lua, index);
}

int ordered_pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  push_entries(lua, 1);
  push_sorted_keys(lua, -1);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_of_pairs, 3);
  return 1;
}

int ordered_next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const SortKey after = sort_key_at(lua, 2);
  push_entries(lua, 1);
  std::optional<SortKey> least;
  lua_settop(lua, 5);
  Machine::of(lua).charge_traversal();
  for_each_entry(lua, 3, [&](int key, int value) {
    const SortKey candidate = sort_key_at(lua, key);
    charge(lua, 3 + candidate.text.size() / prices::bytes_compared);
    if (candidate > after && (!least || candidate < *least)) {
      least = candidate;
      lua_copy(lua, key, 4);
      lua_copy(lua, value, 5);
    }
  });
  return least ? 2 : 1;
}

/// Lua's own picks its pivots by the clock. This one merges, and is safe with any comparison.
int stable_sort(lua_State* lua) {
  const lua_Integer size = list_length(lua, 1);
  const bool has_order = !lua_isnoneornil(lua, 2);
  luaL_argexpected(lua, !has_order || lua_isfunction(lua, 2), 2, "function");
  charge(lua, size);
  lua_settop(lua, 2);
  lua_createtable(lua, static_cast<int>(size), 0);
  for (lua_Integer place = 1; place <= size; ++place) {
    lua_geti(lua, 1, place);
    lua_rawseti(lua, 3, place);
  }
  const auto comes_before = [&](lua_Integer left, lua_Integer right) {
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, left);
    lua_rawgeti(lua, 3, right);
    charge(lua, 3 + (lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) / prices::bytes_scanned : 0));
    if (!has_order) {
      return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    }
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  };
  std::vector<lua_Integer> order(size);
  std::vector<lua_Integer> merged(size);
  std::iota(order.begin(), order.end(), 1);
  for (lua_Integer width = 1; width < size; width *= 2, order.swap(merged)) {
    for (lua_Integer first = 0; first < size; first += 2 * width) {
      const auto at = [&](lua_Integer offset) { return order.begin() + std::min(first + offset, size); };
      std::merge(at(0), at(width), at(width), at(2 * width), merged.begin() + first, comes_before);
    }
  }
  for (lua_Integer place = 0; place < size; ++place) {
    lua_rawgeti(lua, 3, order[place]);
    lua_seti(lua, 1, place + 1);
  }
  return 0;
}

}  // namespace orrery::scripts
