#include "net/replication/cells.hpp"

#include <algorithm>
#include <utility>

#include "net/replication/chunk_cache.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {

void Cell::write_whole(Bytes& out, ChunkPos at) const {
  write_chunk(out, at, *ChunkCache::shared().get(*column));
  for (const auto& [position, frame] : block_entities) {
    ByteWriter(out).raw(frame);
  }
}

void Cells::apply(const SealedTick& tick) {
  for (const ChunkChange& change : tick.log.lane<ChunkChange>()) {
    if (!change.after) {
      edit(change.key).column = nullptr;
    }
  }
  for (const FrozenChunk& chunk : tick.chunks) {
    cells_[chunk.at.packed()].column = chunk.column;
  }
}

Cell* Cells::find(ChunkPos at) {
  const auto found = cells_.find(at.packed());
  return found != cells_.end() ? &found->second : nullptr;
}

Cell& Cells::edit(ChunkPos at, std::size_t rank) {
  edits_.push_back({rank, at});
  return cells_[at.packed()];
}

std::optional<BlockState> Cells::held_block(BlockPos at) {
  const Cell* cell = find(at.chunk());
  return cell != nullptr && cell->column && cell->holders > 0 ? std::optional(cell->column->block(at)) : std::nullopt;
}

ChunkDemand Cells::settle() {
  std::vector<Edit> edits = std::exchange(edits_, {});
  std::ranges::stable_sort(edits, {}, &Edit::rank);
  ChunkDemand demand;
  for (const Edit& edit : edits) {
    Cell* cell = find(edit.at);
    if (cell == nullptr) {
      continue;
    }
    if (const bool watched = cell->watchers > 0; watched != cell->demanded) {
      cell->demanded = watched;
      (watched ? demand.needed : demand.released).push_back(edit.at);
    }
    if (!cell->demanded && !cell->column && cell->entities.empty()) {
      cells_.erase(edit.at.packed());
    }
  }
  return demand;
}

}  // namespace orrery::net
