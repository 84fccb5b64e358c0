#include "net/protocol/login_packets.hpp"

#include "net/protocol/decode.hpp"
#include "net/protocol/frame_writer.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net {
namespace {

constexpr std::size_t max_host_units = 255;
constexpr std::size_t max_rsa_block_bytes = 512;
/// A connection is asked one question at most.
constexpr std::int32_t login_query_id = 1;

template <class PacketId>
auto decode_only(PacketId expected, ByteSpan packet, auto&& read) {
  return decode<PacketId>(packet, [&](PacketId id, PacketReader& in) {
    if (id != expected) {
      unexpected_packet();
    }
    return read(in);
  });
}

}  // namespace

Handshake decode_handshake(ByteSpan packet) {
  return decode_only(HandshakeToServer::set_protocol, packet, [](PacketReader& in) {
    const std::int32_t spoken = in.varint();
    in.string(max_host_units);
    in.get<std::uint16_t>();  // The port.
    const auto intent = in.enumerator(Handshake::Intent::transfer);
    if (intent < Handshake::Intent::status) {
      throw MalformedData("it has no intent");
    }
    return Handshake{spoken, intent};
  });
}

std::optional<std::int64_t> decode_status(ByteSpan packet) {
  return decode<StatusToServer>(packet, [](StatusToServer id, PacketReader& in) -> std::optional<std::int64_t> {
    if (id == StatusToServer::ping) {
      return in.get<std::int64_t>();
    }
    if (id != StatusToServer::ping_start) {
      unexpected_packet();
    }
    return std::nullopt;
  });
}

std::string_view decode_login_start(ByteSpan packet) {
  return decode_only(LoginToServer::login_start, packet, [](PacketReader& in) {
    const std::string_view name = in.string(max_name_units);
    in.uuid();  // The client's own word for it counts for nothing.
    return name;
  });
}

KeyAnswer decode_key_answer(ByteSpan packet) {
  return decode_only(LoginToServer::encryption_begin, packet, [](PacketReader& in) {
    return KeyAnswer{in.bytes(max_rsa_block_bytes), in.bytes(max_rsa_block_bytes)};
  });
}

std::optional<ByteSpan> decode_login_answer(ByteSpan packet) {
  return decode_only(LoginToServer::login_plugin_response, packet, [](PacketReader& in) {
    if (in.varint() != login_query_id) {
      throw MalformedData("it answers no question");
    }
    return in.boolean() ? std::optional(in.raw(in.remaining())) : std::nullopt;
  });
}

void decode_login_acknowledged(ByteSpan packet) {
  decode_only(LoginToServer::login_acknowledged, packet, [](PacketReader& /*in*/) { return true; });
}

void write_login_refusal(Bytes& out, const Text& reason) {
  const auto body = [&](PacketWriter& packet) { packet.string(to_json(reason)); };
  write_frame(out, LoginToClient::disconnect, body, Framing::plain);
}

void write_key_request(Bytes& out, ByteSpan public_key, ByteSpan challenge) {
  const auto body = [&](PacketWriter& packet) {
    packet.string("");  // The server's id, unused since 1.7.
    packet.bytes(public_key);
    packet.bytes(challenge);
    packet.boolean(true);  // The client is to tell the account service that it joins.
  };
  write_frame(out, LoginToClient::encryption_begin, body, Framing::plain);
}

void write_login_query(Bytes& out, std::string_view channel, ByteSpan data) {
  const auto body = [&](PacketWriter& packet) {
    packet.varint(login_query_id);
    packet.string(channel);
    packet.raw(data);
  };
  write_frame(out, LoginToClient::login_plugin_request, body, Framing::plain);
}

void write_login_success(Bytes& out, const GameProfile& profile) {
  const auto threshold = [](PacketWriter& packet) { packet.count(compression_threshold_bytes); };
  write_frame(out, LoginToClient::compress, threshold, Framing::plain);
  write_frame(out, LoginToClient::success, [&](PacketWriter& packet) { write_profile(packet, profile); });
}

}  // namespace orrery::net
