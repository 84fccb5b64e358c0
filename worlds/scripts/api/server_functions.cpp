#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

/// A field of the options at `index`.
std::optional<std::string> option(const Call& call, int index, const char* key) {
  const int top = lua_gettop(call.lua);
  const int value = call.field(index, key);
  auto found = call.has(value) ? std::optional(call.name(value)) : std::nullopt;
  lua_settop(call.lua, top);
  return found;
}

int call_elsewhere(const Call& call, asks::Call::Kind kind) {
  return call.ask(asks::Call{std::string(world_name_at(call.lua, 1)), kind, call.handler(2), plain_at(call.lua, 3)}, 4);
}

int query(const Call& call) {
  call.handler(4);
  return call_elsewhere(call, asks::Call::Kind::query);
}

int run_command(const Call& call) {
  return call.ask(asks::RunCommand{call.string(2, limits::text_bytes)}, 3);
}

int create_world(const Call& call) {
  return call.ask(asks::CreateWorld{call.world_name(1), option(call, 2, "generator"), option(call, 2, "group")}, 3);
}

int clone_world(const Call& call) {
  return call.ask(asks::CloneWorld{call.world_name(1), call.world_name(2), option(call, 3, "group")}, 4);
}

int name_world(const Call& call) {
  push_world(call.lua, call.world_name(1));
  return 1;
}

}  // namespace

void add_server_functions(Api& api) {
  using enum Access;
  using types::world;
  api.insert(
      api.end(),
      {{"orrery", "world", "name: string", "World", reads, name_world,
        "A handle for any world. If that is not the handler's own, use its `send` and `ask`."},
       {"orrery", "create_world", "name: string, options?: WorldOptions, reply?: string, data?: any", "", writes,
        create_world, "As `world create`."},
       {"orrery", "clone_world", "original: string, name: string, options?: WorldOptions, reply?: string, data?: any",
        "", writes, clone_world, "As `world clone`. The world exists once the reply comes."},
       {"orrery", "delete_world", "name: string, reply?: string, data?: any", "", writes,
        [](const Call& call) { return call.ask(asks::DeleteWorld{call.world_name(1)}, 2); }, "As `world delete`."},
       {world, "send", "handler: string, message: any, reply?: string, data?: any", "", sends,
        [](const Call& call) { return call_elsewhere(call, asks::Call::Kind::message); },
        "Runs `handler(world, message, from)` in that world on a later tick, waking it. The reply has what it "
        "returns."},
       {world, "ask", "handler: string, message: any, reply: string, data?: any", "", sends, query,
        "As `send`, for a handler that only reads."},
       {world, "run", "command: string, reply?: string, data?: any", "", writes, run_command,
        "Runs one of the server's commands here, as a command block would, after this tick. Never put a player's "
        "words into it."}});
}

}  // namespace orrery::scripts
