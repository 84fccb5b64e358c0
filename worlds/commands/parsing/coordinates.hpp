#pragma once

#include <array>

#include "worlds/commands/parsing/syntax.hpp"
#include "worlds/commands/viewpoint.hpp"
#include "worlds/model/entity.hpp"

namespace orrery::commands {

struct Coordinate {
  double value = 0;
  /// Written with `~` or `^`.
  bool relative = false;

  double from(double base) const { return relative ? base + value : value; }
};

struct Coordinates {
  std::array<Coordinate, 3> axes;
  /// Written with `^`: to the left, up and ahead.
  bool local = false;

  /// It may lie outside the world's limits.
  Vec3 from(const Viewpoint& base) const;
  /// Fails outside the world's limits.
  Job<BlockPos> block_from(Viewpoint base) const;
};

struct Angles {
  Coordinate yaw;
  Coordinate pitch;

  Rotation from(Rotation base) const;
};

/// Takes any finite angles.
Rotation make_rotation(double yaw_degrees, double pitch_degrees);
Rotation looking_along(Vec3 line);

/// Gives Coordinates. A whole x or z means the middle of that block.
ArgumentType position_type();
/// These two give Coordinates as they were written.
ArgumentType offset_type();
ArgumentType block_position_type();
/// These two give Coordinates from an x and a z alone: of a block, or of a point as `position_type` does.
ArgumentType column_type();
ArgumentType level_position_type();
/// Gives Angles.
ArgumentType rotation_type();

}  // namespace orrery::commands
