#pragma once

#include <cstdint>
#include <span>

#include "net/protocol/light_data.hpp"

// Each write_ function appends one whole frame.
namespace orrery::net {

/// A chunk packet without its position, compressed, so that it serves wherever that Column stands.
struct CompressedChunk {
  /// Raw deflate blocks.
  Bytes blocks;
  std::uint32_t inflated_bytes = 0;
  std::uint32_t adler = 0;
};

CompressedChunk compress_chunk(const Column& column);
/// Costs a copy of the compressed bytes, and no more.
void write_chunk(Bytes& out, ChunkPos at, const CompressedChunk& chunk);
void write_forget_chunk(Bytes& out, ChunkPos at);
void write_light_update(Bytes& out, ChunkPos at, const Column& column, const LightSelection& selection);

void write_batch_start(Bytes& out);
void write_batch_finished(Bytes& out, int chunk_count);
void write_view_center(Bytes& out, ChunkPos center);
void write_view_distance(Bytes& out, int distance_chunks);

void write_block(Bytes& out, BlockPos at, BlockState state);
/// What `section` holds at each of `cells`.
void write_section_blocks(Bytes& out, SectionPos at, const Section& section, std::span<const std::uint16_t> cells);
void write_sequence_handled(Bytes& out, std::int32_t sequence);

}  // namespace orrery::net
