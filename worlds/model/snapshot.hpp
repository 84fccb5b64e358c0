#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "worlds/model/records.hpp"

namespace orrery {

struct Column;

/// What a world has changed since its last snapshot, as of one tick boundary. It never changes, so any thread may
/// read it. Snapshots must be committed whole, and in the order in which the server's worlds made them.
struct Snapshot {
  WorldId world{};
  /// Counts from 1 each time the world wakes.
  std::uint64_t number = 0;
  std::uint64_t cycle = 0;
  WorldSummary summary;
  /// Without its forced chunks: there can be thousands, so snapshots share one list of them until it changes.
  WorldRecord record;
  std::shared_ptr<const std::vector<ChunkPos>> forced_chunks;
  std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>> terrain;
  std::vector<std::pair<ChunkPos, ChunkContents>> contents;
  std::map<Uuid, PlayerRecord> players;
};

/// What a world wakes from. A new world wakes from the default.
struct SavedWorld {
  WorldRecord record;
  std::vector<EntityData> residents;
};

}  // namespace orrery
