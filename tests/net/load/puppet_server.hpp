#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "net/load/client/session.hpp"
#include "net/protocol/packet_ids.hpp"
#include "tests/net/gateway/rig.hpp"

namespace orrery::net::load {

/// A server that says only what a test tells it to, and one client of it. Its world is 256 high, from y = -16.
class PuppetServer {
 public:
  using Body = std::function<void(PacketWriter&)>;
  /// The y of feet on a column.
  using Heights = std::function<int(int x, int z)>;
  static constexpr int min_y = -16;
  static constexpr std::int32_t own_id = 77;

  explicit PuppetServer(Commons& commons)
      : session(std::make_unique<test::PipeSocket>(pipe), commons, {"example", 1}, "bot1", 2) {}

  test::Pipe pipe;
  Session session;
  int threshold_bytes = -1;
  std::optional<StreamCipher> encryptor;
  /// All that has been sent.
  Bytes transcript;

  void send_bytes(Bytes bytes) {
    ByteWriter(transcript).raw(bytes);
    if (encryptor) {
      encryptor->apply(bytes);
    }
    pipe.to_server = bytes;
    session.serve();
    pipe.to_server = {};
  }

  void send(auto id, const Body& body = {}) {
    Bytes packet;
    PacketWriter fields(packet);
    fields.varint(static_cast<std::int32_t>(id));
    if (body) {
      body(fields);
    }
    Bytes inner;
    const bool compresses = threshold_bytes >= 0 && std::ssize(packet) >= threshold_bytes;
    if (threshold_bytes >= 0) {
      PacketWriter(inner).count(compresses ? packet.size() : 0);
    }
    compresses ? append_zlib(inner, packet) : ByteWriter(inner).raw(packet);
    Bytes frame;
    PacketWriter(frame).bytes(inner);
    send_bytes(frame);
  }

  /// The fields of each packet of this kind that has come since the last call. It forgets the others.
  std::vector<Bytes> take(auto id) {
    std::vector<Bytes> found;
    Inflater inflater;
    for (PacketReader in(pipe.to_client); in.remaining() > 0;) {
      const Packet packet(in.bytes(max_frame_bytes), threshold_bytes < 0 ? Framing::plain : Framing::compressed,
                          inflater);
      if (packet.id<decltype(id)>() == id) {
        found.emplace_back(packet.bytes().begin(), packet.bytes().end());
      }
    }
    pipe.to_client.clear();
    return found;
  }

  void admit(int compress_from_bytes = 256) {
    pipe.to_client.clear();
    send(LoginToClient::compress, [&](PacketWriter& out) { out.varint(compress_from_bytes); });
    threshold_bytes = compress_from_bytes;
    send(LoginToClient::success);
  }

  void configure();
  void enter(std::string_view world);
  void respawn(std::string_view world);
  void teleport(Vec3 to, std::uint32_t relative = 0);
  void send_chunk(ChunkPos at, const Heights& heights);
  /// From the start to standing at `at`, with the 25 chunks around the origin.
  void bring_to(Vec3 at, const Heights& heights);
};

}  // namespace orrery::net::load
