#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/engine/tables.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::scripts {
namespace {

constexpr int menu_columns = 9;
constexpr int most_menu_rows = 6;

template <bool AboveHotbar>
int tell(const Call& call) {
  Text message = call.text(2);
  call.tx().emit(events::Told{call.player(1), std::move(message), AboveHotbar});
  return 0;
}

Uuid present_uuid(const Call& call) {
  return call.tx().get<Identity>(call.player(1)).uuid;
}

int show_title(const Call& call) {
  return call.ask(asks::ShowTitle{present_uuid(call), call.text(2), call.has(3) ? call.text(3) : Text()});
}

int read_level(const Call& call) {
  const std::string& name = call.tx().get<Player>(call.player(1)).name;
  return call.give_integer(permission_level(call.tx().shared(), present_uuid(call), name));
}

int change_mode(const Call& call) {
  set_game_mode(call.tx(), call.player(1), static_cast<GameMode>(call.choice(2, names_of(GameMode{}))));
  return 0;
}

int kick_player(const Call& call) {
  call.tx().report(reports::Kicked{present_uuid(call), call.text(2)});
  return 0;
}

Inventory inventory_of(const Call& call) {
  charge(call.lua, slots::count);
  return call.tx().get<Inventory>(call.player(1));
}

int store_inventory(const Call& call, Inventory inventory) {
  call.tx().set(call.player(1), std::move(inventory));
  refresh_window(call.tx(), call.player(1));
  return 0;
}

int give_item(const Call& call) {
  const ItemStack stack = call.stack(2);
  give(call.tx(), call.player(1), stack);
  return 0;
}

std::int64_t carried(const Inventory& inventory, Item item) {
  std::int64_t count = 0;
  for (const ItemStack& stack : inventory.stacks) {
    count += stack.item == item ? stack.count : 0;
  }
  return count;
}

int count_items(const Call& call) {
  const Item item = call.stack(2).item;
  return call.give_integer(carried(inventory_of(call), item));
}

int take_items(const Call& call) {
  const Item item = call.stack(2).item;
  auto wanted = static_cast<std::int32_t>(call.integer(3, 1, INT32_MAX));
  Inventory inventory = inventory_of(call);
  if (carried(inventory, item) < wanted) {
    return call.give_boolean(false);
  }
  for (ItemStack& stack : inventory.stacks) {
    const std::int32_t taken = stack.item == item ? std::min(stack.count, wanted) : 0;
    stack = stack.with_count(stack.count - taken);
    wanted -= taken;
  }
  store_inventory(call, std::move(inventory));
  return call.give_boolean(true);
}

std::size_t slot_argument(const Call& call) {
  return call.integer(2, slots::head, slots::off_hand);
}

int write_slot(const Call& call) {
  const ItemStack stack = call.has(3) ? call.stack(3) : ItemStack{};
  Inventory inventory = inventory_of(call);
  inventory.stacks[slot_argument(call)] = stack;
  return store_inventory(call, std::move(inventory));
}

int clear_inventory(const Call& call) {
  Inventory inventory = inventory_of(call);
  inventory.cursor = {};
  std::ranges::fill(inventory.stacks, ItemStack{});
  std::ranges::fill(inventory.bench, ItemStack{});
  return store_inventory(call, std::move(inventory));
}

int open_menu(const Call& call) {
  lua_State* lua = call.lua;
  Choices choices{call.text(2), {}, call.plugin->name, call.handler(4), plain_at(lua, 5)};
  luaL_checktype(lua, 3, LUA_TTABLE);
  push_entries(lua, 3);
  const int items = lua_gettop(lua);
  const lua_Integer count = push_sorted_keys(lua, items);
  choices.stacks.resize(menu_columns);
  for (lua_Integer place = 1; place <= count; ++place, lua_pop(lua, 1)) {
    lua_rawgeti(lua, items + 1, place);
    const auto slot = call.integer(items + 2, 0, menu_columns * most_menu_rows - 1);
    lua_rawget(lua, items);
    choices.stacks.resize((slot / menu_columns + 1) * menu_columns);
    choices.stacks[slot] = call.stack(items + 2);
  }
  Tx& tx = call.tx();
  const EntityId player = call.player(1);
  const std::int32_t id_before = tx.get<Window>(player).id;
  const std::size_t more_rows = choices.stacks.size() / menu_columns - 1;
  open_window(tx, player, static_cast<MenuKind>(static_cast<std::size_t>(MenuKind::choice_1) + more_rows), {});
  Window window = tx.get<Window>(player);
  if (window.id == id_before) {
    return call.give_boolean(false);
  }
  window.choices = std::move(choices);
  tx.set(player, std::move(window));
  return call.give_boolean(true);
}

int open_container(const Call& call) {
  Tx& tx = call.tx();
  const EntityId player = call.player(1);
  const BlockPos at = call.block_place(2);
  call.require_loaded(at.chunk());
  const auto use = behaviour_of(*tx.block(at)).use;
  if (!is_container(tx, at) || use == nullptr) {
    raise(call.lua, "open_container expected the place of a container");
  }
  const std::int32_t id_before = tx.get<Window>(player).id;
  if (may_touch(tx, player, at)) {
    use(tx, {at, *tx.block(at)}, {player, Hand::main, Face::up, {}});
  }
  return call.give_boolean(tx.get<Window>(player).id != id_before);
}

int tell_console(const Call& call) {
  luaL_checkudata(call.lua, 1, types::console);
  charge(call.lua, prices::request);
  call.outcome->lines.push_back(plain_text(call.text(2)));
  return 0;
}

void add_inventory_functions(Api& api) {
  using enum Access;
  using types::player;
  api.insert(api.end(),
             {{player, "give", "item: Item", "", writes, give_item, "What does not fit is dropped."},
              {player, "count", "item: string", "integer", reads, count_items,
               "How many they carry, whatever the components."},
              {player, "take", "item: string, count: integer", "boolean", writes, take_items,
               "Takes that many, or none if they have fewer."},
              {player, "held", "", "string?, integer?", reads,
               [](const Call& call) { return call.give(inventory_of(call).held(Hand::main)); },
               "The item in the main hand, and its count."},
              {player, "slot", "slot: integer", "string?, integer?", reads,
               [](const Call& call) { return call.give(inventory_of(call).stacks[slot_argument(call)]); },
               "Armour is 5 to 8, the storage 9 to 35, the hotbar 36 to 44, and the off hand 45."},
              {player, "set_slot", "slot: integer, item?: Item", "", writes, write_slot, "Fills or empties a slot."},
              {player, "clear", "", "", writes, clear_inventory, "Empties the inventory."},
              {player, "open_menu", "title: Text, items: table<integer, Item>, handler: string, data?: any", "boolean",
               writes, open_menu,
               "Shows items by slot, from 0 to 53, which cannot be taken. A click on one runs "
               "`handler(world, data, player, slot, button)`. False if they are leaving, or arrived on this tick."},
              {player, "open_container", "x: integer, y: integer, z: integer", "boolean", writes, open_container,
               "Opens a container within their reach, and says whether it opened."},
              {player, "close_menu", "", "", writes,
               [](const Call& call) {
                 close_window(call.tx(), call.player(1));
                 return 0;
               },
               "Closes any window."}});
}

}  // namespace

