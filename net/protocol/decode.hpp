#pragma once

#include <cstdint>
#include <string_view>

#include "net/protocol/packet_ids.hpp"
#include "net/protocol/packet_reader.hpp"

namespace orrery::net {

/// `name` is empty for an id that the state does not have.
[[noreturn]] void reject_packet(std::string_view name, std::int32_t id, std::string_view cause);

/// Gives `read(id, fields)`, after checking that it read them all. Any MalformedData is made to name the packet.
template <class PacketId>
auto decode(ByteSpan packet, auto&& read) {
  PacketReader in(packet);
  const auto id = static_cast<PacketId>(in.varint());
  try {
    auto value = read(id, in);
    in.expect_end();
    return value;
  } catch (const MalformedData& error) {
    reject_packet(name_of(id), static_cast<std::int32_t>(id), error.what());
  }
}

/// For `read` to call when its packet may not come at this point.
[[noreturn]] void unexpected_packet();

}  // namespace orrery::net
