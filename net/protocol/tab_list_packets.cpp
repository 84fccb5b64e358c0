#include "net/protocol/tab_list_packets.hpp"

#include <algorithm>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

constexpr unsigned add_player = 0x01;
constexpr unsigned update_game_mode = 0x04;
constexpr unsigned update_listed = 0x08;
constexpr unsigned update_latency = 0x10;
/// The game and some client libraries differ on which of these two bits is which, so they always go together.
constexpr unsigned update_order_and_hat = 0xc0;

/// With the largest profiles that the account check accepts, this many still fit a frame.
constexpr std::size_t max_entries_per_packet = 100;

void write_entry(PacketWriter& packet, const TabEntry& entry, bool is_new) {
  if (is_new) {
    write_profile(packet, entry.profile);
  } else {
    packet.uuid(entry.profile.uuid);
  }
  packet.varint(static_cast<std::int32_t>(entry.mode));
  packet.boolean(true);  // Listed.
  packet.varint(entry.latency_ms);
  packet.varint(0);  // The order.
  packet.boolean(entry.shows_hat);
}

void write_entries(Bytes& out, std::span<const TabEntry* const> entries, bool are_new) {
  constexpr unsigned updates = update_game_mode | update_listed | update_latency | update_order_and_hat;
  while (!entries.empty()) {
    const auto some = entries.first(std::min(entries.size(), max_entries_per_packet));
    entries = entries.subspan(some.size());
    write_frame(out, PlayToClient::player_info, [&](PacketWriter& packet) {
      packet.put<std::uint8_t>(are_new ? add_player | updates : updates);
      packet.count(some.size());
      for (const TabEntry* entry : some) {
        write_entry(packet, *entry, are_new);
      }
    });
  }
}

}  // namespace

void write_tab_additions(Bytes& out, std::span<const TabEntry* const> entries) {
  write_entries(out, entries, true);
}

void write_tab_updates(Bytes& out, std::span<const TabEntry* const> entries) {
  write_entries(out, entries, false);
}

void write_tab_removal(Bytes& out, Uuid player) {
  write_frame(out, PlayToClient::player_remove, [player](PacketWriter& packet) {
    packet.count(1);
    packet.uuid(player);
  });
}

}  // namespace orrery::net
