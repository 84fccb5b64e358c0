#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/text.hpp"

// The packets that are about a player's connection, not about what happens in a world.

namespace orrery::net {

/// The two states that have a keep-alive and a disconnect of the same form.
enum class SessionState : std::uint8_t { configuration, play };

void write_keep_alive(Bytes& out, SessionState state, std::int64_t id);
void write_disconnect(Bytes& out, SessionState state, const Text& reason);
void write_transfer(Bytes& out, std::string_view host, std::uint16_t port);
void write_pong(Bytes& out, std::int64_t id);

struct SpawnInfo {
  std::string_view world;
  /// An id in the registry dimension_type.
  std::int32_t dimension_type = 0;
  bool flat = false;
  GameMode mode{};
};

struct JoinInfo {
  std::int32_t wire_id = 0;
  int max_players = 0;
  int view_distance = 0;
  int simulation_distance = 0;
};

void write_join(Bytes& out, const JoinInfo& join, const SpawnInfo& spawn);
/// The client forgets its player's attributes and metadata.
void write_respawn(Bytes& out, const SpawnInfo& spawn);

void write_system_message(Bytes& out, const Text& message, bool above_hotbar = false);

/// An unsigned message from a player, encoded once for all who get it.
class ChatPacket {
 public:
  ChatPacket(Uuid sender, const Text& name, std::string_view message, std::int64_t unix_time_ms);
  /// `index` counts the messages from players that this connection has had.
  void write(Bytes& out, std::int32_t index) const;

 private:
  Bytes after_index_;
};

}  // namespace orrery::net
