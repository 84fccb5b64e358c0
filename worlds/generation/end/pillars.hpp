#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::generation {

inline constexpr int pillar_count = 10;

/// One of the obsidian pillars around the middle of the end.
struct Pillar {
  /// The bedrock on which its crystal stands.
  BlockPos top;
  int radius_blocks = 0;
  bool caged = false;
};

std::array<Pillar, pillar_count> pillars_of(std::int64_t seed);

/// Visits all that a pillar is made of, and the air around its upper part.
void trace_pillar(const Pillar& pillar, const std::function<void(BlockPos, BlockState)>& visit);

}  // namespace orrery::generation
