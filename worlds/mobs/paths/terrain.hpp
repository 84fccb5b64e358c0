#pragma once

#include <optional>

#include "worlds/store/view.hpp"

// The blocks as a walker sees them. A place is the block that its feet are in; for one wider than a block, the lowest
// corner of the square that it needs.
namespace orrery {

struct Walker {
  double width = 0.6;
  double height = 1.8;
  bool floats = true;
  bool passes_doors = false;
};

struct Footing {
  enum class Kind : std::uint8_t { blocked, air, firm };
  Kind kind{};
  bool wet = false;
  /// The height of the feet.
  double y = 0;
  bool in_doorway = false;
};

struct Step {
  BlockPos to;
  bool wet = false;
};

/// It lasts until the next change of a block or chunk.
class Terrain {
 public:
  Terrain(const View& view, Walker walker);

  /// Walls, fences, doors that it cannot pass, whatever hurts, and chunks that are not loaded are `blocked`. The
  /// water's surface is `firm` for one who floats.
  Footing footing(BlockPos at);
  /// Where one block's walk ends, which may be a jump up or a safe drop down.
  std::optional<Step> step(BlockPos from, Face heading);
  /// Whether the ground is level, dry and clear, even of doors, all along the line.
  bool is_straight_walk(Vec3 from, Vec3 to);

  BlockPos place_of(Vec3 position) const;
  /// Like `place_of`, but at the surface for one who floats up, and on its own side for one who leans on a fence.
  BlockPos start_of(Vec3 position);
  Vec3 middle_of(BlockPos place) const;

 private:
  Footing column_footing(BlockPos at);

  const View* view_;
  Walker walker_;
  int span_;
  ChunkPos chunk_;
  const Column* column_;
};

}  // namespace orrery
