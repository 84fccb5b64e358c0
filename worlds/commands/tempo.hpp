#pragma once

#include <cstdint>

namespace orrery::commands {

/// How fast the whole server ticks, as `tick` sets it. It is not saved.
struct Tempo {
  float ticks_per_second = 20;
  bool frozen = false;
  /// Ticks that run although the game is frozen.
  std::int32_t steps_left = 0;
  /// Ticks that run without a pause between them, frozen or not.
  std::int32_t sprint_left = 0;

  bool operator==(const Tempo&) const = default;
};

struct TickTimes {
  double mean_ms = 0;
  double p50_ms = 0;
  double p99_ms = 0;
};

}  // namespace orrery::commands
