#include "net/protocol/boards/boss_bar_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

enum class BarAction : std::uint8_t { add, remove, progress, title, style, flags };

void write_bar_action(Bytes& out, Uuid bar, BarAction action, auto&& write_rest) {
  write_frame(out, PlayToClient::boss_bar, [&](PacketWriter& packet) {
    packet.uuid(bar);
    packet.varint(static_cast<std::int32_t>(action));
    write_rest(packet);
  });
}

void write_bar_style(PacketWriter& packet, const BossBarLooks& looks) {
  packet.varint(static_cast<std::int32_t>(looks.color));
  packet.varint(static_cast<std::int32_t>(looks.style));
}

std::uint8_t flags_of(const BossBarLooks& looks) {
  return (looks.darkens_sky ? 1 : 0) | (looks.plays_music ? 2 : 0) | (looks.makes_fog ? 4 : 0);
}

}  // namespace

void write_boss_bar_shown(Bytes& out, Uuid bar, const BossBarLooks& looks) {
  write_bar_action(out, bar, BarAction::add, [&](PacketWriter& packet) {
    packet.text(looks.title);
    packet.put<float>(looks.progress);
    write_bar_style(packet, looks);
    packet.put<std::uint8_t>(flags_of(looks));
  });
}

void write_boss_bar_changed(Bytes& out, Uuid bar, const BossBarLooks& before, const BossBarLooks& after) {
  if (before.progress != after.progress) {
    write_bar_action(out, bar, BarAction::progress, [&](PacketWriter& packet) { packet.put<float>(after.progress); });
  }
  if (before.title != after.title) {
    write_bar_action(out, bar, BarAction::title, [&](PacketWriter& packet) { packet.text(after.title); });
  }
  if (before.color != after.color || before.style != after.style) {
    write_bar_action(out, bar, BarAction::style, [&](PacketWriter& packet) { write_bar_style(packet, after); });
  }
  if (flags_of(before) != flags_of(after)) {
    write_bar_action(out, bar, BarAction::flags,
                     [&](PacketWriter& packet) { packet.put<std::uint8_t>(flags_of(after)); });
  }
}

void write_boss_bar_hidden(Bytes& out, Uuid bar) {
  write_bar_action(out, bar, BarAction::remove, [](PacketWriter& /*packet*/) {});
}

}  // namespace orrery::net
