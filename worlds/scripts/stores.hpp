#pragma once

#include "worlds/model/plugin_rows.hpp"
#include "worlds/store/tx.hpp"

// The account of what each plugin keeps in a world.

namespace orrery::scripts {

/// What an entry counts for against a store's limit. Nothing if it is nil.
std::size_t entry_size(std::string_view key, const PlainData& data);

PluginStanding standing_of(const View& view, const std::string& plugin);

/// These are false, and write nothing, if the plugin would have too much in this world.
[[nodiscard]] bool set_world_value(Tx& tx, const PluginKey& key, const PlainData& data);
[[nodiscard]] bool add_timer(Tx& tx, const std::string& plugin, std::uint64_t due_tick, PluginTimer timer);
void erase_timer(Tx& tx, PluginTurn turn);

}  // namespace orrery::scripts
