#include <fmt/core.h>

#include "worlds/commands/parsing/syntax.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/events.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

template <class Declared>
void declare(const Call& call, std::vector<Declared>& list, Declared declared) {
  if (list.size() == limits::declarations) {
    raise(call.lua, fmt::format("a plugin may have at most {} of these", limits::declarations));
  }
  list.push_back(std::move(declared));
}

/// The function is the last argument, and its key is on top of that.
void keep_function(const Call& call) {
  lua_State* lua = call.lua;
  const int function = std::max(lua_gettop(lua) - 1, 1);
  if (!lua_isfunction(lua, function)) {
    call.expected(function, "a function as its last argument");
  }
  lua_getfield(lua, LUA_REGISTRYINDEX, handlers_table);
  lua_pushvalue(lua, -2);
  if (lua_rawget(lua, -2) != LUA_TNIL) {
    call.expected(1, "a name that is not yet taken");
  }
  lua_pushvalue(lua, function + 1);
  lua_pushvalue(lua, function);
  lua_rawset(lua, function + 2);
}

template <bool Guards>
int subscribe(const Call& call) {
  const auto hook = static_cast<Hook>(call.choice(1, names_of(Hook{})));
  if (Guards && facts_of(hook).guard.empty()) {
    call.expected(1, "an event that can be vetoed");
  }
  const std::string worlds = lua_gettop(call.lua) > 2 ? call.name(2) : "*";
  call.give_integer(std::ssize(call.manifest->subscriptions));
  keep_function(call);
  declare(call, call.manifest->subscriptions, {hook, Guards, worlds});
  return 0;
}

std::string command_word(const Call& call, int index) {
  std::string word = call.name(index);
  if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    call.expected(index, "a word of lower-case letters, digits, _ and -");
  }
  return word;
}

PluginArgument read_argument(const Call& call, int index) {
  lua_State* lua = call.lua;
  if (!lua_istable(lua, index)) {
    call.expected(index, "an argument such as {\"amount\", \"integer\"}");
  }
  lua_geti(lua, index, 1);
  lua_geti(lua, index, 2);
  PluginArgument argument{command_word(call, index + 1), PluginArgument::Kind::choice};
  argument.optional = lua_toboolean(lua, call.field(index, "optional")) != 0;
  if (!lua_istable(lua, index + 2)) {
    constexpr auto kinds = names_of(PluginArgument::Kind{});
    argument.kind = static_cast<PluginArgument::Kind>(call.choice(index + 2, std::span(kinds).first(kinds.size() - 1)));
    return argument;
  }
  for (lua_Integer place = 1; lua_geti(lua, index + 2, place) != LUA_TNIL || place == 1; ++place, lua_pop(lua, 1)) {
    declare(call, argument.choices, command_word(call, lua_gettop(lua)));
  }
  return argument;
}

void read_command_options(const Call& call, PluginCommand& command) {
  lua_State* lua = call.lua;
  const int top = lua_gettop(lua);
  if (const int level = call.field(2, "level"); call.has(level)) {
    command.level = static_cast<int>(call.integer(level, commands::levels::everyone, commands::levels::owner));
  }
  const int list = call.field(2, "arguments");
  command.typed = call.has(list);
  auto& arguments = command.arguments;
  for (lua_Integer place = 1; command.typed && place <= list_length(lua, list); ++place, lua_settop(lua, list)) {
    lua_geti(lua, list, place);
    PluginArgument argument = read_argument(call, list + 1);
    if (place > 1 &&
        (arguments.back().kind == PluginArgument::Kind::text || arguments.back().optional > argument.optional)) {
      raise(lua, "command expected optional arguments, and one of type text, to come last");
    }
    if (arguments.size() == limits::command_arguments ||
        std::ranges::count(arguments, argument.name, &PluginArgument::name) > 0) {
      raise(lua,
            fmt::format("command expected at most {} arguments, each with its own name", limits::command_arguments));
    }
    arguments.push_back(std::move(argument));
  }
  lua_settop(lua, top);
}

int declare_command(const Call& call) {
  PluginCommand command{command_word(call, 1)};
  if (std::ranges::count(commands::root_node().children, command.name, &commands::Node::name) > 0) {
    call.expected(1, "a name that none of the server's own commands has");
  }
  if (lua_gettop(call.lua) > 2) {
    read_command_options(call, command);
  }
  call.give(handler_key(Invocation::Target::command, command.name));
  keep_function(call);
  declare(call, call.manifest->commands, std::move(command));
  return 0;
}

int declare_handler(const Call& call) {
  call.give(handler_key(Invocation::Target::handler, call.name(1)));
  keep_function(call);
  return 0;
}

int declare_area(const Call& call) {
  const BlockPos one = call.block_place(2);
  const BlockPos other = call.block_place(5);
  declare(call, call.manifest->areas,
          {call.name(1),
           {std::min(one.x, other.x), std::min(one.y, other.y), std::min(one.z, other.z)},
           {std::max(one.x, other.x), std::max(one.y, other.y), std::max(one.z, other.z)}});
  return 0;
}

int declare_worlds(const Call& call) {
  for (int index = 1; index <= std::max(lua_gettop(call.lua), 1); ++index) {
    declare(call, call.manifest->worlds, call.name(index));
  }
  return 0;
}

}  // namespace

std::string handler_key(Invocation::Target target, std::string_view name) {
  return std::string(target == Invocation::Target::command ? "/" : ":").append(name);
}

void add_declarations(Api& api) {
  using enum Access;
  api.insert(
      api.end(),
      {{"orrery", "on", "event: EventName, worlds?: string, handler: fun(world: World, event: Event)", "", declares,
        subscribe<false>,
        "Runs the handler after each such event, on the same tick. `worlds` narrows it to a name, in which `*` stands "
        "for anything."},
       {"orrery", "guard", "event: EventName, worlds?: string, guard: fun(world: World, event: Event): any", "",
        declares, subscribe<true>,
        "Runs the guard before each such event. It may read and send messages, and not write. One that fails vetoes."},
       {"orrery", "command",
        "name: string, options?: CommandOptions, handler: fun(world: World, sender: Player|Console, arguments: table): "
        "any",
        "", declares, declare_command,
        "Adds a command, which runs in the sender's world. Without `options.arguments`, the handler gets a list of "
        "words. It may return a reply, or `false` and a reason."},
       {"orrery", "handler", "name: string, handler: fun(world: World, data: any, ...): any", "", declares,
        declare_handler, "Names a function, for timers, menus, messages, queries and replies."},
       {"orrery", "area", "name: string, x1: integer, y1: integer, z1: integer, x2: integer, y2: integer, z2: integer",
        "", declares, declare_area, "Names a box of blocks, for `area_enter` and `area_leave`."},
       {"orrery", "worlds", "...: string", "", declares, declare_worlds,
        "Has the plugin on only in worlds with these names, in which `*` stands for anything."}});
}

}  // namespace orrery::scripts
