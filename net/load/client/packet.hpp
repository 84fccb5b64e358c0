#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_reader.hpp"

struct z_stream_s;

namespace orrery::net::load {

/// Inflates one packet at a time, and no more of it than is asked for. Bad data throws MalformedData.
class Inflater {
 public:
  Inflater();
  ~Inflater();

  void start(ByteSpan deflated, std::size_t inflated_bytes);
  /// Fewer if the packet is shorter. Valid until the next `start`.
  ByteSpan first(std::size_t bytes);

 private:
  std::unique_ptr<z_stream_s> stream_;
  Bytes buffer_;
  std::size_t size_ = 0;
};

/// A packet from the server. Of most, a load client reads only the id.
class Packet {
 public:
  Packet(ByteSpan frame, Framing framing, Inflater& inflater);

  template <class PacketId>
  PacketId id() const {
    return static_cast<PacketId>(id_);
  }
  /// The start of the fields, or all of them.
  ByteSpan bytes(std::size_t most_bytes = max_packet_bytes) const;
  PacketReader fields(std::size_t most_bytes = max_packet_bytes) const { return PacketReader(bytes(most_bytes)); }

 private:
  std::int32_t id_ = 0;
  std::size_t id_bytes_ = 0;
  ByteSpan plain_;
  /// Null unless the packet is compressed.
  Inflater* inflater_ = nullptr;
};

/// A text component, as an English client shows it. One that it could not show becomes a note that says so.
std::string read_plain_text(PacketReader& in);
std::string plain_text_of_json(std::string_view json);

}  // namespace orrery::net::load
