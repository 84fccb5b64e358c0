#include <fmt/format.h>

#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/tick/units.hpp"

namespace orrery::scripts {
namespace {

constexpr int deepest_text = 4;
constexpr std::size_t bytes_per_text_part = 32;
constexpr std::size_t quoted_bytes = 64;

std::string_view bare_name(std::string_view name) {
  constexpr std::string_view own = "minecraft:";
  return name.starts_with(own) ? name.substr(own.size()) : name;
}

Text read_text(const Call& call, int index, int depth, std::size_t& bytes) {
  lua_State* lua = call.lua;
  Text text;
  const int top = lua_gettop(lua);
  if (!lua_istable(lua, index)) {
    text.content = call.string(index, limits::text_bytes);
  } else if (depth == deepest_text) {
    call.expected(index, fmt::format("text that nests at most {} deep", deepest_text));
  } else {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    if (const int color = call.field(index, "color"); call.has(color)) {
      text.color = call.name(color);
    }
    for (const auto& [name, flag] : text_flags) {
      if (const int value = call.field(index, std::string(name).c_str()); call.has(value)) {
        text.*flag = lua_toboolean(lua, value) != 0;
      }
    }
    for (lua_Integer part = 1; lua_geti(lua, index, part) != LUA_TNIL; ++part, lua_pop(lua, 1)) {
      text.children.push_back(read_text(call, lua_gettop(lua), depth + 1, bytes));
    }
  }
  lua_settop(lua, top);
  bytes += bytes_per_text_part + text.content.size();
  if (bytes > limits::text_bytes) {
    call.expected(index, fmt::format("text of at most {} bytes", limits::text_bytes));
  }
  return text;
}

}  // namespace

void Call::expected(int index, std::string_view what) const {
  // Of the functions that read arguments so, only `require` is not in the API's table.
  const auto* self = static_cast<const ApiFunction*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const int type = lua_type(lua, index);
  const std::string got = type == LUA_TSTRING   ? fmt::format("\"{}\"", view_at(lua, index).substr(0, quoted_bytes))
                          : type == LUA_TNUMBER ? fmt::to_string(lua_tonumber(lua, index))
                                                : lua_typename(lua, std::max(type, LUA_TNIL));
  raise(lua, fmt::format("{} expected {}, got {}", self != nullptr ? self->name : "require", what, got));
}

std::int64_t Call::integer(int index, std::int64_t min, std::int64_t max) const {
  int whole = 0;
  const lua_Integer value = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &whole) : 0;
  if (whole == 0 || value < min || value > max) {
    expected(index, fmt::format("an integer from {} to {}", min, max));
  }
  return value;
}

double Call::number(int index, double min, double max) const {
  const bool fits =
      lua_type(lua, index) == LUA_TNUMBER && lua_tonumber(lua, index) >= min && lua_tonumber(lua, index) <= max;
  if (!fits) {
    expected(index, fmt::format("a number from {} to {}", min, max));
  }
  return lua_tonumber(lua, index);
}

std::string Call::string(int index, std::size_t most_bytes) const {
  if (lua_isstring(lua, index) == 0 || view_at(lua, index).size() > most_bytes || !utf16_length(view_at(lua, index))) {
    expected(index, fmt::format("a UTF-8 string of at most {} bytes", most_bytes));
  }
  charge(lua, view_at(lua, index).size() / 2);
  return std::string(view_at(lua, index));
}

std::string Call::name(int index) const {
  if (lua_type(lua, index) != LUA_TSTRING || lua_rawlen(lua, index) == 0) {
    expected(index, "a name");
  }
  return string(index, limits::name_bytes);
}

std::string Call::handler(int index) const {
  const int top = lua_gettop(lua);
  const bool is_name = lua_type(lua, index) == LUA_TSTRING;
  lua_getfield(lua, LUA_REGISTRYINDEX, handlers_table);
  push(lua, is_name ? handler_key(Invocation::Target::handler, name(index)) : "");
  const bool known = lua_gettable(lua, -2) == LUA_TFUNCTION;
  lua_settop(lua, top);
  if (!known) {
    expected(index, "the name of a handler from orrery.handler");
  }
  return name(index);
}

std::string Call::world_name(int index) const {
  std::string world_name = name(index);
  if (const auto error = check_world_name(world_name)) {
    expected(index, fmt::format("a world's name ({})", error->message));
  }
  return world_name;
}

std::size_t Call::choice(int index, std::span<const std::string_view> names) const {
  const auto found = lua_type(lua, index) == LUA_TSTRING ? std::ranges::find(names, view_at(lua, index)) : names.end();
  if (found == names.end()) {
    expected(index, fmt::format("one of {}", fmt::join(names, ", ")));
  }
  return found - names.begin();
}

Text Call::text(int index, std::size_t* bytes) const {
  std::size_t size = 0;
  Text text = read_text(*this, index, 0, size);
  if (bytes != nullptr) {
    *bytes = size;
  }
  if (lua_istable(lua, index)) {
    charge(lua, size);
    if (const auto checked = text_from_nbt(to_nbt(text)); !checked) {
      expected(index, fmt::format("text ({})", checked.error().message));
    }
  }
  return text;
}

