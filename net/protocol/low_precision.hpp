#pragma once

#include <cstdint>

/// The 48 bits of an lpVec3, from the lowest: two of the scale, a flag, then 15 for each axis.
namespace orrery::net::low_precision {

inline constexpr unsigned scale_bits = 2;
inline constexpr std::uint64_t scale_mask = 3;
/// The rest of the scale follows as a varint.
inline constexpr std::uint64_t continuation_flag = 4;
inline constexpr double max_scale = 0x1p34 - 1;
inline constexpr std::uint64_t axis_mask = 0x7fff;
/// From minus the scale to plus the scale.
inline constexpr double steps = 32766;

constexpr unsigned shift_of_axis(unsigned index) {
  return 3 + 15 * index;
}

}  // namespace orrery::net::low_precision
