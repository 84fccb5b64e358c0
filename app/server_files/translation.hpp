#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/server_files/properties.hpp"
#include "app/server_files/server_files.hpp"

namespace orrery::app {

/// Where a player's UUID comes from.
enum class UuidSource : std::uint8_t { account, name, proxy };

/// Switches that have been game rules since 1.21.9, with those rules. They come with the world.
inline constexpr std::array<std::pair<const char*, const char*>, 4> properties_that_became_rules{
    {{"allow-nether", "allow_entering_nether_using_portals"},
     {"enable-command-block", "command_blocks_work"},
     {"pvp", "pvp"},
     {"spawn-monsters", "spawn_monsters"}}};

/// What another server's settings mean here.
struct Translation {
  /// The text of `orrery.toml`.
  std::string settings;
  LevelProperties level;
  bool whitelist_on = false;
  UuidSource uuids{};
  /// What came, what did not, and why. No secret is among them.
  std::vector<std::string> notes;
};

/// `paper_settings` is the text of Paper's global settings, for its Velocity secret; perhaps empty. Unless the server
/// `has_world`, the settings also say how to make one.
Translation translate_properties(Properties properties, const std::string& paper_settings, bool has_world);

}  // namespace orrery::app
