#include "worlds/scripts/rehearsal/plugin_tests.hpp"

#include <algorithm>

#include "worlds/data/blocks.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/scripts/api/install.hpp"
#include "worlds/scripts/engine/library.hpp"
#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/rehearsal/rehearsal.hpp"
#include "worlds/store/view.hpp"

namespace orrery::scripts {
namespace {

constexpr int longest_dig_ticks = 1200;
constexpr int most_ticks_at_once = 1'000'000;

struct TestRun {
  const PluginFolder& plugins;
  std::vector<TestResult> results;
  std::optional<Rehearsal> server;
};

TestRun& session_of(lua_State* lua) {
  return *static_cast<TestRun*>(Machine::of(lua).host);
}

std::string string_at(lua_State* lua, int index) {
  return std::string(view_at(lua, index));
}

BlockPos place_at(lua_State* lua, int index) {
  const auto whole = [lua](int at) {
    return static_cast<int>(
        std::clamp<lua_Integer>(luaL_checkinteger(lua, at), -world_height_limit_blocks, world_height_limit_blocks));
  };
  return {whole(index), whole(index + 1), whole(index + 2)};
}

void run_line(lua_State* lua, Rehearsal& server) {
  const commands::Reply reply = server.run(string_at(lua, 1), luaL_optstring(lua, 2, ""));
  std::string lines;
  for (const Text& line : reply.lines) {
    lines += (lines.empty() ? "" : "\n") + plain_text(line);
  }
  lua_pushboolean(lua, reply.succeeded ? 1 : 0);
  push(lua, lines);
}

void dig_block(lua_State* lua, Rehearsal& server) {
  const std::string player = string_at(lua, 1);
  const auto is_digging = [&] {
    return server.world_of(player).view().find<Digging>(server.entity_of(player)) != nullptr;
  };
  server.act(player, actions::Dig{actions::Dig::Stage::start, place_at(lua, 2)});
  if (is_digging()) {
    server.act(player, actions::Dig{actions::Dig::Stage::finish, place_at(lua, 2)});
  }
  for (int ticks = 0; ticks < longest_dig_ticks && is_digging(); ++ticks) {
    server.tick();
  }
}

void right_click(lua_State* lua, Rehearsal& server) {
  server.act(string_at(lua, 1), lua_isnoneornil(lua, 2)
                                    ? Action(actions::UseItem{})
                                    : actions::UseOnBlock{Hand::main, place_at(lua, 2), Face::up, {0.5, 1, 0.5}});
}

void click_slot(lua_State* lua, Rehearsal& server) {
  const std::string player = string_at(lua, 1);
  const std::int32_t window = server.world_of(player).view().get<Window>(server.entity_of(player)).id;
  server.act(player, actions::Click{.window = window, .slot = static_cast<std::int32_t>(luaL_checkinteger(lua, 2))});
}

void has_heard(lua_State* lua, Rehearsal& server) {
  const auto has_words = [words = view_at(lua, 2)](const std::string& line) {
    return line.find(words) != std::string::npos;
  };
  lua_pushboolean(lua, std::ranges::any_of(server.heard_by(string_at(lua, 1)), has_words) ? 1 : 0);
}

void name_block(lua_State* lua, Rehearsal& server) {
  const auto state = server.world(string_at(lua, 1)).view().block(place_at(lua, 2));
  state ? push(lua, data::name_of(data::block_of(*state))) : raise(lua, "that block is not loaded");
}

struct Move {
  const char* name;
  void (*make)(lua_State*, Rehearsal&);
};

constexpr auto moves = std::to_array<Move>({
    {"join", [](lua_State* lua, Rehearsal& server) { server.join(string_at(lua, 1)); }},
    {"quit", [](lua_State* lua, Rehearsal& server) { server.quit(string_at(lua, 1)); }},
    {"command", run_line},
    {"chat",
     [](lua_State* lua, Rehearsal& server) { server.act(string_at(lua, 1), actions::Chat{string_at(lua, 2)}); }},
    {"dig", dig_block},
    {"use", right_click},
    {"click", click_slot},
    {"tick",
     [](lua_State* lua, Rehearsal& server) {
       server.tick(static_cast<int>(std::clamp<lua_Integer>(luaL_optinteger(lua, 1, 1), 0, most_ticks_at_once)));
     }},
    {"heard", has_heard},
    {"world_of",
     [](lua_State* lua, Rehearsal& server) { push(lua, server.world_of(string_at(lua, 1)).view().info().name); }},
    {"block", name_block},
});

int make_move(lua_State* lua) {
  std::optional<Rehearsal>& server = session_of(lua).server;
  const int arguments = lua_gettop(lua);
  try {
    moves.at(lua_tointeger(lua, lua_upvalueindex(1))).make(lua, server.value());
  } catch (const std::exception& error) {
    raise(lua, error.what());
  }
  return lua_gettop(lua) - arguments;
}

int run_test(lua_State* lua) {
  TestRun& session = session_of(lua);
  TestResult result{string_at(lua, 1)};
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  luaL_argcheck(lua, !session.server, 2, "tests do not nest");
  lua_settop(lua, 2);
  lua_newtable(lua);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    lua_pushinteger(lua, static_cast<lua_Integer>(index));
    lua_pushcclosure(lua, make_move, 1);
    lua_setfield(lua, -2, moves[index].name);
  }
  const Rehearsal& server = session.server.emplace(session.plugins);
  if (server.failures.empty()) {
    result.failure = Machine::of(lua).try_call(1);
  }
  // A handler's failure is the likelier cause.
  result.failure = server.failures.empty() ? result.failure : server.failures.front();
  session.server.reset();
  session.results.push_back(std::move(result));
  return 0;
}

}  // namespace

std::vector<TestResult> run_plugin_tests(const PluginFolder& plugins, const PluginFile& file) {
  TestRun session{plugins};
  Machine machine;
  machine.host = &session;
  const Ending ending = machine.run({limits::load_steps, limits::load_bytes}, [&file](lua_State* lua) {
    open_library(lua);
    lua_register(lua, "test", run_test);
    run_file(lua, file);
  });
  if (ending.error) {
    session.results.push_back({"the file itself", ending.error});
  }
  return std::move(session.results);
}

}  // namespace orrery::scripts
