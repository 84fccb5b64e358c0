#include "net/rcon/rcon_packets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "runtime/base/bytes.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::net {
namespace {

/// As they lie in memory, which bytes.hpp requires to be little-endian.
struct RconHeader {
  std::uint32_t length = 0;
  std::int32_t id = 0;
  RconPacket::Type type{};
};

constexpr std::string_view rcon_ending{"\0\0", 2};
constexpr std::size_t length_bytes = sizeof RconHeader::length;
constexpr std::size_t empty_length = sizeof(RconHeader) - length_bytes + rcon_ending.size();

}  // namespace

std::optional<RconPacket> take_rcon_packet(std::string& received, std::size_t longest_text_bytes) {
  if (received.size() < length_bytes) {
    return std::nullopt;
  }
  RconHeader header;
  std::memcpy(&header, received.data(), std::min(received.size(), sizeof header));
  if (header.length < empty_length || header.length > empty_length + longest_text_bytes) {
    throw MalformedData(fmt::format("a packet's length is {}, not {} to {}", header.length, empty_length,
                                    empty_length + longest_text_bytes));
  }
  const std::size_t size = length_bytes + header.length;
  if (received.size() < size) {
    return std::nullopt;
  }
  if (!std::string_view(received).substr(0, size).ends_with(rcon_ending)) {
    throw MalformedData("a packet does not end with two zero bytes");
  }
  RconPacket packet{header.id, header.type, received.substr(sizeof header, header.length - empty_length)};
  received.erase(0, size);
  return packet;
}

std::string encode_rcon_packet(const RconPacket& packet) {
  const RconHeader header{static_cast<std::uint32_t>(empty_length + packet.text.size()), packet.id, packet.type};
  std::string bytes(sizeof header, '\0');
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes.append(packet.text).append(rcon_ending);
}

std::string encode_rcon_reply(std::int32_t id, std::string_view text) {
  std::string bytes;
  do {
    std::size_t size = 0;
    for (std::string_view rest = text; !rest.empty();) {
      take_code_point(rest);
      if (text.size() - rest.size() > rcon_fragment_bytes) {
        break;
      }
      size = text.size() - rest.size();
    }
    bytes += encode_rcon_packet({id, RconPacket::Type::reply, std::string(text.substr(0, size))});
    text.remove_prefix(size);
  } while (!text.empty());
  return bytes;
}

}  // namespace orrery::net
