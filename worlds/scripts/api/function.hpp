#pragma once

#include <span>
#include <string_view>

#include "worlds/model/item_stack.hpp"
#include "worlds/model/plugin_requests.hpp"
#include "worlds/scripts/call.hpp"
#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/engine/values.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::scripts {

/// One run of a plugin, as the API's functions see it. Arguments count from 1, which is a method's own object. A
/// reader raises an error that says what was expected, so a function reads all of them before it writes anything.
struct Call {
  lua_State* lua = nullptr;
  const Plugin* plugin = nullptr;
  /// Set only while it loads.
  PluginManifest* manifest = nullptr;
  /// Set only in a handler.
  Tx* world = nullptr;
  Outcome* outcome = nullptr;
  bool only_reads = false;
  /// How long the log was when its entries were last paid for.
  std::size_t* entries_paid = nullptr;

  Tx& tx() const { return *world; }
  bool has(int index) const { return !lua_isnoneornil(lua, index); }
  [[noreturn]] void expected(int index, std::string_view what) const;

  std::int64_t integer(int index, std::int64_t min, std::int64_t max) const;
  double number(int index, double min, double max) const;
  /// UTF-8, of at most `most_bytes`.
  std::string string(int index, std::size_t most_bytes) const;
  /// Short and not empty.
  std::string name(int index) const;
  /// The name of one of the plugin's handlers.
  std::string handler(int index) const;
  std::string world_name(int index) const;
  std::size_t choice(int index, std::span<const std::string_view> names) const;
  /// `bytes` is told its size.
  Text text(int index, std::size_t* bytes = nullptr) const;
  ItemStack stack(int index) const;
  BlockState block_state(int index) const;
  /// These take three arguments.
  BlockPos block_place(int index) const;
  Vec3 position(int index) const;
  /// It must be in this world.
  EntityId entity(int index) const;
  EntityId player(int index) const;

  void pay_for_writes() const;
  void require_loaded(ChunkPos at) const;
  /// Pushes a field of the table at `index`, which may be nil, and returns where it is.
  int field(int index, const char* key) const;
  /// The arguments from `reply` on are the name of the handler that hears of the outcome, and its data. 0 for none.
  int ask(decltype(reports::PluginAsked::ask) request, int reply = 0) const;

  // These push results, and return how many.
  int give(std::string_view text) const;
  int give_integer(std::int64_t value) const;
  int give_boolean(bool value) const;
  int give(Vec3 position) const;
  int give(EntityId entity) const;
  int give(const std::vector<EntityId>& entities) const;
  int give(const ItemStack& stack) const;
};

enum class Access : std::uint8_t {
  /// Only while the plugin loads.
  declares,
  /// The rest only in handlers.
  reads,
  /// It changes nothing but what players and the log are told, so a guard may call it.
  speaks,
  writes,
  /// A write whose object may be another world.
  sends,
};

struct ApiFunction {
  /// A type of handle, or the path of a table.
  std::string_view owner;
  std::string_view name;
  /// "x: integer, name?: string", in the words of the Lua language server.
  std::string_view parameters;
  std::string_view returns;
  Access access{};
  int (*run)(const Call&) = nullptr;
  std::string_view about;
};

using Api = std::vector<ApiFunction>;

void add_declarations(Api& api);
void add_block_functions(Api& api);
void add_world_functions(Api& api);
void add_entity_functions(Api& api);
void add_player_functions(Api& api);
void add_store_functions(Api& api);
void add_server_functions(Api& api);

/// The one source of the API, its type definitions and its reference.
const Api& whole_api();

/// Where the registry holds the plugin's functions: subscriptions by their place, others by `handler_key`.
inline constexpr const char* handlers_table = "handlers";
std::string handler_key(Invocation::Target target, std::string_view name);

}  // namespace orrery::scripts
