#include "worlds/villages/life/errand.hpp"

#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/paths/walking.hpp"

namespace orrery {
namespace {

/// Less than from the other side of a wall.
constexpr double beside_blocks = 1.75;
/// Longer than a dead end is remembered.
constexpr std::int32_t errand_retry_ticks = 50;
constexpr std::int32_t errand_attempts = 6;

}  // namespace

Errand run_errand(const Mob& mob, const Goal& goal, Mind& mind) {
  const BlockPos site = block_at(mind.place);
  if ((site.corner() + Vec3{0.5, 0, 0.5} - mob.position()).length_squared() < beside_blocks * beside_blocks) {
    stop_walking(mob);
    return Errand::arrived;
  }
  if (!is_walking(mob) && ticks_pursued(mob, mind) % errand_retry_ticks == 0) {
    if (mind.count == errand_attempts) {
      return Errand::failed;
    }
    ++mind.count;
    walk_to(mob, place_beside(mob, site), goal.speed);
  }
  return Errand::under_way;
}

}  // namespace orrery
