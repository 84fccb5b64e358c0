#pragma once

#include <string_view>

namespace orrery::anvil {

// The game's DataVersions.
inline constexpr int oldest_version = 2860;  // 1.18
inline constexpr int newest_version = 4790;  // 26.1.2

/// Today's name for a block that was saved under `name`, which has no namespace.
constexpr std::string_view present_block_name(std::string_view name, int version) {
  struct Rename {
    int before_version;
    std::string_view from;
    std::string_view to;
  };
  for (const Rename& rename : {Rename{3692, "grass", "short_grass"}, Rename{4541, "chain", "iron_chain"}}) {
    if (version < rename.before_version && name == rename.from) {
      return rename.to;
    }
  }
  return name;
}

}  // namespace orrery::anvil
