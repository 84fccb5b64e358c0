// An input is all that an RCON client sends.

#include <algorithm>

#include "net/rcon/rcon_packets.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::fuzz {
namespace {

using net::RconPacket;

constexpr std::size_t longest_text_bytes = 3 * net::rcon_fragment_bytes;

/// Those before the first that is malformed or cut.
std::vector<RconPacket> packets_in(std::string_view bytes, std::size_t piece_bytes, std::size_t longest) {
  std::vector<RconPacket> packets;
  std::string received;
  decodes([&] {
    for (std::size_t at = 0; at < bytes.size(); at += piece_bytes) {
      received += bytes.substr(at, piece_bytes);
      while (auto packet = net::take_rcon_packet(received, longest)) {
        packets.push_back(std::move(*packet));
      }
      require(received.size() < longest + 14, "no more than one packet is ever held");
    }
  });
  return packets;
}

void check_reply(const RconPacket& request) {
  const std::string reply = net::encode_rcon_reply(request.id, request.text);
  const auto fragments = packets_in(reply, reply.size(), net::rcon_fragment_bytes);
  const bool is_utf8 = utf16_length(request.text).has_value();
  std::string joined;
  for (const RconPacket& fragment : fragments) {
    require(fragment.id == request.id, "a fragment has the request's id");
    require(!is_utf8 || utf16_length(fragment.text), "no character is split");
    joined += fragment.text;
  }
  require(!fragments.empty() && joined == request.text, "the fragments are the text");
}

}  // namespace

std::vector<Bytes> seeds() {
  std::string wide = "say";
  while (wide.size() < 2 * net::rcon_fragment_bytes) {
    wide += "é€😀";
  }
  std::vector<Bytes> inputs;
  for (const std::string& command : {std::string(), std::string("list"), wide}) {
    const std::string bytes = net::encode_rcon_packet({1, RconPacket::Type::login, "password"}) +
                              net::encode_rcon_packet({2, RconPacket::Type::command, command});
    inputs.emplace_back(bytes.begin(), bytes.end());
  }
  return inputs;
}

bool run(ByteSpan input) {
  const auto packets = packets_in(text_of(input), input.size(), longest_text_bytes);
  require(packets == packets_in(text_of(input), 1, longest_text_bytes), "it is all one how the bytes arrive");
  std::string again;
  for (const RconPacket& packet : packets) {
    again += net::encode_rcon_packet(packet);
    check_reply(packet);
  }
  require(text_of(input).starts_with(again), "a packet is written as it was read");
  return again.size() == input.size();
}

}  // namespace orrery::fuzz