ItemStack Call::stack(int index) const {
  const int top = lua_gettop(lua);
  const bool detailed = lua_istable(lua, index);
  const int item = detailed ? field(index, "item") : index;
  const std::string written = lua_type(lua, item) == LUA_TSTRING ? string(item, limits::text_bytes) : "";
  charge(lua, prices::call + written.size() * 4);
  commands::Reader reader(written);
  static const commands::ArgumentType item_type = commands::item_type();
  const std::any read = item_type.read(reader);
  if (reader.failed() || !reader.at_end()) {
    expected(item, "an item such as \"stone\" or {item = \"stone\", count = 2}");
  }
  ItemStack stack = std::any_cast<ItemStack>(read).with_count(1);
  if (const int count = detailed ? field(index, "count") : 0; detailed && has(count)) {
    stack = stack.with_count(static_cast<int>(integer(count, 1, std::max(max_stack_size_of(stack), 1))));
  }
  if (const int title = detailed ? field(index, "name") : 0; detailed && has(title)) {
    stack = with_custom_name(stack, text(title));
  }
  lua_settop(lua, top);
  return stack;
}

BlockState Call::block_state(int index) const {
  const auto state =
      data::parse_state(bare_name(lua_type(lua, index) == LUA_TSTRING ? string(index, limits::text_bytes) : ""));
  if (!state) {
    expected(index, "a block such as \"stone\" or \"oak_slab[type=top]\"");
  }
  return *state;
}

BlockPos Call::block_place(int index) const {
  const auto across = [this](int at) {
    return static_cast<int>(integer(at, -world_radius_blocks, world_radius_blocks - 1));
  };
  const int top = world != nullptr ? world->max_y() - 1 : world_height_limit_blocks;
  const int bottom = world != nullptr ? world->min_y() : -world_height_limit_blocks;
  return {across(index), static_cast<int>(integer(index + 1, bottom, top)), across(index + 2)};
}

Vec3 Call::position(int index) const {
  const auto within = [this](int at, double limit) { return number(at, 1 - limit, limit - 1); };
  return {within(index, world_radius_blocks), within(index + 1, world_height_limit_blocks),
          within(index + 2, world_radius_blocks)};
}

EntityId Call::entity(int index) const {
  const Uuid uuid = uuid_at(lua, index);
  const EntityId entity = tx().entity_with(uuid);
  if (entity == EntityId::none) {
    raise(lua, fmt::format("stale handle: expected an entity in world {}, and {} is not there; ask is_here() first",
                           tx().info().name, to_string(uuid)));
  }
  return entity;
}

EntityId Call::player(int index) const {
  luaL_checkudata(lua, index, types::player);
  return entity(index);
}

void Call::pay_for_writes() const {
  const std::size_t entries = tx().scratch().units->log().savepoint();
  charge(lua, (entries - std::exchange(*entries_paid, entries)) * prices::log_entry);
}

void Call::require_loaded(ChunkPos at) const {
  if (tx().column(at) == nullptr) {
    outcome->unloaded_chunk = at;
    raise(lua, fmt::format("chunk {} {} of world {} is not loaded; ask for it with world:load_area", at.x, at.z,
                           tx().info().name));
  }
}

int Call::field(int index, const char* key) const {
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  if (lua_istable(lua, index)) {
    lua_getfield(lua, index, key);
  } else if (has(index)) {
    expected(index, "a table");
  } else {
    lua_pushnil(lua);
  }
  return lua_gettop(lua);
}

int Call::ask(decltype(reports::PluginAsked::ask) request, int reply) const {
  reports::PluginAsked asked{plugin->name, std::move(request)};
  if (reply != 0 && has(reply)) {
    asked.reply = handler(reply);
    asked.context = plain_at(lua, reply + 1);
  }
  charge(lua, prices::request);
  tx().report(std::move(asked));
  return 0;
}

int Call::give(std::string_view text) const {
  push(lua, text);
  return 1;
}

int Call::give_integer(std::int64_t value) const {
  lua_pushinteger(lua, value);
  return 1;
}

int Call::give_boolean(bool value) const {
  lua_pushboolean(lua, value ? 1 : 0);
  return 1;
}

int Call::give(Vec3 position) const {
  for (const double coordinate : {position.x, position.y, position.z}) {
    lua_pushnumber(lua, coordinate);
  }
  return 3;
}

int Call::give(EntityId entity) const {
  push_entity(lua, tx().get<Identity>(entity).uuid, is_player(tx(), entity));
  return 1;
}

int Call::give(const std::vector<EntityId>& entities) const {
  charge(lua, entities.size() * prices::api_call);
  lua_createtable(lua, static_cast<int>(entities.size()), 0);
  for (lua_Integer place = 0; place < std::ssize(entities); ++place) {
    give(entities[place]);
    lua_rawseti(lua, -2, place + 1);
  }
  return 1;
}

int Call::give(const ItemStack& stack) const {
  return stack.empty() ? 0 : give(data::name_of(stack.item)) + give_integer(stack.count);
}

}  // namespace orrery::scripts
