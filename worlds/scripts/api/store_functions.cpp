#include <fmt/core.h>

#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/stores.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::scripts {
namespace {

PluginKey key_argument(const Call& call, int index) {
  return {call.plugin->name, call.name(index)};
}

int give_stored(const Call& call, const PlainData* data) {
  if (data == nullptr) {
    lua_pushnil(call.lua);
    return 1;
  }
  charge(call.lua, data->size() / prices::bytes_scanned);
  return push_plain(call.lua, *data);
}

int give_keys(const Call& call, const auto& values, int prefix_index) {
  const PluginKey first{call.plugin->name, call.has(prefix_index) ? call.string(prefix_index, limits::name_bytes) : ""};
  lua_newtable(call.lua);
  lua_Integer count = 0;
  for (auto next = values.lower_bound(first);
       next != values.end() && next->first.plugin == first.plugin && next->first.name.starts_with(first.name); ++next) {
    charge(call.lua, prices::api_call);
    call.give(next->first.name);
    lua_rawseti(call.lua, -2, ++count);
  }
  return 1;
}

void require_room(const Call& call, bool has_room, std::string_view where, std::size_t bytes) {
  if (!has_room) {
    raise(call.lua, fmt::format("a plugin may keep at most {} KiB {}", bytes / 1024, where));
  }
}

void require_room_in_world(const Call& call, bool has_room) {
  require_room(call, has_room, "in a world, timers included", limits::world_store_bytes);
}

int read_world_value(const Call& call) {
  const auto* row = call.tx().row<PluginValue>(key_argument(call, 2));
  return give_stored(call, row != nullptr ? &row->data : nullptr);
}

int write_world_value(const Call& call) {
  require_room_in_world(call, set_world_value(call.tx(), key_argument(call, 2), plain_at(call.lua, 3)));
  return 0;
}

int read_player_value(const Call& call) {
  static const KeptValues none;
  const auto* kept = call.tx().find<KeptValues>(call.player(1));
  const auto& values = (kept != nullptr ? *kept : none).values;
  const PluginKey key = key_argument(call, 2);
  const auto found = std::ranges::lower_bound(values, key, {}, &KeptValue::key);
  return give_stored(call, found != values.end() && found->key == key ? &found->data : nullptr);
}

int write_player_value(const Call& call) {
  const EntityId player = call.player(1);
  const KeptValue written{key_argument(call, 2), plain_at(call.lua, 3)};
  const auto* before = call.tx().find<KeptValues>(player);
  KeptValues kept = before != nullptr ? *before : KeptValues{};
  std::erase_if(kept.values, [&](const KeptValue& value) { return value.key == written.key; });
  if (!written.data.empty()) {
    kept.values.insert(std::ranges::lower_bound(kept.values, written.key, {}, &KeptValue::key), written);
  }
  std::size_t bytes = 0;
  for (const auto& [key, data] : kept.values) {
    charge(call.lua, prices::api_call + data.size() / prices::bytes_allocated);
    bytes += key.plugin == written.key.plugin ? entry_size(key.name, data) : 0;
  }
  require_room(call, bytes <= limits::player_store_bytes, "with a player", limits::player_store_bytes);
  kept.values.empty() ? call.tx().erase<KeptValues>(player) : call.tx().set(player, std::move(kept));
  return 0;
}

const SharedPluginValues& shared_values(const Call& call) {
  static const SharedPluginValues none;
  const auto& values = call.tx().shared().plugin_values;
  return values ? *values : none;
}

int read_shared_value(const Call& call) {
  const auto found = shared_values(call).find(key_argument(call, 1));
  return give_stored(call, found != shared_values(call).end() ? &found->second : nullptr);
}

int add_to_shared_value(const Call& call) {
  return call.ask(asks::AddShared{call.name(1), call.integer(2, INT64_MIN, INT64_MAX)}, 3);
}

int spend_shared_value(const Call& call) {
  call.handler(3);
  return call.ask(asks::AddShared{call.name(1), -call.integer(2, 0, INT64_MAX), 0}, 3);
}

int set_timer(const Call& call) {
  const std::uint64_t due = call.tx().tick() + call.integer(2, 1, limits::timer_ticks);
  require_room_in_world(call, add_timer(call.tx(), call.plugin->name, due, {call.handler(3), plain_at(call.lua, 4)}));
  return 0;
}

int cancel_timers(const Call& call) {
  const std::string handler = call.handler(2);
  const auto& timers = call.tx().rows<PluginTimer>();
  for (auto next = timers.lower_bound({call.plugin->name});
       next != timers.end() && next->first.plugin == call.plugin->name;) {
    charge(call.lua, 1);
    if (const auto& [turn, timer] = *next++; timer.handler == handler) {
      erase_timer(call.tx(), turn);
    }
  }
  return 0;
}

int load_area(const Call& call) {
  const auto chunk = [&call](int index) {
    return static_cast<int>(call.integer(index, -world_radius_blocks, world_radius_blocks - 1) >> 4);
  };
  const auto [west, east] = std::minmax({chunk(2), chunk(4)});
  const auto [north, south] = std::minmax({chunk(3), chunk(5)});
  if (std::int64_t{east - west + 1} * (south - north + 1) > limits::area_chunks) {
    raise(call.lua, fmt::format("load_area expected an area of at most {} chunks", limits::area_chunks));
  }
  PluginTimer timer{call.handler(6), plain_at(call.lua, 7), ChunkSpan{{west, north}, {east, south}}};
  require_room_in_world(call, add_timer(call.tx(), call.plugin->name, call.tx().tick() + 1, std::move(timer)));
  return 0;
}

}  // namespace

