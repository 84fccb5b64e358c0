#pragma once

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {

enum class GameEvent : std::uint8_t {
  no_respawn_block = 0,
  rain_starts = 1,
  rain_stops = 2,
  change_game_mode = 3,
  win_game = 4,
  rain_strength = 7,
  thunder_strength = 8,
  immediate_respawn = 11,
  limited_crafting = 12,
  chunks_follow = 13,
};

inline void write_game_event(Bytes& out, GameEvent event, float value) {
  write_frame(out, PlayToClient::game_state_change, [&](PacketWriter& packet) {
    packet.put<GameEvent>(event);
    packet.put<float>(value);
  });
}

}  // namespace orrery::net
