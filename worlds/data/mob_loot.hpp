#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "runtime/base/random.hpp"
#include "worlds/data/pools.hpp"

// What living things leave when they die: items and experience. What they carry or wear is not included.
namespace orrery::data {

/// Who or what killed it, or how large a cube it was.
enum class Circumstance : std::uint8_t { any, player, skeleton, lightning, small, large };

struct MobDrop {
  Item item;
  Item cooked;
  std::uint8_t weight;
  std::int8_t min_count;  ///< Counts below 0 mean none, and make that likelier.
  std::int8_t max_count;
  /// What each level of Looting adds.
  std::uint8_t min_bonus;
  std::uint8_t max_bonus;
  std::uint8_t limit;  ///< On the count after Looting; 0 for none.
  Label potion;
};

namespace tables {
extern const MobDrop mob_drop_pool[];
}

/// Picks one of its drops by weight, from once to `max_rolls` times.
struct MobDraw {
  Run<MobDrop, tables::mob_drop_pool> drops;
  Circumstance needs;
  std::uint8_t max_rolls;
  float chance;
  float chance_per_looting;
};

namespace tables {
extern const MobDraw mob_draw_pool[];
}

struct MobLoot {
  Run<MobDraw, tables::mob_draw_pool> draws;
  std::uint8_t min_experience;
  std::uint8_t max_experience;
  bool young_leave_nothing;
};

namespace tables {
extern const MobLoot mob_loot_rows[];
}

inline const MobLoot& loot_of(EntityKind kind) {
  return tables::mob_loot_rows[static_cast<std::size_t>(kind)];
}

struct MobDeath {
  /// A player has hurt it lately, whatever dealt the last blow.
  bool by_player = false;
  bool by_skeleton = false;
  bool by_lightning = false;
  bool burning = false;
  /// A slime or a magma cube that splits.
  bool large = false;
  int looting = 0;
};

struct Spoil {
  Item item{};
  /// From 1 to a full stack.
  int count = 0;
  /// Mostly empty.
  std::string_view potion;
};

std::vector<Spoil> roll_loot(EntityKind kind, const MobDeath& death, Random& random);

}  // namespace orrery::data
