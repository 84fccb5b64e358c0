#pragma once

#include <cstdint>

#include "worlds/model/entity.hpp"

// The components of single kinds of monster. worlds/mobs/monsters/ has their rules.
namespace orrery {

/// Present while its surroundings turn a mob into another kind.
struct Metamorphosis {
  std::int32_t ticks = 0;
  bool shaking = false;

  ORRERY_FIELDS(ticks, shaking)
  bool operator==(const Metamorphosis&) const = default;
};

/// What an enderman has in its hands.
struct CarriedBlock {
  BlockState state{};

  ORRERY_FIELDS(state)
  bool operator==(const CarriedBlock&) const = default;
};

/// Present while a piglin looks at the gold in its off hand.
struct Admiring {
  std::int32_t ticks = 0;

  ORRERY_FIELDS(ticks)
  bool operator==(const Admiring&) const = default;
};

/// Present while a guardian's beam is on its victim.
struct GuardianBeam {
  static constexpr bool transient = true;
  EntityId victim{};

  ORRERY_FIELDS(victim)
  bool operator==(const GuardianBeam&) const = default;
};

}  // namespace orrery
