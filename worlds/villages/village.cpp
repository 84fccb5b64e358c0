#include "worlds/villages/village.hpp"

#include <algorithm>
#include <cstdlib>

#include "worlds/model/villagers.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double village_radius_blocks = 64;

}  // namespace

std::vector<BlockPos> claimed_sites(const View& view, Vec3 at, double range_blocks) {
  std::vector<BlockPos> sites;
  for (const EntityId villager : view.entities_with<Haunts>()) {
    const Haunts& haunts = view.get<Haunts>(villager);
    if (haunts.world != view.info().id || !is_alive(view, villager)) {
      continue;
    }
    for (const auto& site : {haunts.bed, haunts.job_site, haunts.bell}) {
      if (site && (site->center() - at).length_squared() <= range_blocks * range_blocks) {
        sites.push_back(*site);
      }
    }
  }
  std::sort(sites.begin(), sites.end());
  sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
  return sites;
}

std::optional<BlockPos> village_around(const View& view, Vec3 at) {
  const std::vector<BlockPos> sites = claimed_sites(view, at, village_radius_blocks);
  const SectionPos here = block_at(at).section();
  const auto is_next_door = [here](BlockPos site) {
    const SectionPos there = site.section();
    return std::max({std::abs(there.x - here.x), std::abs(there.y - here.y), std::abs(there.z - here.z)}) <= 1;
  };
  if (std::ranges::none_of(sites, is_next_door)) {
    return std::nullopt;
  }
  Vec3 sum;
  for (const BlockPos site : sites) {
    sum = sum + site.center();
  }
  return block_at(sum * (1 / static_cast<double>(sites.size())));
}

}  // namespace orrery
