#include "net/protocol/session_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

constexpr std::int32_t sea_level = 63;
constexpr std::int32_t flat_sea_level = -63;

std::int32_t id_in(SessionState state, ConfigurationToClient configuration, PlayToClient play) {
  return state == SessionState::play ? static_cast<std::int32_t>(play) : static_cast<std::int32_t>(configuration);
}

void write_spawn(PacketWriter& packet, const SpawnInfo& spawn) {
  packet.varint(spawn.dimension_type);
  packet.identifier(spawn.world);
  packet.put<std::int64_t>(0);  // The seed's hash, which only shifts the borders of biome colours.
  packet.put<std::uint8_t>(static_cast<std::uint8_t>(spawn.mode));
  packet.put<std::int8_t>(-1);  // No previous game mode.
  packet.boolean(false);        // Not a debug world.
  packet.boolean(spawn.flat);
  packet.boolean(false);  // No place of death.
  packet.varint(0);       // The portal cooldown.
  packet.varint(spawn.flat ? flat_sea_level : sea_level);
}

}  // namespace

void write_keep_alive(Bytes& out, SessionState state, std::int64_t id) {
  write_frame(out, id_in(state, ConfigurationToClient::keep_alive, PlayToClient::keep_alive),
              [id](PacketWriter& packet) { packet.put<std::int64_t>(id); });
}

void write_disconnect(Bytes& out, SessionState state, const Text& reason) {
  write_frame(out, id_in(state, ConfigurationToClient::disconnect, PlayToClient::kick_disconnect),
              [&](PacketWriter& packet) { packet.text(reason); });
}

void write_transfer(Bytes& out, std::string_view host, std::uint16_t port) {
  write_frame(out, PlayToClient::transfer, [&](PacketWriter& packet) {
    packet.string(host);
    packet.varint(port);
  });
}

void write_pong(Bytes& out, std::int64_t id) {
  write_frame(out, PlayToClient::ping_response, [id](PacketWriter& packet) { packet.put<std::int64_t>(id); });
}

void write_join(Bytes& out, const JoinInfo& join, const SpawnInfo& spawn) {
  write_frame(out, PlayToClient::login, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(join.wire_id);
    packet.boolean(false);  // Not hardcore.
    // The list of worlds only feeds completion, for which the client asks the server.
    packet.count(1);
    packet.identifier(spawn.world);
    packet.varint(join.max_players);
    packet.varint(join.view_distance);
    packet.varint(join.simulation_distance);
    packet.boolean(false);  // The debug screen is not reduced.
    packet.boolean(true);   // Death shows its screen.
    packet.boolean(false);  // Crafting is not limited.
    write_spawn(packet, spawn);
    packet.boolean(false);  // Chat need not be signed.
  });
}

void write_respawn(Bytes& out, const SpawnInfo& spawn) {
  write_frame(out, PlayToClient::respawn, [&](PacketWriter& packet) {
    write_spawn(packet, spawn);
    packet.put<std::uint8_t>(0);  // What to keep.
  });
}

void write_system_message(Bytes& out, const Text& message, bool above_hotbar) {
  write_frame(out, PlayToClient::system_chat, [&](PacketWriter& packet) {
    packet.text(message);
    packet.boolean(above_hotbar);
  });
}

ChatPacket::ChatPacket(Uuid sender, const Text& name, std::string_view message, std::int64_t unix_time_ms) {
  static const std::int32_t chat_type = data::registry_id("chat_type", "chat").value();
  PacketWriter packet(after_index_);
  packet.uuid(sender);
  packet.varint(0);       // The place in the sender's chain of signatures.
  packet.boolean(false);  // No signature.
  packet.string(message);
  packet.put<std::int64_t>(unix_time_ms);
  packet.put<std::int64_t>(0);   // The salt.
  packet.count(0);               // Earlier signatures.
  packet.boolean(false);         // No other text to show instead.
  packet.varint(0);              // Not filtered.
  packet.varint(chat_type + 1);  // Zero would mean a type spelt out here.
  packet.text(name);
  packet.boolean(false);  // No addressee.
}

void ChatPacket::write(Bytes& out, std::int32_t index) const {
  write_frame(out, PlayToClient::player_chat, [&](PacketWriter& packet) {
    packet.varint(index);
    packet.raw(after_index_);
  });
}

}  // namespace orrery::net
