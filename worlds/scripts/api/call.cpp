#include "worlds/scripts/call.hpp"

#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/api/install.hpp"
#include "worlds/scripts/engine/library.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/tick/units.hpp"

namespace orrery::scripts {
namespace {

struct Loaded {
  std::uint64_t hash = 0;
  Machine machine;
  PluginManifest manifest;
  Outcome outcome;
};

std::unique_ptr<Loaded> load(const Plugin& plugin) {
  auto loaded = std::make_unique<Loaded>();
  loaded->hash = plugin.hash;
  Call call{.plugin = &plugin, .manifest = &loaded->manifest, .outcome = &loaded->outcome};
  loaded->machine.host = &call;
  const auto run_and_freeze = [&](lua_State* lua) {
    call.lua = lua;
    open_library(lua);
    install_api(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, handlers_table);
    const int handlers = lua_gettop(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, handlers, "globals");
    run_file(lua, plugin.files.at(0));
    freeze(lua, handlers);
  };
  loaded->outcome.error = loaded->machine.run({limits::load_steps, limits::load_bytes}, run_and_freeze).error;
  loaded->machine.host = nullptr;
  loaded->machine.seal();
  return loaded;
}

Loaded& loaded_here(const Plugin& plugin) {
  thread_local std::map<std::string, std::unique_ptr<Loaded>> by_name;
  std::unique_ptr<Loaded>& loaded = by_name[plugin.name];
  if (!loaded || loaded->hash != plugin.hash) {
    loaded = load(plugin);
  }
  return *loaded;
}

void push_target(lua_State* lua, const Invocation& invocation) {
  if (invocation.target == Invocation::Target::world_method) {
    luaL_getmetatable(lua, types::world);
    lua_getfield(lua, -1, "__index");
    push(lua, invocation.name);
  } else {
    lua_getfield(lua, LUA_REGISTRYINDEX, handlers_table);
    invocation.target == Invocation::Target::subscription ? lua_pushinteger(lua, invocation.place)
                                                          : push(lua, handler_key(invocation.target, invocation.name));
  }
  if (lua_gettable(lua, -2) != LUA_TFUNCTION) {
    raise(lua, "the plugin no longer has it");
  }
}

std::optional<Error> check_files(const std::vector<PluginFile>& files) {
  std::size_t bytes = 0;
  for (const PluginFile& file : files) {
    bytes += file.text.size();
    if (!utf16_length(file.text) || !utf16_length(file.path)) {
      return Error{file.path + ": expected Lua source in UTF-8"};
    }
  }
  if (files.empty() || files.size() > limits::files || bytes > limits::source_bytes) {
    return Error{
        fmt::format("expected 1 to {} files, of at most {} KiB together", limits::files, limits::source_bytes / 1024)};
  }
  return std::nullopt;
}

}  // namespace

Result<Plugin> load_plugin(std::string name, std::vector<PluginFile> files, std::vector<std::string>* printed) {
  if (auto error = check_files(files)) {
    return *error;
  }
  Plugin plugin{std::move(name), std::move(files)};
  plugin.hash = Hasher::of(plugin.files);
  const std::unique_ptr<Loaded> loaded = load(plugin);
  for (const std::string& line : loaded->outcome.lines) {
    if (printed != nullptr) {
      printed->push_back(fmt::format("[{}] {}", plugin.name, line));
    }
  }
  if (loaded->outcome.error) {
    return Error{*loaded->outcome.error};
  }
  plugin.manifest = std::move(loaded->manifest);
  return plugin;
}

Outcome invoke(Tx& tx, const Plugin& plugin, const Invocation& invocation, std::uint64_t serial) {
  Loaded& loaded = loaded_here(plugin);
  Outcome outcome{loaded.outcome.error};
  if (outcome.error) {
    return outcome;
  }
  std::size_t entries_paid = tx.scratch().units->log().savepoint();
  Call call{.plugin = &plugin,
            .world = &tx,
            .outcome = &outcome,
            .only_reads = invocation.only_reads,
            .entries_paid = &entries_paid};
  Machine& machine = loaded.machine;
  machine.host = &call;
  // Clones share a seed.
  machine.random = tx.random("plugin", Hasher::of(tx.info().id, plugin.name, serial));
  auto [error, steps] = machine.run({limits::call_steps, limits::call_bytes}, [&](lua_State* lua) {
    call.lua = lua;
    push_target(lua, invocation);
    machine.blame_function();
    push_world(lua, tx.info().name);
    lua_call(lua, 1 + push_plain(lua, invocation.arguments), invocation.results);
    check_captured_locals(lua);
    for (int index = -invocation.results; index < 0; ++index) {
      outcome.results.push_back(plain_at(lua, index));
    }
  });
  machine.host = nullptr;
  outcome.error = std::move(error);
  outcome.steps = steps;
  return outcome;
}

}  // namespace orrery::scripts
