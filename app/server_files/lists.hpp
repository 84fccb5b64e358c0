#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/server_files/translation.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app {

/// Adds the operators, the whitelist and the bans of a server's folder to `state`, whose own entries stay as they are.
/// Gives a line for each file, and for each entry that did not come as it was written.
std::vector<std::string> add_lists(const std::filesystem::path& folder, UuidSource uuids, UnixTime now,
                                   SharedState& state);

}  // namespace orrery::app
