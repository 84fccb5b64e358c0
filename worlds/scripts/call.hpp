#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/model/plugin_set.hpp"

// The two ways into Lua. A world holds no Lua state: each thread keeps one sealed state for each plugin, which follows
// from the plugin's files and is the same after every call.

namespace orrery {
class Tx;
}

namespace orrery::scripts {

/// Runs the first file, to learn what the plugin handles. The error names the file and the line.
Result<Plugin> load_plugin(std::string name, std::vector<PluginFile> files,
                           std::vector<std::string>* printed = nullptr);

struct Invocation {
  enum class Target : std::uint8_t { subscription, command, handler, world_method };

  Target target{};
  /// For a subscription, its place in the manifest.
  std::uint32_t place = 0;
  std::string name;
  /// They follow the world.
  PlainData arguments;
  /// It may read, and speak to players, and nothing else.
  bool only_reads = false;
  int results = 0;
};

struct Outcome {
  /// With one, the caller must undo what the handler wrote.
  std::optional<std::string> error;
  /// Set if that is what the handler last stumbled on.
  std::optional<ChunkPos> unloaded_chunk;
  std::vector<PlainData> results;
  /// What it told the console, or printed while it loaded.
  std::vector<std::string> lines;
  std::size_t steps = 0;
};

/// `serial` tells apart the calls of one tick, for their random numbers.
Outcome invoke(Tx& tx, const Plugin& plugin, const Invocation& invocation, std::uint64_t serial);

}  // namespace orrery::scripts
