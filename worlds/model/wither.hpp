#pragma once

#include <cstdint>

#include "runtime/base/fields.hpp"

namespace orrery {

/// Present on a wither that has been built and has not yet burst out.
struct Forming {
  static constexpr std::int32_t full_ticks = 220;
  std::int32_t ticks_left = full_ticks;

  ORRERY_FIELDS(ticks_left)
  bool operator==(const Forming&) const = default;
};

}  // namespace orrery
