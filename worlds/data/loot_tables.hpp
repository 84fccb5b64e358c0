#pragma once

#include <cstdint>

#include "worlds/data/loot.hpp"

/// The layout of the generated loot tables. Read them through loot.hpp.
namespace orrery::data::tables {

extern const Drop drop_pool[];

/// `min` plus the sum of some dice that each give from 0 to `spread`.
struct ExperienceRow {
  std::uint8_t min;
  std::uint8_t dice;
  std::uint8_t spread;
  bool despite_silk_touch;
};

struct LootRow {
  Run<Drop, drop_pool> plain;
  Run<Drop, drop_pool> with_special_tool;
  Run<Drop, drop_pool> with_silk_touch;  ///< Empty if Silk Touch makes no difference.
  ItemSet special_tools;
  bool needs_entity;
  ExperienceRow experience;
};

extern const LootRow loot_rows[];
/// By state, a place in `loot_rows`.
extern const std::uint16_t state_loot[];

}  // namespace orrery::data::tables
