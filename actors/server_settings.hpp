#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "actors/plugins/plugin_folder.hpp"
#include "actors/tracing/trace_settings.hpp"
#include "net/replication/replicator.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::actors {

enum class TickMode : std::uint8_t { sequential, parallel, independent };

/// What the settings say of one world. With a generator, the world is created at start if it is missing.
struct WorldSettings {
  std::optional<std::string> generator;
  std::optional<std::string> group;
  std::optional<std::int64_t> seed;
};

struct ServerSettings {
  TickMode tick_mode = TickMode::sequential;
  /// Whether a hung or steadily slow world is taken out of lock-step.
  bool detach = true;
  bool faults_enabled = false;
  /// Threads that run actors; 0 chooses by the number of cores.
  int workers = 0;
  int max_players = 1000;
  WorldRules rules;
  net::ReplicationSettings replication;
  std::map<std::string, WorldSettings> worlds;
  TraceSettings traces;
  PluginSettings plugins;
};

}  // namespace orrery::actors
