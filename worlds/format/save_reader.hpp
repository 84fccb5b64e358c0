#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "worlds/model/inputs.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/model/world_info.hpp"

// Reads records back. Each of these throws StorageError if the store cannot be read now, and MalformedData, naming
// the key, if a record is damaged. None writes, and none puts a default in the place of a damaged record.

namespace orrery {

class ColumnPool;
class Scoreboard;
class Storage;

/// What the server reads when it starts.
struct SavedServer {
  std::uint64_t cycle = 0;
  std::shared_ptr<const SharedState> shared;
  /// In order of creation.
  std::vector<WorldInfo> worlds;
  std::map<WorldId, WorldSummary> summaries;
  /// The highest id ever given, to a world that may since have been deleted.
  WorldId last_world{};
  std::shared_ptr<Scoreboard> scoreboard;
};

/// It is there while `orrery restore` writes, and holds the world's name, or nothing if all is being restored.
inline constexpr std::string_view restoring_key = "restoring";
void require_no_unfinished_restore(Storage& storage);

SavedServer read_server(Storage& storage);
Scoreboard read_scoreboard(Storage& storage);
/// One that is damaged gives a summary that has the world woken.
WorldSummary read_summary(Storage& storage, WorldId world);
WorldRecord read_world_record(Storage& storage, WorldId world);
/// The world must be saving nothing meanwhile, since its residents have records of their own.
SavedWorld read_world(Storage& storage, WorldId world);
/// A chunk that was never saved is generated. With a pool, worlds that share a record share its column.
results::LoadedChunk read_chunk(Storage& storage, const WorldInfo& world, ChunkPos at, ColumnPool* pool = nullptr);
/// The same, but the column is null where it would have to be generated.
results::LoadedChunk read_saved_chunk(Storage& storage, const WorldInfo& world, ChunkPos at,
                                      ColumnPool* pool = nullptr);
std::optional<PlayerRecord> read_player(Storage& storage, Uuid player);
std::optional<Tombstone> read_tombstone(Storage& storage, WorldId world);
/// Who last logged in under this name.
std::optional<Uuid> read_name(Storage& storage, std::string_view player_name);

}  // namespace orrery
