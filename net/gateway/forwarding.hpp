#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/gateway/refusal.hpp"
#include "net/protocol/game_profile.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"

// Velocity's modern forwarding: the proxy checks the account, and signs what it knows of the player with a secret.

namespace orrery::net {

struct ForwardedPlayer {
  GameProfile profile;
  /// In its canonical spelling.
  std::string address;
};

void ask_proxy(Bytes& out);

/// Takes the packet that answers. Throws MalformedData.
Result<ForwardedPlayer, Refusal> read_proxy_answer(ByteSpan packet, std::string_view secret);

}  // namespace orrery::net
