#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string_view>
#include <vector>

#include "worlds/generation/parts/canvas.hpp"

// A building is data: a legend of inks, and either a drawing or a list of boxes. Its floor is at y 0, and it is
// described as it stands when it faces south, towards +z.
namespace orrery::generation {

/// What a letter of a blueprint stands for.
struct Ink {
  enum class Use : std::uint8_t {
    /// Each block takes any of the states, by its place.
    mottled,
    /// All blocks of a piece take the state that its `variant` names.
    by_variant,
    /// It replaces only full blocks, so that caves stay open.
    lining,
    /// It goes on down to the first full block.
    footing,
  };

  /// `names` are states as in commands, with spaces between. A repeat makes one more common.
  Ink(std::string_view names, Use how = Use::mottled);
  /// Of several fillings, a piece takes the one that its `variant` names.
  Ink(std::string_view names, std::initializer_list<Filling> choices);

  std::vector<BlockState> states;
  Use use;
  std::vector<Filling> fillings;
};

using Legend = std::map<char, Ink>;

/// A box of one ink. A later one covers an earlier.
struct Stroke {
  /// `mirrored` adds one at -x. `around` adds three, turned about the origin with their states.
  enum class Copies : std::uint8_t { one, mirrored, around };

  char ink = 0;
  BlockPos from;
  BlockPos to = from;
  Copies copies = Copies::one;
};

/// A rectangle on the map, with its edges.
struct Area {
  int min_x = 0;
  int min_z = 0;
  int max_x = 0;
  int max_z = 0;

  static Area spanning(BlockPos one, BlockPos other);
  Area grown(int by) const { return {min_x - by, min_z - by, max_x + by, max_z + by}; }
  bool meets(const Area& other) const {
    return min_x <= other.max_x && max_x >= other.min_x && min_z <= other.max_z && max_z >= other.min_z;
  }
};

class Blueprint;

/// A blueprint at its place in the world.
struct Piece {
  const Blueprint* blueprint = nullptr;
  BlockPos origin;
  Face facing = Face::south;
  int variant = 0;

  BlockPos place_of(BlockPos own) const {
    return origin.above(own.y).beside(facing, own.z).beside(anticlockwise(facing), own.x);
  }
  Area area() const;
};

/// Fences, panes and bars join what is beside them in the same blueprint.
class Blueprint {
 public:
  /// If the legend has a `-`, which is its air, that is put wherever a fence has nothing beside it.
  Blueprint(Legend legend, const std::vector<Stroke>& strokes);
  /// A line of the drawing is one z, and has a word for each y, and in that a letter for each x. A dot leaves the block
  /// as it is. The origin is the middle of the first word.
  Blueprint(Legend legend, std::string_view drawing);

  /// Paints the part of the piece that is on the canvas.
  void paint(Canvas& canvas, std::int64_t seed, const Piece& piece) const;

  BlockPos min() const { return min_; }
  BlockPos max() const { return max_; }

 private:
  struct Cell {
    BlockPos at;
    char ink = 0;
    /// Clockwise quarters.
    std::uint8_t turns = 0;
    /// A bit for each of `horizontal_faces`.
    std::uint8_t joints = 0;
  };

  void take(const std::map<BlockPos, Cell>& cells);

  Legend legend_;
  std::vector<Cell> cells_;
  BlockPos min_;
  BlockPos max_;
};

/// In their order.
void paint_pieces(Canvas& canvas, std::int64_t seed, const std::vector<Piece>& pieces);

}  // namespace orrery::generation
