#include "net/gateway/greeter.hpp"

#include <fmt/core.h>

#include "net/gateway/account_answer.hpp"
#include "net/protocol/login_packets.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

Refusal wrong_version(std::int32_t spoken) {
  // Clients before 1.16.4 lack the translation of the second key.
  constexpr std::int32_t first_with_incompatible = 754;
  const char* key = spoken < first_with_incompatible ? "multiplayer.disconnect.outdated_client"
                                                     : "multiplayer.disconnect.incompatible";
  return {translate(key, {literal(release_range())}), fmt::format("it speaks protocol {}", spoken)};
}

}  // namespace

bool Greeter::serve_legacy_ping(ByteSpan bytes) {
  if (stage_ != Stage::first_bytes || bytes.empty()) {
    return false;
  }
  stage_ = Stage::handshake;
  if (!is_legacy_ping(bytes)) {
    return false;
  }
  write_legacy_status(channel_.out(), status());
  return true;
}

Greeter::Outcome Greeter::handle(ByteSpan packet, bool more_follows) {
  switch (stage_) {
    case Stage::first_bytes:
    case Stage::handshake:
      return handle_handshake(packet);
    case Stage::status_request:
    case Stage::status_ping:
      return handle_status(packet);
    case Stage::name:
      return handle_name(packet);
    case Stage::proxy:
      return handle_proxy(packet);
    case Stage::key:
      return handle_key(packet, more_follows);
    case Stage::account:
      break;
  }
  throw MalformedData("a packet came while the account was being checked");
}

Greeter::Outcome Greeter::handle_handshake(ByteSpan packet) {
  const Handshake handshake = decode_handshake(packet);
  if (handshake.intent == Handshake::Intent::status) {
    stage_ = Stage::status_request;
    return GoOn{};
  }
  stage_ = Stage::name;
  if (handshake.protocol_number != protocol_number) {
    return wrong_version(handshake.protocol_number);
  }
  return GoOn{};
}

Greeter::Outcome Greeter::handle_status(ByteSpan packet) {
  if (const auto ping = decode_status(packet)) {
    write_status_pong(channel_.out(), *ping);
    return Served{};
  }
  if (stage_ == Stage::status_ping) {
    throw MalformedData("the status was asked for twice");
  }
  write_status(channel_.out(), status());
  stage_ = Stage::status_ping;
  return GoOn{};
}

Greeter::Outcome Greeter::handle_name(ByteSpan packet) {
  name_ = decode_login_start(packet);
  if (!is_valid_player_name(name_)) {
    return Refusal{literal("A name must be 1 to 16 ASCII letters, digits or signs, without spaces")};
  }
  if (!commons_.settings.proxy_secret.empty()) {
    ask_proxy(channel_.out());
    stage_ = Stage::proxy;
    return GoOn{};
  }
  if (commons_.accounts == nullptr) {
    return GameProfile{offline_uuid(name_), name_};
  }
  challenge_ = random_challenge();
  write_key_request(channel_.out(), commons_.accounts->key.public_key(), challenge_);
  stage_ = Stage::key;
  return GoOn{};
}

Greeter::Outcome Greeter::handle_proxy(ByteSpan packet) {
  auto player = read_proxy_answer(packet, commons_.settings.proxy_secret);
  if (!player) {
    return player.error();
  }
  stage_ = Stage::account;
  name_ = player->profile.name;
  return std::move(*player);
}

Greeter::Outcome Greeter::handle_key(ByteSpan packet, bool more_follows) {
  const KeyAnswer answer = decode_key_answer(packet);
  const ServerKey& key = commons_.accounts->key;
  const auto secret = key.open(answer.secret, answer.challenge, challenge_);
  if (!secret) {
    throw MalformedData("the key exchange failed");
  }
  channel_.encrypt(*secret);
  if (more_follows) {
    // Those bytes have bypassed the cipher, so anyone on the way could have added them.
    throw MalformedData("data came before the key exchange was answered");
  }
  commons_.accounts->checker.check(id_, name_, session_hash(*secret, key.public_key()));
  stage_ = Stage::account;
  return GoOn{};
}

ServerStatus Greeter::status() const {
  ServerStatus status = commons_.roster.status();
  status.motd = commons_.settings.motd;
  status.icon = commons_.settings.icon;
  status.max_players = commons_.settings.max_players;
  return status;
}

}  // namespace orrery::net
