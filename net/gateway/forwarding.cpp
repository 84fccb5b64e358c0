#include "net/gateway/forwarding.hpp"

#include <array>

#include "net/gateway/account_answer.hpp"
#include "net/gateway/crypto.hpp"
#include "net/protocol/login_packets.hpp"
#include "net/protocol/packet_reader.hpp"
#include "runtime/base/ip_address.hpp"

namespace orrery::net {
namespace {

/// Later versions only add chat keys after these fields.
constexpr std::uint8_t forwarding_version = 1;
constexpr std::size_t forwarding_signature_bytes = 32;

}  // namespace

void ask_proxy(Bytes& out) {
  write_login_query(out, "velocity:player_info", std::array{forwarding_version});
}

Result<ForwardedPlayer, Refusal> read_proxy_answer(ByteSpan packet, std::string_view secret) {
  const auto answer = decode_login_answer(packet);
  if (!answer) {
    return Refusal{literal("This server can be joined only through its proxy"),
                   "if it came through Velocity, set player-info-forwarding-mode to modern there"};
  }
  const ByteSpan signature = ByteReader(*answer).raw(forwarding_signature_bytes);
  const ByteSpan data = answer->subspan(signature.size());
  if (!is_same_secret(signature, signature_of(data, secret))) {
    return Refusal{literal("The proxy's word for you could not be verified"),
                   "the proxy's forwarding secret is not this server's"};
  }
  PacketReader in(data);
  if (in.varint() < forwarding_version) {
    throw MalformedData("the forwarding has no known version");
  }
  auto address = canonical_address(in.string());
  GameProfile profile = read_game_profile(in);
  if (!address || !is_valid_player_name(profile.name)) {
    throw MalformedData("the proxy gave no valid address or name");
  }
  return ForwardedPlayer{std::move(profile), std::move(*address)};
}

}  // namespace orrery::net
