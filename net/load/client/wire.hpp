#pragma once

#include <memory>
#include <optional>

#include "net/gateway/channel.hpp"
#include "net/load/client/commons.hpp"
#include "net/protocol/frame_reader.hpp"

namespace orrery::net::load {

/// A client's packets, both ways. Unlike a server's, their compression starts at a size that the peer chooses.
class Wire {
 public:
  Wire(std::unique_ptr<Socket> socket, Commons& commons) : commons_(commons), channel_(std::move(socket)) {}

  /// The packet leaves with the next `flush`.
  template <class PacketId>
  void send(PacketId id, auto&& write_body) {
    commons_.packet_buffer.clear();
    PacketWriter packet(commons_.packet_buffer);
    packet.varint(static_cast<std::int32_t>(id));
    write_body(packet);
    queue(commons_.packet_buffer);
  }
  template <class PacketId>
  void send(PacketId id) {
    send(id, [](PacketWriter& /*packet*/) {});
  }
  /// Answers with the fields of the question.
  template <class PacketId>
  void echo(PacketId id, const Packet& question) {
    send(id, [&](PacketWriter& packet) { packet.raw(question.bytes()); });
  }
  void flush();

  /// Reads once; false if nothing came. Then `next` must be called until it gives nothing.
  bool read();
  /// Throws MalformedData.
  std::optional<Packet> next();

  /// A negative threshold means no compression.
  void compress_from(int threshold_bytes) { threshold_bytes_ = threshold_bytes; }
  /// Answers the server's request for a key, and turns the ciphers on. Throws MalformedData.
  void start_encryption(PacketReader request);
  bool lost() const { return channel_.lost(); }

 private:
  void queue(ByteSpan packet);

  Commons& commons_;
  Channel channel_;
  FrameReader frames_;
  int threshold_bytes_ = -1;
};

}  // namespace orrery::net::load
