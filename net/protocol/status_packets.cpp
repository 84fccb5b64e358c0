#include "net/protocol/status_packets.hpp"

#include <algorithm>
#include <array>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "net/protocol/releases.hpp"

namespace orrery::net {

std::string release_range() {
  return fmt::format("{}-{}", releases.front(), releases.back());
}

void write_status(Bytes& out, const ServerStatus& status) {
  using boost::json::object;
  boost::json::array sample;
  for (const ServerStatus::Player& player : status.sample) {
    sample.push_back(object{{"name", player.name}, {"id", to_string(player.uuid)}});
  }
  object answer{
      {"version", object{{"name", release_range()}, {"protocol", protocol_number}}},
      {"players", object{{"max", status.max_players}, {"online", status.online}, {"sample", sample}}},
      {"description", object{{"text", status.motd}}},
      {"enforcesSecureChat", false},
  };
  if (!status.icon.empty()) {
    answer["favicon"] = status.icon;
  }
  const auto body = [&](PacketWriter& packet) { packet.string(boost::json::serialize(answer)); };
  write_frame(out, StatusToClient::server_info, body, Framing::plain);
}

void write_status_pong(Bytes& out, std::int64_t id) {
  const auto body = [id](PacketWriter& packet) { packet.put<std::int64_t>(id); };
  write_frame(out, StatusToClient::ping, body, Framing::plain);
}

bool is_legacy_ping(ByteSpan first_bytes) {
  // The older the client, the less of this it sends. A frame of 254 bytes starts alike, but goes on with a zero.
  constexpr std::array<std::uint8_t, 3> start{0xfe, 0x01, 0xfa};
  const std::size_t size = std::min(first_bytes.size(), start.size());
  return size > 0 && std::ranges::equal(first_bytes.first(size), ByteSpan(start).first(size));
}

void write_legacy_status(Bytes& out, const ServerStatus& status) {
  constexpr std::uint8_t kick_id = 0xff;
  constexpr int no_legacy_protocol = 127;
  // Such clients read at most 256 characters in all.
  constexpr std::size_t max_motd_bytes = 200;
  std::string motd(status.motd.substr(0, max_motd_bytes));
  std::erase_if(motd, [](std::uint8_t letter) { return letter < ' ' || letter > '~'; });
  const std::string fields = fmt::format("1{0}{1}{0}{2}{0}{3}{0}{4}{0}{5}", '\0', no_legacy_protocol, release_range(),
                                         motd, status.online, status.max_players);
  ByteWriter writer(out);
  writer.put<std::uint8_t>(kick_id);
  writer.put<std::uint16_t>(static_cast<std::uint16_t>(fields.size() + 1));
  writer.put<char16_t>(u'§');
  for (const std::uint8_t character : bytes_of(fields)) {
    writer.put<char16_t>(character);
  }
}

}  // namespace orrery::net
