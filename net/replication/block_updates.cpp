#include "net/replication/block_updates.hpp"

#include "net/protocol/block_entity_packets.hpp"
#include "net/protocol/chunk_body.hpp"
#include "net/protocol/terrain_packets.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

struct ChunkEdits {
  const Column* column = nullptr;
  /// The changed cells, by the section's y.
  std::map<int, std::vector<std::uint16_t>> blocks;
  LightSelection light;
  /// Frames for the block entities whose looks have changed.
  std::map<BlockPos, Bytes> block_entities;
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

/// Keeps the cell's frame for one block entity in step, and notes it for those who have the chunk.
void follow_block_entity(const RowChange<BlockEntity>& change, Cells& cells, Edits& edits) {
  // Thousands of signs fit. Past this a block entity is drawn blank, so that no chunk can keep a player out.
  constexpr std::size_t max_bytes_per_chunk = std::size_t{512} * 1024;
  Cell* cell = cells.find(change.key.chunk());
  const nbt::Compound shown = change.after ? shown_data_of(*change.after) : nbt::Compound();
  if (cell == nullptr || (shown.entries().empty() && !cell->block_entities.contains(change.key))) {
    return;
  }
  const Bytes before = std::move(cell->block_entities[change.key]);
  cell->block_entities.erase(change.key);
  cell->block_entity_bytes -= before.size();
  ChunkEdits* chunk = edits_of(change.key.chunk(), cells, edits);
  Bytes frame;
  if (change.after) {
    const bool fits = cell->block_entity_bytes < max_bytes_per_chunk;
    write_block_entity(frame, change.key, change.after->kind, fits ? shown : nbt::Compound());
    if (fits && !shown.entries().empty()) {
      cell->block_entity_bytes += frame.size();
      cell->block_entities.emplace(change.key, frame);
    }
  }
  if (chunk != nullptr && frame != before) {
    chunk->block_entities[change.key] = std::move(frame);
  }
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
  for (const RowChange<BlockEntity>& change : log.lane<RowChange<BlockEntity>>()) {
    follow_block_entity(change, cells, edits);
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

void write_edits(Bytes& out, ChunkPos at, const Cell& cell, const ChunkEdits& edits) {
  const LightSelection in_chunk = light_in_chunk_packet(*edits.column);
  LightSelection light = edits.light;
  if (edits.reloaded || whole_chunk_is_smaller(edits, in_chunk)) {
    cell.write_whole(out, at);
    light = {light[0] & ~in_chunk[0], light[1] & ~in_chunk[1]};
  } else {
    write_blocks(out, at, edits);
    for (const auto& [position, frame] : edits.block_entities) {
      ByteWriter(out).raw(frame);
    }
  }
  if (light != LightSelection()) {
    write_light_update(out, at, *edits.column, light);
  }
}

}  // namespace

void broadcast_block_updates(const SealedTick& tick, Cells& cells, Broadcast& broadcast) {
  for (const auto& chunk : collect_edits(tick.log, cells)) {
    broadcast.add({max_view_distance, chunk.first}, EntityId::none,
                  [&](Bytes& out) { write_edits(out, chunk.first, *cells.find(chunk.first), chunk.second); });
  }
}

}  // namespace orrery::net
