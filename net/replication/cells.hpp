#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/model/chunk_demand.hpp"
#include "worlds/model/column.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

struct Tracked;

/// What replication knows of one chunk.
struct Cell {
  /// Null unless the chunk is loaded.
  std::shared_ptr<const Column> column;
  /// A frame for each block entity that has something to draw. They follow the chunk's packet, which therefore depends
  /// on the blocks alone, and is shared by equal chunks.
  std::map<BlockPos, Bytes> block_entities;
  std::size_t block_entity_bytes = 0;
  /// Those that clients believe to be here.
  std::vector<Tracked*> entities;
  /// How many views cover it, and how many of those have been sent it.
  std::uint32_t watchers = 0;
  std::uint32_t holders = 0;
  /// Whether the world has been asked to keep it loaded.
  bool demanded = false;

  /// The chunk and its block entities. It must be loaded.
  void write_whole(Bytes& out, ChunkPos at) const;
};

/// The chunks that are loaded, watched or inhabited. A cell stays where it is in memory while it is any of these.
class Cells {
 public:
  void apply(const SealedTick& tick);

  Cell* find(ChunkPos at);
  /// Makes the cell if need be. For any change that may leave it unused, or change whether it is watched.
  /// Of the cells that become watched in one tick, those of lower `rank` are demanded first.
  Cell& edit(ChunkPos at, std::size_t rank = 0);
  /// None unless the chunk is loaded and some client has it.
  std::optional<BlockState> held_block(BlockPos at);

  /// Ends the tick: drops unused cells, and says which chunks have come into view or left it.
  ChunkDemand settle();

 private:
  struct Edit {
    std::size_t rank;
    ChunkPos at;
  };

  std::unordered_map<std::uint64_t, Cell> cells_;
  std::vector<Edit> edits_;
};

}  // namespace orrery::net
