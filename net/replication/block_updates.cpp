#include "net/replication/block_updates.hpp"

#include "net/protocol/chunk_body.hpp"
#include "net/replication/chunk_cache.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

struct ChunkEdits {
  const Column* column = nullptr;
  /// The changed cells, by the section's y.
  std::map<int, std::vector<std::uint16_t>> blocks;
  LightSelection light;
  /// It left memory and came back while a client kept it.
  bool reloaded = false;
};

using Edits = std::map<ChunkPos, ChunkEdits>;

/// Null for a chunk that no client has.
ChunkEdits* edits_of(ChunkPos at, Cells& cells, Edits& edits) {
  const Cell* cell = cells.find(at);
  if (cell == nullptr || cell->holders == 0 || !cell->column) {
    return nullptr;
  }
  return &edits.try_emplace(at, ChunkEdits{.column = cell->column.get()}).first->second;
}

Edits collect_edits(const WorldLog& log, Cells& cells) {
  Edits edits;
  // Changes come in runs within one section, and there can be very many.
  std::optional<SectionPos> section;
  std::vector<std::uint16_t>* changed = nullptr;
  for (const BlockChange& change : log.lane<BlockChange>()) {
    if (change.at.section() != section) {
      section = change.at.section();
      ChunkEdits* chunk = edits_of(section->chunk(), cells, edits);
      changed = chunk != nullptr ? &chunk->blocks[section->y] : nullptr;
    }
    if (changed != nullptr) {
      changed->push_back(static_cast<std::uint16_t>(change.at.cell()));
    }
  }
  for (const LightChange& change : log.lane<LightChange>()) {
    if (ChunkEdits* chunk = edits_of(change.at.chunk(), cells, edits)) {
      chunk->light[static_cast<std::size_t>(change.layer)].set(change.at.y - chunk->column->min_section + 1);
    }
  }
  for (const ChunkChange& change : log.lane<ChunkChange>()) {
    if (ChunkEdits* chunk = edits_of(change.key, cells, edits)) {
      chunk->reloaded = true;
    }
  }
  return edits;
}

bool whole_chunk_is_smaller(const ChunkEdits& edits, const LightSelection& in_chunk) {
  // A changed block costs about 2 bytes once compressed, as do 8 bytes of a chunk.
  constexpr std::size_t bytes_per_block = 8;
  std::size_t bytes = light_bytes(*edits.column, {edits.light[0] & in_chunk[0], edits.light[1] & in_chunk[1]});
  for (const auto& [y, cells] : edits.blocks) {
    bytes += cells.size() * bytes_per_block;
  }
  return bytes > estimate_chunk_body_bytes(*edits.column);
}

void write_blocks(Bytes& out, ChunkPos at, const ChunkEdits& edits) {
  for (const auto& [y, cells] : edits.blocks) {
    const SectionPos place{.x = at.x, .z = at.z, .y = y};
    const Section& section = *edits.column->sections[y - edits.column->min_section];
    if (cells.size() == 1) {
      write_block(out, block_in(place, cells.front()), section.get(cells.front()));
    } else {
      write_section_blocks(out, place, section, cells);
    }
  }
}

void write_edits(Bytes& out, ChunkPos at, const ChunkEdits& edits) {
  const LightSelection in_chunk = light_in_chunk_packet(*edits.column);
  LightSelection light = edits.light;
  if (edits.reloaded || whole_chunk_is_smaller(edits, in_chunk)) {
    write_chunk(out, at, *ChunkCache::shared().get(*edits.column));
    light = {light[0] & ~in_chunk[0], light[1] & ~in_chunk[1]};
  } else {
    write_blocks(out, at, edits);
  }
  if (light != LightSelection()) {
    write_light_update(out, at, *edits.column, light);
  }
}

}  // namespace

void broadcast_block_updates(const SealedTick& tick, Cells& cells, Broadcast& broadcast) {
  for (const auto& chunk : collect_edits(tick.log, cells)) {
    broadcast.add({max_view_distance, chunk.first}, EntityId::none,
                  [&](Bytes& out) { write_edits(out, chunk.first, chunk.second); });
  }
}

}  // namespace orrery::net
