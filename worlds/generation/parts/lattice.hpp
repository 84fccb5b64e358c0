#pragma once

#include <array>
#include <vector>

#include "worlds/generation/parts/noise.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::generation {

/// Noise that is sampled at every fourth block and is linear in between. Any two lattices of one noise agree wherever
/// they overlap.
class Lattice {
 public:
  static constexpr int step = 4;
  static constexpr int max_height = 384;
  /// From the lowest block of the lattice up.
  using Values = std::array<float, max_height>;

  /// For `width` x `width` columns from `min`. Both are multiples of the step.
  Lattice(const Noise& noise, BlockPos min, int width, int height);

  /// Sets at least `height` values.
  void sample(int x, int z, Values& values) const;

 private:
  BlockPos min_;
  int side_;
  int levels_;
  /// In the order z, x, y.
  std::vector<float> nodes_;
};

}  // namespace orrery::generation
