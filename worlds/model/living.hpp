#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "worlds/data/gameplay_ids.hpp"
#include "worlds/model/entity.hpp"

// The components of survival. worlds/survival/ has their rules.
namespace orrery {

enum class Hand : std::uint8_t;

inline constexpr std::int32_t full_air_ticks = 300;
inline constexpr std::int32_t ticks_to_freeze = 140;
inline constexpr std::int32_t full_food = 20;

/// All that wears off by itself. It is one component, and absent while all is well, so that an entity at peace costs
/// one look-up. Use `condition_of` and `set_condition`.
struct Condition {
  std::int32_t fire_ticks = 0;
  /// It rises while the entity stands in fire.
  std::int32_t heat = 0;
  std::int32_t air_ticks = full_air_ticks;
  std::int32_t frozen_ticks = 0;
  double fallen_blocks = 0;
  /// While it lasts, only what exceeds `last_damage` hurts.
  std::int32_t immune_ticks = 0;
  float last_damage = 0;
  /// Who gets the credit for a death within `credit_ticks`.
  Uuid attacker;
  std::int32_t credit_ticks = 0;
  /// What something without health, such as a dropped item, has suffered so far.
  float harm = 0;
  /// It is in or on something that acts on it, so it looks around on each tick even while it rests.
  bool touching = false;
  // The blocks that it is in set these anew on each tick.
  bool in_powder_snow = false;
  /// Unless it is zero, it scales the next move along each axis.
  Vec3 stuck;

  ORRERY_FIELDS(fire_ticks, heat, air_ticks, frozen_ticks, fallen_blocks, immune_ticks, last_damage, attacker,
                credit_ticks, harm, touching, in_powder_snow, stuck)
  bool operator==(const Condition&) const = default;
};

struct ActiveEffect {
  static constexpr std::int32_t endless = -1;
  static constexpr std::int32_t max_amplifier = 255;
  Effect effect{};
  /// Above 0, or `endless`.
  std::int32_t ticks = 1;
  /// 0 for level I.
  std::int32_t amplifier = 0;
  /// From a beacon or a conduit.
  bool ambient = false;
  bool particles = true;
  bool icon = true;

  ORRERY_FIELDS(effect, ticks, amplifier, ambient, particles, icon)
  bool operator==(const ActiveEffect&) const = default;
};

/// Present while a living entity has any.
struct Effects {
  /// At most one of each kind.
  std::vector<ActiveEffect> active;
  /// Weaker but longer ones, which run on unseen until those above them end.
  std::vector<ActiveEffect> hidden;

  ORRERY_FIELDS(active, hidden)
  bool operator==(const Effects&) const = default;
};

/// Every player has one.
struct Hunger {
  std::int32_t food = full_food;
  float saturation = 5;
  float exhaustion = 0;
  /// Since the last point of health that was regained or starved away.
  std::int32_t ticks = 0;

  ORRERY_FIELDS(food, saturation, exhaustion, ticks)
  bool operator==(const Hunger&) const = default;
};

/// Every player has one.
struct Experience {
  std::int32_t level = 0;
  /// Towards the next level, from 0 to 1.
  float progress = 0;
  /// The points gathered since the last death.
  std::int32_t total = 0;
  /// Decides what an enchanting table offers.
  std::int32_t enchanting_seed = 0;

  ORRERY_FIELDS(level, progress, total, enchanting_seed)
  bool operator==(const Experience&) const = default;
};

struct ExperienceOrb {
  std::int32_t points = 0;
  /// How many orbs of that worth have merged into it.
  std::int32_t count = 1;
  /// Counted a second at a time.
  std::int32_t age_ticks = 0;
  /// The player whom it drifts towards.
  Uuid following;

  ORRERY_FIELDS(points, count, age_ticks, following)
  bool operator==(const ExperienceOrb&) const = default;
};

/// Where a player returns to life, if not at the world's spawn.
struct RespawnPoint {
  WorldId world{};
  BlockPos at;
  Rotation rotation;
  /// Set by a command, so it needs no bed or anchor.
  bool forced = false;
  /// The player is on their way to it.
  bool sought = false;
  /// They found it gone, and are on their way to a world's spawn.
  bool lost = false;

  ORRERY_FIELDS(world, at, rotation, forced, sought, lost)
  bool operator==(const RespawnPoint&) const = default;
};

struct Sleeping {
  static constexpr bool transient = true;
  /// The bed's head.
  BlockPos bed;
  /// It stops counting once the sleep is deep.
  std::int32_t ticks = 0;

  ORRERY_FIELDS(bed, ticks)
  bool operator==(const Sleeping&) const = default;
};

/// Present while a player eats, drinks, draws a bow or the like.
struct UsingItem {
  static constexpr bool transient = true;
  Hand hand{};
  std::int32_t slot = 0;
  Item item{};
  std::int32_t ticks = 0;

  ORRERY_FIELDS(hand, slot, item, ticks)
  bool operator==(const UsingItem&) const = default;
};

struct Cooldown {
  Item item{};
  std::uint64_t end_tick = 0;

  ORRERY_FIELDS(item, end_tick)
  bool operator==(const Cooldown&) const = default;
};

/// What a player must wait for. These count against the world's tick, so that waiting writes nothing.
struct Readiness {
  static constexpr bool transient = true;
  /// When an attack last began to gather strength.
  std::optional<std::uint64_t> swing_tick;
  std::uint64_t next_orb_tick = 0;
  std::vector<Cooldown> cooldowns;

  ORRERY_FIELDS(swing_tick, next_orb_tick, cooldowns)
  bool operator==(const Readiness&) const = default;
};

}  // namespace orrery
