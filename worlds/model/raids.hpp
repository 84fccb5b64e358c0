#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "worlds/model/entity.hpp"

// Raids and those who take part in them. worlds/raids/ and worlds/mobs/illagers/ have their rules.
namespace orrery {

/// `securing` is the short wait between the last raider's fall and the victory.
enum class RaidStage : std::uint8_t { gathering, fighting, securing, won, lost };
constexpr std::array<std::string_view, 5> names_of(RaidStage /*any*/) {
  return {"gathering", "fighting", "securing", "won", "lost"};
}

/// A raider as its raid last saw it, so that it still counts while its chunk is not loaded.
struct RaidMember {
  Uuid uuid;
  ChunkPos chunk;
  float health = 0;

  ORRERY_FIELDS(uuid, chunk, health)
  bool operator==(const RaidMember&) const = default;
};

/// A row for each raid, under the key of its boss bar. Its times stand still while its village does not tick.
struct Raid {
  static constexpr std::int32_t highest_omen_level = 5;
  static constexpr std::int32_t most_waves = 7;
  using Key = Uuid;
  BlockPos center;
  RaidStage stage{};
  std::int32_t stage_ticks = 0;
  std::int32_t age_ticks = 0;
  std::int32_t omen_level = 1;
  /// By the difficulty at its start. An omen above level I adds one more.
  std::int32_t wave_count = 1;
  std::int32_t waves_sent = 0;
  /// Of the present wave, when it came.
  float full_health = 0;
  std::vector<RaidMember> members;
  /// The players who have killed a raider.
  std::vector<Uuid> heroes;

  ORRERY_FIELDS(center, stage, stage_ticks, age_ticks, omen_level, wave_count, waves_sent, full_health, members, heroes)
  bool operator==(const Raid&) const = default;
};

/// Present on a mob that came with a raid, which may be over by now.
struct Raider {
  Uuid raid;

  ORRERY_FIELDS(raid)
  bool operator==(const Raider&) const = default;
};

/// Where the raid will be that a player's Raid Omen foretells.
struct Portent {
  WorldId world{};
  BlockPos at;

  ORRERY_FIELDS(world, at)
  bool operator==(const Portent&) const = default;
};

/// Present on the members of a patrol, which all walk to one place.
struct Patrol {
  BlockPos goal;

  ORRERY_FIELDS(goal)
  bool operator==(const Patrol&) const = default;
};

/// Present while a raider celebrates the fall of a village.
struct Cheering {
  static constexpr bool transient = true;

  ORRERY_FIELDS()
  bool operator==(const Cheering&) const = default;
};

/// The numbers are the game's.
enum class Incantation : std::uint8_t { none, vexes, fangs };
constexpr std::array<std::string_view, 3> names_of(Incantation /*any*/) {
  return {"none", "vexes", "fangs"};
}

/// Present on an evoker that has cast any spell.
struct Casting {
  static constexpr bool transient = true;
  Incantation spell{};
  std::uint64_t next_vexes_tick = 0;

  ORRERY_FIELDS(spell, next_vexes_tick)
  bool operator==(const Casting&) const = default;
};

/// Present on fangs and vexes that an evoker has called up.
struct Conjured {
  Uuid caster;
  /// Until fangs rise, after which it runs on below 0; until a vex starts to waste away.
  std::int32_t ticks_left = 0;

  ORRERY_FIELDS(caster, ticks_left)
  bool operator==(const Conjured&) const = default;
};

/// Present on a ravager from a blow on a shield to the end of its roar.
struct Stunned {
  static constexpr bool transient = true;

  ORRERY_FIELDS()
  bool operator==(const Stunned&) const = default;
};

}  // namespace orrery
