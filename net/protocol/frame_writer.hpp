#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {
struct Text;
}

namespace orrery::net {

/// Packets of this size and more are compressed. It is fixed, so that one encoding serves every connection.
inline constexpr std::size_t compression_threshold_bytes = 256;
/// The most that a client takes: a frame on the wire, and a packet once inflated.
inline constexpr std::size_t max_frame_bytes = (1U << 21U) - 1;
inline constexpr std::size_t max_packet_bytes = 1U << 23U;

/// Rounded down to 256ths of a turn. `degrees` is finite.
std::uint8_t angle_of(float degrees);

/// Adds the protocol's own types to ByteWriter's numbers.
class PacketWriter : public ByteWriter {
 public:
  using ByteWriter::ByteWriter;

  void boolean(bool value) { buffer().push_back(value ? 1 : 0); }
  /// The length of what follows.
  void count(std::size_t size) { varint(static_cast<std::int32_t>(size)); }
  /// With their count in front.
  void bytes(ByteSpan value) {
    count(value.size());
    raw(value);
  }
  void string(std::string_view value) { bytes(bytes_of(value)); }
  /// A name without a namespace gets `minecraft:`.
  void identifier(std::string_view name);
  void uuid(Uuid value);
  void position(BlockPos at);
  void angle(float degrees) { buffer().push_back(angle_of(degrees)); }
  /// Three doubles.
  void vec3(Vec3 value);
  /// The protocol's lpVec3, as for velocities: 15 bits an axis and a shared scale.
  void low_precision_vec3(Vec3 value);
  void text(const Text& value);
};

/// Appends `data`, compressed, as one zlib stream.
void append_zlib(Bytes& out, ByteSpan data);

/// Frames are `plain` until login turns compression on.
enum class Framing : std::uint8_t { plain, compressed };

namespace detail {

/// Room for the header of a tiny packet, which then needs no moving.
inline constexpr std::size_t reserved_header_bytes = 2;

bool finish_frame(Bytes& out, std::size_t start, Framing framing);

}  // namespace detail

/// Appends one whole frame to `out`: `write_frame(out, id, [&](PacketWriter& packet) { packet.varint(7); })`.
/// False, with `out` as it was, if the packet is more than a client takes. Any thread may call.
template <class PacketId>
bool write_frame(Bytes& out, PacketId id, auto&& write_body, Framing framing = Framing::compressed) {
  const std::size_t start = out.size();
  out.resize(start + detail::reserved_header_bytes);
  PacketWriter packet(out);
  packet.varint(static_cast<std::int32_t>(id));
  write_body(packet);
  return detail::finish_frame(out, start, framing);
}

/// For a packet without fields.
template <class PacketId>
void write_frame(Bytes& out, PacketId id) {
  write_frame(out, id, [](PacketWriter& /*packet*/) {});
}

}  // namespace orrery::net
