#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "net/gateway/crypto.hpp"
#include "net/gateway/link.hpp"
#include "net/protocol/frame_reader.hpp"
#include "net/protocol/packet_ids.hpp"
#include "net/protocol/packet_reader.hpp"

namespace orrery::net::test {

using Body = std::function<void(PacketWriter&)>;

/// A packet's id and fields, unframed.
template <class PacketId>
Bytes packet_of(PacketId id, const Body& body = {}) {
  Bytes bytes;
  PacketWriter packet(bytes);
  packet.varint(static_cast<std::int32_t>(id));
  if (body) {
    body(packet);
  }
  return bytes;
}

Body settings_body(std::uint8_t skin_parts = 0x7f, int chat_mode = 0, bool listed = true);
Body chat_body(std::string message);
Body position_body(Vec3 at);

struct Packet {
  std::int32_t id = 0;
  Bytes fields;

  PacketReader read() const { return PacketReader(fields); }
  bool mentions(std::string_view text) const { return text_of(fields).find(text) != std::string_view::npos; }
};

/// The client's side of the protocol, over any transport. Its expectations throw when they fail.
class Client {
 public:
  virtual ~Client() = default;

  void send_bytes(Bytes bytes);
  Bytes frame(ByteSpan packet) const;
  template <class PacketId>
  void send(PacketId id, const Body& body = {}) {
    send_bytes(frame(packet_of(id, body)));
  }

  /// None if nothing more comes.
  std::optional<Packet> receive();
  template <class PacketId>
  Packet expect(PacketId id) {
    return take(static_cast<std::int32_t>(id), false);
  }
  template <class PacketId>
  Packet skip_to(PacketId id) {
    return take(static_cast<std::int32_t>(id), true);
  }

  void shake_hands(int intent, std::int32_t protocol = protocol_number);
  void start_login(const std::string& name);
  /// After the login has been allowed: reads its success, which it gives, and turns compression on.
  Packet read_success();
  /// From there to the end of configuration.
  void configure(const Body& settings = settings_body());
  void encrypt(const SharedSecret& secret);

 protected:
  virtual void transmit(ByteSpan bytes) = 0;
  /// Empty if nothing more comes.
  virtual Bytes collect() = 0;

 private:
  Packet take(std::int32_t id, bool skip_others);

  Framing framing_ = Framing::plain;
  FrameReader frames_;
  Bytes collected_;
  std::optional<StreamCipher> encryptor_;
  std::optional<StreamCipher> decryptor_;
};

/// A delivery of nothing but the entrance to a flat world.
Delivery entrance(ConnectionId id, std::uint32_t visit = 1, std::string world = "lobby", GameMode mode = {});

}  // namespace orrery::net::test
