#include "worlds/anvil/portal_survey.hpp"

#include <algorithm>

namespace orrery::anvil {

void PortalSurvey::add_block(BlockPos at, bool along_x) {
  if (auto below = pillars_.lower_bound({at.x, at.z, at.y}); below != pillars_.begin()) {
    auto& [foot, pillar] = *--below;
    if (foot == std::tuple(at.x, at.z, at.y - pillar.height) && pillar.along_x == along_x) {
      ++pillar.height;
      return;
    }
  }
  pillars_[{at.x, at.z, at.y}] = {along_x, 1};
}

std::map<BlockPos, KnownPortal> PortalSurvey::portals() const {
  std::map<BlockPos, KnownPortal> found;
  for (const auto& entry : pillars_) {
    const Pillar pillar = entry.second;
    const BlockPos foot{std::get<0>(entry.first), std::get<2>(entry.first), std::get<1>(entry.first)};
    const auto goes_on = [&](int step) {
      const BlockPos next = foot.beside(pillar.along_x ? Face::east : Face::south, step);
      const auto beside = pillars_.find({next.x, next.z, next.y});
      return beside != pillars_.end() && beside->second == pillar;
    };
    if (goes_on(-1)) {
      continue;
    }
    KnownPortal portal{pillar.along_x, 1, std::min(pillar.height, KnownPortal::max_side_blocks)};
    while (portal.width < KnownPortal::max_side_blocks && goes_on(portal.width)) {
      ++portal.width;
    }
    found.emplace(foot, portal);
  }
  return found;
}

}  // namespace orrery::anvil
