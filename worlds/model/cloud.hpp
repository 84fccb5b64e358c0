#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/fields.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/living.hpp"

namespace orrery {

/// One whom a cloud spares for a while.
struct Dosed {
  Uuid entity;
  std::int32_t until_age_ticks = 0;

  ORRERY_FIELDS(entity, until_age_ticks)
  bool operator==(const Dosed&) const = default;
};

/// Every area effect cloud has one.
struct Cloud {
  static constexpr float max_radius_blocks = 32;
  static constexpr std::int32_t max_duration_ticks = 600;

  std::vector<ActiveEffect> doses;
  Uuid owner;
  /// It looks like no potion, and can be bottled.
  bool is_dragon_breath = false;
  float radius_blocks = 3;
  /// What the radius gains on each tick, and from each entity that is dosed.
  float blocks_per_tick = 0;
  float blocks_per_dose = 0;
  /// It is a mere spot at first, and its duration starts after that.
  std::int32_t wait_ticks = 20;
  std::int32_t duration_ticks = max_duration_ticks;
  std::int32_t age_ticks = 0;
  std::vector<Dosed> dosed;

  ORRERY_FIELDS(doses, owner, is_dragon_breath, radius_blocks, blocks_per_tick, blocks_per_dose, wait_ticks,
                duration_ticks, age_ticks, dosed)
  bool operator==(const Cloud&) const = default;
};

}  // namespace orrery