void add_player_functions(Api& api) {
  using enum Access;
  using types::console;
  using types::player;
  api.insert(
      api.end(),
      {{player, "message", "message: Text", "", speaks, tell<false>, "Shows a line in their chat."},
       {player, "action_bar", "message: Text", "", speaks, tell<true>, "Shows a line above their hotbar."},
       {player, "title", "title: Text, subtitle?: Text", "", speaks, show_title, "Shows a title."},
       {player, "level", "", "integer", reads, read_level, "Their permission level, from 0 to 4."},
       {player, "game_mode", "", "string", reads,
        [](const Call& call) {
          return call.give(names_of(GameMode{}).at(static_cast<std::size_t>(mode_of(call.tx(), call.player(1)))));
        },
        "Such as `survival`."},
       {player, "set_game_mode", "mode: string", "", writes, change_mode, "It holds in this group of worlds."},
       {player, "kick", "reason: Text", "", writes, kick_player, "Disconnects them."},
       {console, "message", "message: Text", "", speaks, tell_console, "Adds a line to the command's reply."},
       {console, "name", "", "string", reads, [](const Call& call) { return call.give("Server"); }, "`Server`."},
       {console, "kind", "", "string", reads, [](const Call& call) { return call.give("console"); },
        "`console`, for any sender that is no player."}});
  add_inventory_functions(api);
}

}  // namespace orrery::scripts
