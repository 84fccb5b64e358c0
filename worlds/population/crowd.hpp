#pragma once

#include <span>
#include <vector>

#include "worlds/store/view.hpp"

namespace orrery {

/// Places, sorted so that a question about one spot looks at few of them.
class Crowd {
 public:
  explicit Crowd(std::vector<Vec3> places);

  void add(Vec3 place);
  std::span<const Vec3> places() const { return places_; }
  bool any_within(Vec3 at, double distance) const;
  /// Whether at least `count` are this close on the map, at any height.
  bool has_around(Vec3 at, double distance, int count) const;

 private:
  std::span<const Vec3> strip(double x, double distance) const;

  std::vector<Vec3> places_;
};

/// The players that mobs appear around and stay for: all but spectators.
Crowd watchers_in(const View& view);

}  // namespace orrery
