#pragma once

#include <cstdint>

namespace orrery {

/// A span of time, or a moment on a steady clock. A plain number keeps <chrono> out of the headers.
using Nanoseconds = std::int64_t;

inline constexpr Nanoseconds millisecond = 1'000'000;
inline constexpr Nanoseconds second = 1'000 * millisecond;

constexpr double in_ms(Nanoseconds span) {
  return static_cast<double>(span) / millisecond;
}

Nanoseconds steady_now();

}  // namespace orrery
