#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "runtime/base/fields.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/geometry.hpp"

// The state of the end. worlds/dragon/ has its rules.
namespace orrery {

/// In the order of the game's ids.
enum class DragonPhase : std::uint8_t {
  circling,
  strafing,
  approaching,
  landing,
  taking_off,
  flaming,
  scanning,
  roaring,
  charging,
  dying,
  hovering
};

constexpr std::array<std::string_view, 11> names_of(DragonPhase /*any*/) {
  return {"circling", "strafing", "approaching", "landing", "taking_off", "flaming",
          "scanning", "roaring",  "charging",    "dying",   "hovering"};
}

/// Every ender dragon has one. Its yaw points to its tail, as clients expect.
struct Dragon {
  /// Clients give its parts the ids that follow its own, so no entity gets those.
  static constexpr std::int32_t part_count = 8;
  /// No phase lasts longer.
  static constexpr std::int32_t longest_phase_ticks = 1200;

  DragonPhase phase = DragonPhase::hovering;
  /// Spent in this phase, or on this leg of its circling.
  std::int32_t ticks = 0;
  /// Where it flies. Each phase starts without one.
  std::optional<Vec3> goal;
  /// How fast it is turning, in degrees per tick.
  double turn_degrees = 0;
  bool clockwise = false;
  /// Blocks that it cannot break slow it.
  bool in_wall = false;
  /// Whom it strafes, and for how long it has had them in sight.
  Uuid prey;
  std::int32_t aiming_ticks = 0;
  /// What it draws on.
  Uuid crystal;
  /// The cloud that it is breathing.
  Uuid breath;
  // Since it landed.
  std::int32_t breaths = 0;
  float damage_suffered = 0;

  ORRERY_FIELDS(phase, ticks, goal, turn_degrees, clockwise, in_wall, prey, aiming_ticks, crystal, breath, breaths,
                damage_suffered)
  bool operator==(const Dragon&) const = default;
};

struct EndCrystal {
  /// Clients draw the beam that heals a dragon by themselves. This is any other.
  std::optional<BlockPos> beam;
  bool has_base = true;
  bool invulnerable = false;

  ORRERY_FIELDS(beam, has_base, invulnerable)
  bool operator==(const EndCrystal&) const = default;
};

enum class FightStage : std::uint8_t { building, fighting, rewarding, won, summoning };

constexpr std::array<std::string_view, 5> names_of(FightStage /*any*/) {
  return {"building", "fighting", "rewarding", "won", "summoning"};
}

/// There is one from the moment that a player first comes near the middle of an end.
struct DragonFight {
  using Key = OnlyRow;
  static constexpr std::int32_t longest_stage_ticks = 600;

  FightStage stage = FightStage::building;
  /// Of this stage; while fighting, those for which the dragon has been missing.
  std::int32_t ticks = 0;
  Uuid dragon;
  /// Where to look for it when it is not loaded.
  ChunkPos dragon_chunk;
  /// Each has made a gateway, so it stops counting at the last of those.
  std::int32_t victories = 0;
  /// The four crystals that summon it.
  std::vector<Uuid> summoners;

  ORRERY_FIELDS(stage, ticks, dragon, dragon_chunk, victories, summoners)
  bool operator==(const DragonFight&) const = default;
};

/// Present from an entity's touch of an end gateway until the far side is ready.
struct GatewayPassage {
  static constexpr bool transient = true;
  BlockPos gateway;
  std::int32_t ticks = 0;
  /// Those in which the search for an outer island has found no land.
  std::int32_t empty_chunks = 0;

  ORRERY_FIELDS(gateway, ticks, empty_chunks)
  bool operator==(const GatewayPassage&) const = default;
};

/// Present on a player who has been through an exit portal.
struct SeenCredits {
  ORRERY_FIELDS()
  bool operator==(const SeenCredits&) const = default;
};

/// Present until the client says that they are over.
struct WatchingCredits {
  static constexpr bool transient = true;

  ORRERY_FIELDS()
  bool operator==(const WatchingCredits&) const = default;
};

}  // namespace orrery