void add_store_functions(Api& api) {
  using enum Access;
  using types::player;
  using types::world;
  constexpr const char* shared = "orrery.shared";
  api.insert(
      api.end(),
      {{world, "get", "key: string", "any", reads, read_world_value, "A copy of what this plugin keeps in this world."},
       {world, "set", "key: string, value: any", "", writes, write_world_value,
        "Keeps plain data, which is saved and cloned with the world. Nil erases it."},
       {world, "keys", "prefix?: string", "string[]", reads,
        [](const Call& call) { return give_keys(call, call.tx().rows<PluginValue>(), 2); }, "In ascending order."},
       {world, "after", "ticks: integer, handler: string, data?: any", "", writes, set_timer,
        "Runs `handler(world, data)` this many ticks from now. The timer is saved, and keeps the world awake."},
       {world, "cancel", "handler: string", "", writes, cancel_timers, "Drops every timer with this handler."},
       {world, "load_area", "x1: integer, z1: integer, x2: integer, z2: integer, handler: string, data?: any", "",
        writes, load_area,
        "Loads the chunks between these blocks, and then runs `handler(world, data)`. They stay for a few seconds."},
       {player, "get", "key: string", "any", reads, read_player_value,
        "A copy of what this plugin keeps with this player."},
       {player, "set", "key: string, value: any", "", writes, write_player_value,
        "Keeps plain data, which is saved with the player and follows them to every world. Nil erases it."},
       {shared, "get", "key: string", "any", reads, read_shared_value,
        "Reads this world's replica of the server-wide store, which shows a write a few ticks later."},
       {shared, "keys", "prefix?: string", "string[]", reads,
        [](const Call& call) { return give_keys(call, shared_values(call), 1); }, "In ascending order."},
       {shared, "set", "key: string, value: any, reply?: string, data?: any", "", writes,
        [](const Call& call) { return call.ask(asks::SetShared{call.name(1), plain_at(call.lua, 2)}, 3); },
        "The last write wins. The reply comes when it is on disk."},
       {shared, "add", "key: string, amount: integer, reply?: string, data?: any", "", writes, add_to_shared_value,
        "Adds to an integer, which starts at 0. No other world's addition is lost. The reply has the sum."},
       {shared, "spend", "key: string, amount: integer, reply: string, data?: any", "", writes, spend_shared_value,
        "Subtracts from an integer, and fails if there is not that much. The reply has what is left."}});
}

}  // namespace orrery::scripts
