#include "worlds/scripts/stores.hpp"

#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

std::size_t timer_size(const PluginTimer& timer) {
  return limits::entry_bytes + entry_size(timer.handler, plain::or_nil(timer.data));
}

bool account_for(Tx& tx, const std::string& plugin, std::size_t freed, std::size_t taken, std::uint64_t timers = 0) {
  PluginStanding standing = standing_of(tx, plugin);
  standing.bytes = standing.bytes - std::min<std::uint64_t>(freed, standing.bytes) + taken;
  standing.timers_set += timers;
  if (taken > freed && standing.bytes > limits::world_store_bytes) {
    return false;
  }
  tx.put_row(plugin, standing);
  return true;
}

}  // namespace

std::size_t entry_size(std::string_view key, const PlainData& data) {
  return data.empty() ? 0 : limits::entry_bytes + key.size() + data.size();
}

PluginStanding standing_of(const View& view, const std::string& plugin) {
  const auto* standing = view.row<PluginStanding>(plugin);
  return standing != nullptr ? *standing : PluginStanding{};
}

bool set_world_value(Tx& tx, const PluginKey& key, const PlainData& data) {
  const auto* before = tx.row<PluginValue>(key);
  if (!account_for(tx, key.plugin, before != nullptr ? entry_size(key.name, before->data) : 0,
                   entry_size(key.name, data))) {
    return false;
  }
  data.empty() ? tx.erase_row<PluginValue>(key) : tx.put_row(key, PluginValue{data});
  return true;
}

bool add_timer(Tx& tx, const std::string& plugin, std::uint64_t due_tick, PluginTimer timer) {
  if (!account_for(tx, plugin, 0, timer_size(timer), 1)) {
    return false;
  }
  tx.put_row(PluginTurn{plugin, due_tick, standing_of(tx, plugin).timers_set}, std::move(timer));
  return true;
}

void erase_timer(Tx& tx, PluginTurn turn) {
  account_for(tx, turn.plugin, timer_size(*tx.row<PluginTimer>(turn)), 0);
  tx.erase_row<PluginTimer>(std::move(turn));
}

}  // namespace orrery::scripts
