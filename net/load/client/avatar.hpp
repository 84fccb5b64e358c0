#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "net/load/client/wire.hpp"
#include "worlds/model/game_mode.hpp"

namespace orrery::net::load {

/// A client in play: what it knows (avatar.cpp), and what it can do (avatar_actions.cpp).
class Avatar {
 public:
  Avatar(Wire& wire, Commons& commons, int view_distance)
      : wire_(wire), commons_(commons), view_distance_(view_distance), ground_(commons.atlas) {}

  /// Throws MalformedData.
  void receive(const Packet& packet, std::span<const Dimension> dimensions);
  /// Sends what every client sends once a tick, after its actions. It asks to respawn when it is dead.
  void end_tick();
  /// Call when it will not see the answers that it waits for.
  void stop_waiting();

  std::int32_t id() const { return id_; }
  /// Such as `minecraft:overworld`.
  const std::string& world() const { return world_; }
  GameMode mode() const { return mode_; }
  Vec3 position() const { return position_; }
  const Ground& ground() const { return ground_; }
  /// Alive, placed by the server, and with the chunk that it stands in.
  bool can_act() const { return stage_ == Stage::playing; }
  /// How often it has come to be so, and how often the server has put it back.
  int arrivals() const { return arrivals_; }
  int corrections() const { return corrections_; }
  /// Its next teleport is one that it asked for, and no correction.
  void expect_teleport() { has_stepped_ = false; }

  std::optional<Nanoseconds> first_chunk_at() const { return first_chunk_at_; }
  Nanoseconds last_chunk_at() const { return last_chunk_at_; }
  /// It has as many chunks as its view holds, or they have stopped coming.
  bool has_whole_view() const;

  void step(Vec3 to, float yaw, bool on_ground);
  void attack(std::int32_t entity);
  void type(std::string_view command);
  /// `text` must be a line that nobody else says: its echo is known by it.
  void say(std::string text);
  bool awaits_echo() const { return echo_.is_waiting(); }
  /// Takes dirt if it is in creative mode. Otherwise it places what it holds.
  void place_on(BlockPos support);
  void start_digging(BlockPos at) { dig(at, false); }
  void finish_digging(BlockPos at) { dig(at, true); }
  /// For a second at most, since some servers do not acknowledge what they refuse.
  bool awaits_block() const { return acknowledgement_.is_waiting() && commons_.now - changed_at_ < second; }

 private:
  enum class Stage : std::uint8_t { unplaced, loading, playing, dead };

  struct Change {
    BlockPos at;
    bool to_solid;
  };

  struct ClockReading {
    std::int64_t ticks;
    Nanoseconds at;
  };

  void receive_rare(const Packet& packet, std::span<const Dimension> dimensions);
  void log_in(PacketReader in, std::span<const Dimension> dimensions);
  void enter(PacketReader in, std::span<const Dimension> dimensions, bool afresh);
  void teleport(PacketReader in);
  void take_chunk(const Packet& packet);
  void arrive_if_ready();
  void change_block(BlockPos at, std::int64_t state);
  void change_section(PacketReader in);
  void read_clock(std::int64_t ticks);
  void miss_clock();
  void die();
  void send_position(bool with_rotation, bool on_ground);
  void dig(BlockPos at, bool finished);
  std::int32_t next_sequence(Change change);
  void swing();

  Wire& wire_;
  Commons& commons_;
  int view_distance_;
  int server_view_distance_ = 0;
  Ground ground_;
  std::int32_t id_ = 0;
  std::string world_;
  GameMode mode_ = GameMode::survival;
  Stage stage_ = Stage::unplaced;
  bool has_said_loaded_ = false;
  bool holds_dirt_ = false;
  Vec3 position_;
  Rotation rotation_;
  bool has_stepped_ = false;
  int ticks_since_position_ = 0;
  int ticks_dead_ = 0;
  int arrivals_ = 0;
  int corrections_ = 0;
  std::int64_t entities_in_sight_ = 0;
  std::optional<Nanoseconds> first_chunk_at_;
  Nanoseconds last_chunk_at_ = 0;
  std::optional<ClockReading> clock_;
  /// The server has been seen to send the time regularly.
  bool clock_beats_ = false;

  Awaited pong_{Latency::ping};
  Nanoseconds next_ping_at_ = 0;
  Awaited echo_{Latency::chat};
  std::string said_;
  Awaited acknowledgement_{Latency::block};
  std::int32_t sequence_ = 0;
  std::int32_t awaited_sequence_ = 0;
  Nanoseconds changed_at_ = 0;
  std::optional<Change> change_;
};

}  // namespace orrery::net::load
