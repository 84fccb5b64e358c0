#include "worlds/generation/parts/lattice.hpp"

namespace orrery::generation {

Lattice::Lattice(const Noise& noise, BlockPos min, int width, int height)
    : min_(min), side_(width / step + 1), levels_((height + step - 1) / step + 1) {
  nodes_.reserve(static_cast<std::size_t>(side_) * side_ * levels_);
  for (int z = 0; z < side_; ++z) {
    for (int x = 0; x < side_; ++x) {
      for (int y = 0; y < levels_; ++y) {
        nodes_.push_back(noise.at(min.x + x * step, min.y + y * step, min.z + z * step));
      }
    }
  }
}

void Lattice::sample(int x, int z, Values& values) const {
  const float across = static_cast<float>((x - min_.x) % step) / step;
  const float along = static_cast<float>((z - min_.z) % step) / step;
  const int first = ((z - min_.z) / step * side_ + (x - min_.x) / step) * levels_;
  const float* near = &nodes_[first];
  const float* far = &nodes_[first + side_ * levels_];
  std::array<float, max_height / step + 1> column;
  for (int level = 0; level < levels_; ++level) {
    column[level] =
        mix(mix(near[level], near[level + levels_], across), mix(far[level], far[level + levels_], across), along);
  }
  for (int level = 0; level + 1 < levels_; ++level) {
    for (int up = 0; up < step; ++up) {
      values[level * step + up] = mix(column[level], column[level + 1], static_cast<float>(up) / step);
    }
  }
}

}  // namespace orrery::generation
