#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::scripts {
namespace {

constexpr std::int32_t pickup_delay_ticks = 10;
/// Further than any two places are apart.
constexpr double whole_world_blocks = 1e9;

std::vector<EntityId> everyone(const Call& call) {
  std::vector<EntityId> players = call.tx().entities_with<Player>();
  charge(call.lua, players.size());
  return players;
}

int find_by_name(const Call& call) {
  const std::string name = call.name(2);
  for (const EntityId player : everyone(call)) {
    if (same_name(call.tx().get<Player>(player).name, name)) {
      return call.give(player);
    }
  }
  return 0;
}

EntityKind kind_argument(const Call& call, int index) {
  const auto kind = data::find_entity_kind(call.name(index));
  if (!kind) {
    call.expected(index, "a kind of entity such as \"pig\"");
  }
  return *kind;
}

int list_entities(const Call& call) {
  const auto kind = call.has(2) ? std::optional(kind_argument(call, 2)) : std::nullopt;
  charge(call.lua, 2 * call.tx().entity_count());
  std::vector<EntityId> found = call.tx().entities_with<Identity>();
  std::erase_if(found, [&](EntityId entity) { return kind && call.tx().get<Identity>(entity).kind != *kind; });
  return call.give(found);
}

Vec3 loaded_position(const Call& call, int index) {
  const Vec3 at = call.position(index);
  call.require_loaded(chunk_at(at));
  return at;
}

int spawn_entity(const Call& call) {
  const EntityKind kind = kind_argument(call, 2);
  if (!data::is_summonable(kind) || kind == entity_kinds::item) {
    call.expected(2, "a kind of entity that can be summoned");
  }
  return call.give(call.tx().spawn(make_entity(kind, {loaded_position(call, 3)})));
}

int spawn_item(const Call& call) {
  const ItemStack stack = call.stack(2);
  return call.give(call.tx().spawn(make_item(stack, loaded_position(call, 3), {}, pickup_delay_ticks)));
}

int broadcast(const Call& call) {
  std::size_t bytes = 0;
  const Text message = call.text(2, &bytes);
  for (const EntityId player : everyone(call)) {
    charge(call.lua, bytes / prices::bytes_scanned);
    call.tx().emit(events::Told{player, message});
  }
  return 0;
}

int make_sound(const Call& call) {
  const std::string name = call.name(2);
  if (!data::registry_id("sound_event", name)) {
    call.expected(2, "a sound such as \"entity.player.levelup\"");
  }
  call.tx().emit(events::Sound{.name = name, .at = call.position(3)});
  return 0;
}

int show_sidebar(const Call& call) {
  if (!call.has(2)) {
    call.tx().erase_row<Sidebar>(OnlyRow::key);
    return 0;
  }
  Sidebar sidebar{call.text(2)};
  const lua_Integer count = std::min<lua_Integer>(list_length(call.lua, 3), limits::sidebar_lines);
  for (lua_Integer line = 1; line <= count; ++line, lua_pop(call.lua, 1)) {
    lua_geti(call.lua, 3, line);
    sidebar.lines.push_back(call.text(lua_gettop(call.lua)));
  }
  call.tx().put_row(OnlyRow::key, std::move(sidebar));
  return 0;
}

int show_boss_bar(const Call& call) {
  Tx& tx = call.tx();
  const Uuid id{Hasher::of(call.plugin->name), Hasher::of(call.name(2))};
  if (!call.has(3)) {
    tx.erase_row<LocalBar>(id);
    return 0;
  }
  const BossBarLooks looks{
      call.text(3), static_cast<float>(call.has(4) ? call.number(4, 0, 1) : 1),
      call.has(5) ? static_cast<BossColor>(call.choice(5, names_of(BossColor{}))) : BossColor::white};
  const auto is_other = [&id](const auto& bar) { return bar.first.high == id.high && bar.first != id; };
  if (std::cmp_greater_equal(std::ranges::count_if(tx.rows<LocalBar>(), is_other), limits::boss_bars)) {
    raise(call.lua, fmt::format("a plugin may show at most {} boss bars in a world", limits::boss_bars));
  }
  tx.put_row(id, LocalBar{looks, {}, whole_world_blocks});
  return 0;
}

}  // namespace

void add_world_functions(Api& api) {
  using enum Access;
  using types::world;
  api.insert(
      api.end(),
      {{world, "name", "", "string", reads, [](const Call& call) { return call.give(call.tx().info().name); },
        "This world's name."},
       {world, "group", "", "string", reads, [](const Call& call) { return call.give(call.tx().info().group); },
        "The group that it shares inventories with."},
       {world, "tick", "", "integer", reads, [](const Call& call) { return call.give_integer(call.tx().tick()); },
        "How many ticks it has been simulated for. There are 20 in a second."},
       {world, "time", "", "integer", reads, [](const Call& call) { return call.give_integer(call.tx().day_time()); },
        "Ticks since the first morning. A day has 24,000."},
       {world, "spawn_point", "", "integer, integer, integer", reads,
        [](const Call& call) {
          const BlockPos at = world_spawn(call.tx());
          return call.give_integer(at.x) + call.give_integer(at.y) + call.give_integer(at.z);
        },
        "Where players arrive."},
       {world, "players", "", "Player[]", reads, [](const Call& call) { return call.give(everyone(call)); },
        "Those in this world, in the order in which they came."},
       {world, "player", "name: string", "Player?", reads, find_by_name, "The player of this name, if they are here."},
       {world, "entities", "kind?: string", "Entity[]", reads, list_entities,
        "All that are loaded, or those of one kind."},
       {world, "spawn", "kind: string, x: number, y: number, z: number", "Entity", writes, spawn_entity,
        "Makes an entity."},
       {world, "drop", "item: Item, x: number, y: number, z: number", "Entity", writes, spawn_item,
        "Makes a dropped item."},
       {world, "broadcast", "message: Text", "", speaks, broadcast, "Sends a message to everyone in this world."},
       {world, "sound", "name: string, x: number, y: number, z: number", "", speaks, make_sound, "Plays a sound."},
       {world, "sidebar", "title?: Text, lines?: Text[]", "", writes, show_sidebar,
        "Shows everyone in this world a scoreboard of the first 15 lines, or without a title takes it away. A world "
        "has one, until it sleeps."},
       {world, "boss_bar", "id: string, title?: Text, progress?: number, color?: string", "", writes, show_boss_bar,
        "Shows everyone in this world a boss bar until it sleeps, or without a title takes it away. `progress` is "
        "from 0 to 1."}});
}

}  // namespace orrery::scripts
