#pragma once

#include <optional>
#include <string>

#include "actors/server_settings.hpp"
#include "runtime/base/result.hpp"
#include "runtime/storage/lease.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {

inline WorldId next_after(WorldId world) {
  return WorldId{static_cast<std::uint32_t>(world) + 1};
}

/// The entry for a new world. What is not asked for comes from the settings, then from the defaults.
Result<WorldInfo> describe_new_world(const ServerSettings& settings, WorldId id, const std::string& name,
                                     const WorldSettings& asked);

/// A clone has its template's generator and seed, and its group unless it is given another.
Result<WorldInfo> describe_clone(const ServerSettings& settings, WorldId id, const std::string& name,
                                 const WorldInfo& original, std::optional<std::string> group);

/// Reads the catalog, and brings it in line with the settings: a new store gets the first worlds, a world that the
/// settings give a generator is created, and groups are updated. The changes are durable when this returns.
Result<SavedServer> open_catalog(Storage& storage, const ServerSettings& settings,
                                 const std::optional<Lease>& seat = std::nullopt);

}  // namespace orrery::actors
