#include "net/protocol/terrain_packets.hpp"

#include <bit>

#include <zlib.h>

#include "net/protocol/chunk_body.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

constexpr std::array<std::uint8_t, 2> zlib_header{0x78, 0x01};
constexpr std::size_t adler_bytes = 4;

/// A chunk packet's id and position.
constexpr std::uint8_t chunk_head_bytes = 9;
static_assert(static_cast<int>(PlayToClient::map_chunk) < 0x80);
/// Opens a deflate block that is stored and not the last: its length, then the complement, both little-endian.
constexpr std::array<std::uint8_t, 5> stored_block_header{0, chunk_head_bytes, 0, 0xff - chunk_head_bytes, 0xff};

std::size_t varint_bytes(std::uint32_t value) {
  return (std::bit_width(value | 1U) + 6) / 7;
}

}  // namespace

CompressedChunk compress_chunk(const Column& column) {
  const Bytes body = encode_chunk_body(column);
  Bytes stream;
  append_zlib(stream, body);
  return {.blocks = Bytes(stream.begin() + zlib_header.size(), stream.end() - adler_bytes),
          .inflated_bytes = static_cast<std::uint32_t>(body.size()),
          .adler = ByteReader(ByteSpan(stream).last(adler_bytes)).get<std::uint32_t>()};
}

void write_chunk(Bytes& out, ChunkPos at, const CompressedChunk& chunk) {
  const std::uint32_t packet_bytes = chunk_head_bytes + chunk.inflated_bytes;
  PacketWriter frame(out);
  frame.count(varint_bytes(packet_bytes) + zlib_header.size() + stored_block_header.size() + chunk_head_bytes +
              chunk.blocks.size() + adler_bytes);
  frame.count(packet_bytes);
  frame.raw(zlib_header);
  frame.raw(stored_block_header);
  frame.varint(static_cast<std::int32_t>(PlayToClient::map_chunk));
  frame.put<std::int32_t>(at.x);
  frame.put<std::int32_t>(at.z);
  const uLong head_adler = adler32(1, &out[out.size() - chunk_head_bytes], chunk_head_bytes);
  frame.raw(chunk.blocks);
  frame.put<std::uint32_t>(adler32_combine(head_adler, chunk.adler, chunk.inflated_bytes));
}

void write_forget_chunk(Bytes& out, ChunkPos at) {
  write_frame(out, PlayToClient::unload_chunk, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(at.z);
    packet.put<std::int32_t>(at.x);
  });
}

void write_light_update(Bytes& out, ChunkPos at, const Column& column, const LightSelection& selection) {
  write_frame(out, PlayToClient::update_light, [&](PacketWriter& packet) {
    packet.varint(at.x);
    packet.varint(at.z);
    write_light(packet, column, selection);
  });
}

void write_batch_start(Bytes& out) {
  write_frame(out, PlayToClient::chunk_batch_start);
}

void write_batch_finished(Bytes& out, int chunk_count) {
  write_frame(out, PlayToClient::chunk_batch_finished, [&](PacketWriter& packet) { packet.varint(chunk_count); });
}

void write_view_center(Bytes& out, ChunkPos center) {
  write_frame(out, PlayToClient::update_view_position, [&](PacketWriter& packet) {
    packet.varint(center.x);
    packet.varint(center.z);
  });
}

void write_view_distance(Bytes& out, int distance_chunks) {
  write_frame(out, PlayToClient::update_view_distance, [&](PacketWriter& packet) { packet.varint(distance_chunks); });
}

void write_block(Bytes& out, BlockPos at, BlockState state) {
  write_frame(out, PlayToClient::block_change, [&](PacketWriter& packet) {
    packet.position(at);
    packet.varint(static_cast<std::int32_t>(state));
  });
}

void write_section_blocks(Bytes& out, SectionPos at, const Section& section, std::span<const std::uint16_t> cells) {
  write_frame(out, PlayToClient::multi_block_change, [&](PacketWriter& packet) {
    const auto field = [](std::int32_t value, unsigned bits, unsigned shift) {
      return (static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << bits) - 1)) << shift;
    };
    packet.put<std::uint64_t>(field(at.x, 22, 42) | field(at.z, 22, 20) | field(at.y, 20, 0));
    packet.count(cells.size());
    for (const std::uint16_t cell : cells) {
      const BlockPos within = block_in({}, cell);
      packet.varlong(static_cast<int>(section.get(cell)) << 12 | within.x << 8 | within.z << 4 | within.y);
    }
  });
}

void write_sequence_handled(Bytes& out, std::int32_t sequence) {
  write_frame(out, PlayToClient::acknowledge_player_digging, [&](PacketWriter& packet) { packet.varint(sequence); });
}

}  // namespace orrery::net
