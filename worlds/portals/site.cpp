#include "worlds/portals/site.hpp"

#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

constexpr int built_width_blocks = 2;
constexpr int built_height_blocks = 3;
constexpr int site_range_blocks = portal_site_reach_blocks - built_width_blocks - 1;
/// No portal is built on top of the nether's roof.
constexpr int nether_top_y = 127;
/// A platform lies over any sea, and well under the roof.
constexpr int lowest_platform_y = 70;
constexpr int platform_headroom_blocks = 9;

int top_y_for_portals(const View& view) {
  return is_nether(view) ? nether_top_y : view.max_y() - 1;
}

bool is_clear(BlockState state) {
  return data::is_replaceable(state) && !data::has_fluid(state);
}

/// Looks for the nearest ground on which a frame fits, and prefers any with room to step out on both sides.
class SiteSearch {
 public:
  SiteSearch(const View& view, BlockPos target, KnownPortal size) : view_(view), target_(target), size_(size) {}

  std::optional<Opening> run() {
    for (int x = -site_range_blocks; x <= site_range_blocks; ++x) {
      for (int z = -site_range_blocks; z <= site_range_blocks; ++z) {
        if (!roomy_ || x * x + z * z < distance_to(*roomy_)) {
          search_column(target_ + BlockPos{x, 0, z});
        }
      }
    }
    return roomy_ ? roomy_ : cramped_;
  }

 private:
  void search_column(BlockPos at) {
    if (view_.column(at.chunk()) == nullptr || distance_to_border(view_, at.center()) < 0 ||
        distance_to_border(view_, Opening{at, size_}.far_corner().center()) < 0) {
      return;
    }
    const int top = std::min(surface_height(view_, at.x, at.z), top_y_for_portals(view_) - size_.height - 1);
    for (at.y = top; at.y > view_.min_y(); --at.y) {
      if (is_clear(state_at(view_, at)) && fits({at, size_}, 0)) {
        consider({at, size_});
      }
    }
  }

  void consider(const Opening& site) {
    std::optional<Opening>& best = fits(site, -1) && fits(site, 1) ? roomy_ : cramped_;
    if (!best || distance_to(site) < distance_to(*best)) {
      best = site;
    }
  }

  /// Whether the frame, moved `aside` out of its plane, has its bottom in the ground and the rest in the open.
  bool fits(const Opening& site, int aside) const {
    for (int rise = -1; rise <= size_.height; ++rise) {
      for (int step = -1; step <= size_.width; ++step) {
        const BlockState state = state_at(view_, site.block(step, rise).beside(clockwise(site.along()), aside));
        if (rise < 0 ? !data::blocks_motion(state) : !is_clear(state)) {
          return false;
        }
      }
    }
    return true;
  }

  double distance_to(const Opening& site) const { return (site.corner.corner() - target_.corner()).length_squared(); }

  const View& view_;
  BlockPos target_;
  KnownPortal size_;
  std::optional<Opening> roomy_;
  std::optional<Opening> cramped_;
};

/// A ledge of obsidian, and air over it, on each side of where the portal will be.
Opening make_site(Tx& tx, BlockPos target, KnownPortal size) {
  target.y = std::clamp(target.y, lowest_platform_y, top_y_for_portals(tx) - platform_headroom_blocks);
  Opening site{target, size};
  site.corner = site.block(-1, 0);
  for (int aside = -1; aside <= 1; ++aside) {
    for (int step = 0; step < size.width; ++step) {
      for (int rise = -1; rise < size.height; ++rise) {
        change_block(tx, site.block(step, rise).beside(clockwise(site.along()), aside),
                     rise < 0 ? data::default_state(blocks::obsidian) : BlockState::air);
      }
    }
  }
  return site;
}

}  // namespace

Opening build_portal(Tx& tx, BlockPos target, bool along_x) {
  const KnownPortal size{along_x, built_width_blocks, built_height_blocks};
  const auto found = SiteSearch(tx, target, size).run();
  const Opening site = found ? *found : make_site(tx, target, size);
  for (int step = -1; step <= size.width; ++step) {
    for (int rise = -1; rise <= size.height; ++rise) {
      if (step == -1 || step == size.width || rise == -1 || rise == size.height) {
        change_block(tx, site.block(step, rise), data::default_state(blocks::obsidian));
      }
    }
  }
  light_portal(tx, site);
  return site;
}

}  // namespace orrery
