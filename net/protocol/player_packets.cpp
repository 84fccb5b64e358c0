#include "net/protocol/player_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/game_event.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

enum AbilityFlag : std::uint8_t { invulnerable = 1, flying = 2, may_fly = 4, builds_instantly = 8 };

int flags_of(Abilities abilities) {
  switch (abilities.mode) {
    case GameMode::creative:
      return invulnerable | may_fly | builds_instantly | (abilities.flying ? flying : 0);
    case GameMode::spectator:
      return invulnerable | may_fly | flying;
    default:
      return 0;
  }
}

}  // namespace

void write_abilities(Bytes& out, Abilities abilities) {
  constexpr float flying_speed = 0.05F;
  constexpr float walking_speed = 0.1F;
  write_frame(out, PlayToClient::abilities, [&](PacketWriter& packet) {
    packet.put<std::uint8_t>(flags_of(abilities));
    packet.put<float>(flying_speed);
    packet.put<float>(walking_speed);
  });
}

void write_game_mode(Bytes& out, GameMode mode) {
  write_game_event(out, GameEvent::change_game_mode, static_cast<float>(mode));
}

void write_teleport(Bytes& out, std::int32_t teleport_id, const Body& body) {
  write_frame(out, PlayToClient::position, [&](PacketWriter& packet) {
    packet.varint(teleport_id);
    packet.vec3(body.position);
    packet.vec3({});  // At rest.
    packet.put<float>(body.rotation.yaw);
    packet.put<float>(body.rotation.pitch);
    packet.put<std::uint32_t>(0);  // Nothing is relative.
  });
}

void write_death_screen(Bytes& out, std::int32_t wire_id, const Text& message) {
  write_frame(out, PlayToClient::death_combat_event, [&](PacketWriter& packet) {
    packet.varint(wire_id);
    packet.text(message);
  });
}

void write_chunks_follow(Bytes& out) {
  write_game_event(out, GameEvent::chunks_follow, 0);
}

void write_time(Bytes& out, std::uint64_t world_age_ticks, std::int64_t day_time, bool running) {
  static const std::size_t clock_count = data::find_registry("world_clock")->size();
  write_frame(out, PlayToClient::update_time, [&](PacketWriter& packet) {
    packet.put<std::uint64_t>(world_age_ticks);
    packet.count(clock_count);
    for (std::size_t clock = 0; clock < clock_count; ++clock) {
      packet.count(clock);
      packet.varlong(day_time);
      packet.put<float>(0);  // No part of a tick.
      packet.put<float>(running ? 1 : 0);
    }
  });
}

}  // namespace orrery::net
