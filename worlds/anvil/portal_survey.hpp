#pragma once

#include <map>
#include <tuple>

#include "worlds/model/portals.hpp"

namespace orrery::anvil {

/// Finds the nether portals in imported land, for the world's index. One portal may lie in several chunks.
class PortalSurvey {
 public:
  /// Within a chunk, from the bottom up.
  void add_block(BlockPos at, bool along_x);
  void absorb(PortalSurvey other) { pillars_.merge(other.pillars_); }
  std::map<BlockPos, KnownPortal> portals() const;

 private:
  struct Pillar {
    bool along_x = false;
    std::int32_t height = 0;
    bool operator==(const Pillar&) const = default;
  };
  /// By x, z and the lowest y.
  std::map<std::tuple<int, int, int>, Pillar> pillars_;
};

}  // namespace orrery::anvil
