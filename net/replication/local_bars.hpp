#pragma once

#include <map>

#include "runtime/base/bytes.hpp"
#include "worlds/model/boss_bar.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

using LocalBars = std::map<Uuid, LocalBar>;

void apply_bars(const SealedTick& tick, LocalBars& bars);

/// The world's bars that one client has on its screen.
class BarSync {
 public:
  void update(Bytes& out, const LocalBars& bars, Vec3 viewer);
  /// A client keeps its bars through a change of world.
  void clear(Bytes& out) { update(out, {}, {}); }

 private:
  std::map<Uuid, BossBarLooks> shown_;
};

}  // namespace orrery::net
