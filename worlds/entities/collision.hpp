#pragma once

#include "worlds/store/view.hpp"

namespace orrery {

/// One of `&Vec3::x`, `&Vec3::y` and `&Vec3::z`.
using Axis = double Vec3::*;

/// Tests boxes against blocks' collision shapes. Boxes that only touch do not collide.
class Collider {
 public:
  using Filter = bool (*)(BlockState);

  /// Blocks for which `passable` holds are no obstacle.
  explicit Collider(const View& view, Filter passable = nullptr) : view_(&view), passable_(passable) {}

  bool inside_blocks(const Box& box) const;
  /// In neither a block nor an unloaded chunk.
  bool is_free(const Box& box) const;

  /// Moves `box` by `distance`, or until it meets a block or an unloaded chunk, and returns how far it went: exactly
  /// `distance` if nothing was in the way. What the box is already inside does not hold it.
  double sweep(Box& box, Axis axis, double distance) const;

 private:
  template <class Visit>
  void for_each_obstacle(const Box& region, bool unloaded_too, Visit visit) const;

  const View* view_;
  Filter passable_;
};

}  // namespace orrery
