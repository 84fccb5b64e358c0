#pragma once

#include <optional>

#include "net/load/client/avatar.hpp"
#include "net/load/scenario.hpp"
#include "runtime/base/random.hpp"

namespace orrery::net::load {

/// Moves an avatar over the tops of the columns, so that it never meets a wall. Under a roof, or with no ground below,
/// it knows nothing better than to stay level. Each call is one tick.
class Legs {
 public:
  Legs(const Walk& walk, Random& random) : walk_(walk), random_(random) { turn_anywhere(); }

  /// Wanders about `home`, or explores.
  void roam(Avatar& avatar, Vec3 home);
  /// Goes up to `goal`, and then circles it.
  void close_in(Avatar& avatar, Vec3 goal);

 private:
  void step(Avatar& avatar);
  void turn_anywhere();

  Walk walk_;
  Random& random_;
  double heading_radians_ = 0;
  double turn_radians_ = 0;
  /// While it counts down, it keeps to its heading, to get round what stopped it.
  int detour_ticks_ = 0;
  /// While it counts down, it steps high: heightmaps leave out carpets, snow and the top of a fence.
  int high_ticks_ = 0;
  int corrections_seen_ = 0;
};

}  // namespace orrery::net::load
