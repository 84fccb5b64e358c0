#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Source RCON: a length, an id and a type, each 32 bits and little-endian, then the text and two zero bytes.

namespace orrery::net {

/// The most text in one packet of a reply, as in vanilla.
inline constexpr std::size_t rcon_fragment_bytes = 4096;

struct RconPacket {
  /// A verdict has the number of a command.
  enum class Type : std::int32_t { reply = 0, command = 2, verdict = 2, login = 3 };
  /// That of the verdict on a wrong password.
  static constexpr std::int32_t refused = -1;

  std::int32_t id = 0;
  Type type{};
  std::string text;

  bool operator==(const RconPacket&) const = default;
};

/// Takes the first packet off `received`, once it is whole. Throws MalformedData, for a wrong length without waiting
/// for the rest.
std::optional<RconPacket> take_rcon_packet(std::string& received, std::size_t longest_text_bytes);

std::string encode_rcon_packet(const RconPacket& packet);
/// One packet or more, none of which ends inside a UTF-8 character.
std::string encode_rcon_reply(std::int32_t id, std::string_view text);

}  // namespace orrery::net
