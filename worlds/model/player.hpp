#pragma once

#include <cstdint>
#include <string>

#include "worlds/model/game_mode.hpp"
#include "worlds/model/geometry.hpp"

// A player in a world always has Identity, Body, Health, Hunger, Experience, Player, Abilities, Inventory,
// OtherProfiles, Stance, Window and ClientSync, and a Session while connected.

namespace orrery {

inline constexpr float player_max_health = 20;

struct Player {
  std::string name;
  /// The group of worlds whose profile is in use.
  std::string group;
  /// Rises with each login.
  std::uint64_t epoch = 0;

  ORRERY_FIELDS(name, group, epoch)
  bool operator==(const Player&) const = default;
};

struct Abilities {
  GameMode mode = GameMode::survival;
  bool flying = false;

  ORRERY_FIELDS(mode, flying)
  bool operator==(const Abilities&) const = default;
};

/// From the tallest to the lowest.
enum class Pose : std::uint8_t { standing, crouching, flat };

struct Stance {
  static constexpr bool transient = true;
  bool sneaking = false;
  bool sprinting = false;
  bool swimming = false;
  bool gliding = false;
  /// The tallest pose that the blocks overhead leave room for.
  Pose headroom = Pose::standing;

  ORRERY_FIELDS(sneaking, sprinting, swimming, gliding, headroom)
  bool operator==(const Stance&) const = default;

  Pose pose(bool flying) const {
    if (swimming || gliding) {
      return Pose::flat;
    }
    return headroom == Pose::standing && sneaking && !flying ? Pose::crouching : headroom;
  }
};

/// How far the client has caught up with the world. It starts afresh in each world.
struct ClientSync {
  static constexpr bool transient = true;
  /// Replication sends the player's position whenever this changes.
  std::int32_t teleport_id = 0;
  bool teleport_confirmed = false;
  /// The client has said that it has loaded the world, or has had long enough.
  bool loaded = false;
  /// The player's own updates in this world; it stops counting once nothing depends on it.
  std::int32_t ticks_here = 0;

  ORRERY_FIELDS(teleport_id, teleport_confirmed, loaded, ticks_here)
  bool operator==(const ClientSync&) const = default;
};

/// Present while the player digs a block that takes time.
struct Digging {
  static constexpr bool transient = true;
  BlockPos at;
  std::int32_t ticks = 0;
  /// The stage of cracks that others were last shown.
  std::int32_t cracks = 0;
  /// The client says that it has finished, and the server is catching up.
  bool finished = false;

  ORRERY_FIELDS(at, ticks, cracks, finished)
  bool operator==(const Digging&) const = default;
};

/// What the speed check remembers between moves.
struct MoveAllowance {
  static constexpr bool transient = true;
  double blocks = 0;
  std::uint64_t as_of_tick = 0;

  ORRERY_FIELDS(blocks, as_of_tick)
  bool operator==(const MoveAllowance&) const = default;
};

}  // namespace orrery
