#pragma once

#include <cstdint>
#include <string_view>

#include "net/protocol/game_profile.hpp"
#include "runtime/base/bytes.hpp"
#include "worlds/model/text.hpp"

// Before configuration only one packet may come at each point, so each has its own decoder. They throw MalformedData
// for any other packet. Strings and spans view the packet.

namespace orrery::net {

struct Handshake {
  /// The game's ids.
  enum class Intent : std::uint8_t { status = 1, login, transfer };
  std::int32_t protocol_number = 0;
  Intent intent{};
};

/// Both are encrypted with the server's public key.
struct KeyAnswer {
  ByteSpan secret;
  ByteSpan challenge;
};

Handshake decode_handshake(ByteSpan packet);
/// The id of a ping, or none for the request for the status.
std::optional<std::int64_t> decode_status(ByteSpan packet);
/// The name that the client claims.
std::string_view decode_login_start(ByteSpan packet);
KeyAnswer decode_key_answer(ByteSpan packet);
/// The answer to `write_login_query`. None if the client does not know the channel.
std::optional<ByteSpan> decode_login_answer(ByteSpan packet);
void decode_login_acknowledged(ByteSpan packet);

/// Clients of every version since 1.7 understand this one.
void write_login_refusal(Bytes& out, const Text& reason);
void write_key_request(Bytes& out, ByteSpan public_key, ByteSpan challenge);
void write_login_query(Bytes& out, std::string_view channel, ByteSpan data);
/// Turns compression on and ends the login.
void write_login_success(Bytes& out, const GameProfile& profile);

}  // namespace orrery::net
