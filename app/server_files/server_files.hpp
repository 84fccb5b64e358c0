#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"

// The files beside a vanilla or Paper server's worlds. The server's folder is only read.

namespace orrery {
class Storage;
enum class Difficulty : std::uint8_t;
}  // namespace orrery

namespace orrery::app {

/// What `server.properties` says of the world.
struct LevelProperties {
  /// `level-name`: the world's folder, from the server's.
  std::string name = "world";
  /// The game puts this in the place of the world's own at each start.
  std::optional<Difficulty> difficulty;
};

/// The defaults if there is no such file. An error if it cannot be read.
Result<LevelProperties> read_level_properties(const std::string& server_folder);

/// Brings `server.properties` into the data folder's `orrery.toml`, the icon beside it, and the operators, whitelist
/// and bans into `storage`, where they join those that it has. A file that is already there stays. Gives lines for the
/// import's summary, safe for a terminal. A list that does not parse is such a line, not an error.
Result<std::vector<std::string>> import_server_files(const std::string& server_folder, const std::string& data_folder,
                                                     Storage& storage);

}  // namespace orrery::app
