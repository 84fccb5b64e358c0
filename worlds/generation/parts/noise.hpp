#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "runtime/base/random.hpp"

// Only the four operations and the square root, each rounded as IEEE 754 says, so every machine gives the same bits.

namespace orrery::generation {

/// Keeps the uses of one seed apart.
constexpr std::uint64_t key_for(std::int64_t seed, std::string_view purpose) {
  std::uint64_t letters = 0;
  for (const char letter : purpose) {
    letters = letters * 131 + static_cast<unsigned char>(letter);
  }
  return combine(scramble(static_cast<std::uint64_t>(seed)), letters);
}

/// The stream of a block column, a chunk or any other cell of a grid.
constexpr Random random_for(std::uint64_t key, int x, int z) {
  return Random(combine(key, std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z)));
}

constexpr float mix(float from, float to, float share) {
  return from + (to - from) * share;
}

/// 0 at `from` and before it, 1 at `to` and after it, and smooth between. `to` may be the smaller.
constexpr float ramp(float from, float to, float value) {
  const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

/// Gradient noise with a mean of 0 and a standard deviation near 1. It seldom passes 2.5.
class Noise {
 public:
  struct Shape {
    /// Of the largest features, in blocks.
    double width = 1;
    /// Each adds features of half the size and half the strength.
    int octaves = 1;
    double height = width;
  };

  Noise(std::int64_t seed, std::string_view purpose, Shape shape);

  float at(double x, double z) const;
  float at(double x, double y, double z) const;

 private:
  std::uint64_t key_;
  double per_width_;
  double per_height_;
  int octaves_;
  float gain_;
};

}  // namespace orrery::generation
