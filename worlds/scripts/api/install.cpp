#include "worlds/scripts/api/install.hpp"

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/engine/library.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::scripts {
namespace {

constexpr const char* modules_table = "modules";

const Call& call_of(lua_State* lua) {
  return *static_cast<const Call*>(Machine::of(lua).host);
}

/// For a method of a world that is not the handler's own.
int reach_elsewhere(const Call& call, const ApiFunction& function, std::string_view other) {
  const std::string& own = call.tx().info().name;
  if (function.access == Access::reads) {
    raise(call.lua,
          fmt::format("a handler in world {} cannot read world {} with {}; use ask", own, other, function.name));
  }
  if (!call.tx().shared().plugins->forwards_writes || call.only_reads) {
    raise(call.lua,
          fmt::format("a handler in world {} cannot write to world {} with {}; use send", own, other, function.name));
  }
  PlainData arguments;
  for (int index = 2; index <= lua_gettop(call.lua); ++index) {
    arguments += plain::or_nil(plain_at(call.lua, index));
  }
  return call.ask(asks::Call{std::string(other), asks::Call::Kind::write, std::string(function.name), arguments});
}

int run_checked(const Call& call, const ApiFunction& function) {
  lua_State* lua = call.lua;
  charge(lua, prices::api_call);
  if ((function.access == Access::declares) != (call.world == nullptr)) {
    raise(lua, fmt::format("{} works only {}", function.name,
                           call.world == nullptr ? "in a handler" : "while the plugin loads"));
  }
  if (function.access == Access::declares) {
    return function.run(call);
  }
  if (call.only_reads && function.access >= Access::writes) {
    raise(lua, fmt::format("{} writes, which a guard or a query may not; use orrery.on or send", function.name));
  }
  if (function.owner == types::world && function.access != Access::sends &&
      world_name_at(lua, 1) != call.tx().info().name) {
    return reach_elsewhere(call, function, world_name_at(lua, 1));
  }
  const std::size_t most_entities = std::max(call.tx().entity_count(), limits::entities);
  const int results = function.run(call);
  if (call.tx().entity_count() > most_entities) {
    Machine::of(lua).abort(fmt::format("{} added an entity to a world that has {}", function.name, limits::entities));
  }
  call.pay_for_writes();
  return results;
}

int enter_api(lua_State* lua) {
  const auto* function = static_cast<const ApiFunction*>(lua_touserdata(lua, lua_upvalueindex(1)));
  return Machine::of(lua).shield([lua, function] { return run_checked(call_of(lua), *function); });
}

int print_line(lua_State* lua) {
  std::string line;
  for (int index = 1; index <= lua_gettop(lua) && line.size() < limits::text_bytes; ++index) {
    push_as_text(lua, index);
    line.append(index > 1 ? " " : "").append(view_at(lua, -1).substr(0, limits::text_bytes));
    lua_pop(lua, 1);
  }
  const Call& call = call_of(lua);
  charge(lua, line.size());
  if (call.world == nullptr && call.outcome->lines.size() < limits::log_lines) {
    call.outcome->lines.push_back(line);
  }
  return call.world == nullptr ? 0 : Machine::of(lua).shield([&] { return call.ask(asks::Log{line}); });
}

int require_module(lua_State* lua) {
  const Call& call = call_of(lua);
  if (call.world != nullptr) {
    raise(lua, "require works only while the plugin loads");
  }
  std::string path = call.name(1);
  std::ranges::replace(path, '.', '/');
  path = fmt::format("{}/{}.lua", call.plugin->name, path);
  const auto file = std::ranges::find(call.plugin->files, path, &PluginFile::path);
  if (file == call.plugin->files.end()) {
    raise(lua, "require expected a file named " + path);
  }
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_table);
  const int modules = lua_gettop(lua);
  if (lua_getfield(lua, modules, path.c_str()) == LUA_TNIL) {
    run_file(lua, *file);
    if (lua_isnil(lua, -1)) {
      lua_pushboolean(lua, 1);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, path.c_str());
  }
  return 1;
}

/// Pushes the table that holds an owner's functions.
void push_owner(lua_State* lua, std::string_view owner) {
  const int top = lua_gettop(lua);
  if (!owner.starts_with("orrery")) {
    if (luaL_newmetatable(lua, std::string(owner).c_str()) != 0) {
      lua_pushboolean(lua, 0);
      lua_setfield(lua, -2, "__metatable");
    }
    luaL_getsubtable(lua, -1, "__index");
  } else {
    lua_pushglobaltable(lua);
    for (std::string_view rest = owner; !rest.empty();) {
      luaL_getsubtable(lua, -1, std::string(take_word(rest, '.')).c_str());
    }
  }
  lua_replace(lua, top + 1);
  lua_settop(lua, top + 1);
}

}  // namespace

const Api& whole_api() {
  static const Api api = [] {
    Api all;
    for (const auto add : {add_declarations, add_world_functions, add_block_functions, add_entity_functions,
                           add_player_functions, add_store_functions, add_server_functions}) {
      add(all);
    }
    return all;
  }();
  return api;
}

void install_api(lua_State* lua) {
  for (const ApiFunction& function : whole_api()) {
    lua_pushlightuserdata(lua, const_cast<ApiFunction*>(&function));
    lua_pushcclosure(lua, enter_api, 1);
    const int closure = lua_gettop(lua);
    for (const std::string_view owner :
         {function.owner, function.owner == types::entity ? types::player : function.owner}) {
      push_owner(lua, owner);
      push(lua, function.name);
      lua_pushvalue(lua, closure);
      lua_rawset(lua, -3);
    }
    lua_settop(lua, closure - 1);
  }
  lua_register(lua, "print", print_line);
  lua_register(lua, "require", require_module);
}

void run_file(lua_State* lua, const PluginFile& file) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const std::string_view text =
      std::string_view(file.text).substr(file.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  charge(lua, text.size() / 2);
  if (luaL_loadbufferx(lua, text.data(), text.size(), ("@" + file.path).c_str(), "t") != LUA_OK) {
    lua_error(lua);
  }
  lua_call(lua, 0, 1);
}

}  // namespace orrery::scripts
