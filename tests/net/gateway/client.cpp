#include "tests/net/gateway/client.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "worlds/format/text_codec.hpp"

namespace orrery::net::test {

Body settings_body(std::uint8_t skin_parts, int chat_mode, bool listed) {
  return [=](PacketWriter& packet) {
    packet.string("en_gb");
    packet.put<std::int8_t>(12);
    packet.varint(chat_mode);
    packet.boolean(true);
    packet.put<std::uint8_t>(skin_parts);
    packet.varint(0);
    packet.boolean(false);
    packet.boolean(listed);
    packet.varint(2);
  };
}

Body chat_body(std::string message) {
  return [message = std::move(message)](PacketWriter& packet) {
    packet.string(message);
    packet.raw(Bytes(16 + 1 + 1 + 4));
  };
}

Body position_body(Vec3 at) {
  return [at](PacketWriter& packet) {
    packet.vec3(at);
    packet.put<std::uint8_t>(1);
  };
}

Delivery entrance(ConnectionId id, std::uint32_t visit, std::string world, GameMode mode) {
  return {.recipients = {{id, visit, Entrance{std::move(world), "overworld", true, mode}}}};
}

void Client::send_bytes(Bytes bytes) {
  if (encryptor_) {
    encryptor_->apply(bytes);
  }
  transmit(bytes);
}

Bytes Client::frame(ByteSpan packet) const {
  ByteReader in(packet);
  const std::int32_t id = in.varint();
  Bytes bytes;
  write_frame(bytes, id, [&](PacketWriter& out) { out.raw(in.raw(in.remaining())); }, framing_);
  return bytes;
}

std::optional<Packet> Client::receive() {
  while (true) {
    if (const auto packet = frames_.next(max_packet_bytes)) {
      ByteReader in(*packet);
      const std::int32_t id = in.varint();
      const ByteSpan fields = in.raw(in.remaining());
      return Packet{id, Bytes(fields.begin(), fields.end())};
    }
    collected_ = collect();
    if (collected_.empty()) {
      return std::nullopt;
    }
    if (decryptor_) {
      decryptor_->apply(collected_);
    }
    frames_.feed(collected_);
  }
}

Packet Client::take(std::int32_t id, bool skip_others) {
  while (auto packet = receive()) {
    if (packet->id == id) {
      return std::move(*packet);
    }
    if (!skip_others) {
      throw std::runtime_error(
          fmt::format("packet {} came instead of {}: {}", packet->id, id, printable(text_of(packet->fields))));
    }
  }
  throw std::runtime_error(fmt::format("packet {} did not come", id));
}

void Client::shake_hands(int intent, std::int32_t protocol) {
  send(HandshakeToServer::set_protocol, [&](PacketWriter& packet) {
    packet.varint(protocol);
    packet.string("localhost");
    packet.put<std::uint16_t>(25565);
    packet.varint(intent);
  });
}

void Client::start_login(const std::string& name) {
  shake_hands(2);
  send(LoginToServer::login_start, [&](PacketWriter& packet) {
    packet.string(name);
    packet.uuid({1, 2});
  });
}

Packet Client::read_success() {
  if (expect(LoginToClient::compress).read().varint() != 256) {
    throw std::runtime_error("the threshold is not 256");
  }
  framing_ = Framing::compressed;
  frames_.set_framing(framing_);
  return expect(LoginToClient::success);
}

void Client::configure(const Body& settings) {
  send(LoginToServer::login_acknowledged);
  send(ConfigurationToServer::settings, settings);
  skip_to(ConfigurationToClient::select_known_packs);
  send(ConfigurationToServer::select_known_packs, [](PacketWriter& packet) { packet.count(0); });
  skip_to(ConfigurationToClient::finish_configuration);
  send(ConfigurationToServer::finish_configuration);
}

void Client::encrypt(const SharedSecret& secret) {
  encryptor_.emplace(secret, StreamCipher::Direction::encrypt);
  decryptor_.emplace(secret, StreamCipher::Direction::decrypt);
}

}  // namespace orrery::net::test
