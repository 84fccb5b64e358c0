#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "net/gateway/channel.hpp"
#include "net/gateway/commons.hpp"
#include "net/gateway/forwarding.hpp"

namespace orrery::net {

/// The start of a connection: the handshake, then either the server list's ping or finding out who the player is.
class Greeter {
 public:
  struct GoOn {};
  struct Served {};
  using Outcome = std::variant<GoOn, Served, Refusal, GameProfile, ForwardedPlayer>;

  Greeter(ConnectionId id, Channel& channel, Commons& commons) : id_(id), channel_(channel), commons_(commons) {}

  /// Answers if these are a connection's first bytes and a ping from before 1.7.
  bool serve_legacy_ping(ByteSpan bytes);
  /// Throws MalformedData. `more_follows` tells that input after this packet has already been read.
  Outcome handle(ByteSpan packet, bool more_follows);

  /// Whether the client has said that it wants to play, and so can be shown a reason.
  bool is_login() const { return stage_ >= Stage::name; }
  bool awaits_proxy() const { return stage_ == Stage::proxy; }
  /// The name that the client claims; empty until it has.
  const std::string& name() const { return name_; }

 private:
  /// What is awaited.
  enum class Stage : std::uint8_t { first_bytes, handshake, status_request, status_ping, name, proxy, key, account };

  Outcome handle_handshake(ByteSpan packet);
  Outcome handle_status(ByteSpan packet);
  Outcome handle_name(ByteSpan packet);
  Outcome handle_proxy(ByteSpan packet);
  Outcome handle_key(ByteSpan packet, bool more_follows);
  ServerStatus status() const;

  ConnectionId id_;
  Channel& channel_;
  Commons& commons_;
  Stage stage_ = Stage::first_bytes;
  Challenge challenge_{};
  std::string name_;
};

}  // namespace orrery::net
