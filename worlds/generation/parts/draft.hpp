#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "worlds/generation/parts/fixture.hpp"
#include "worlds/model/column.hpp"

namespace orrery::generation {

class Canvas;

/// A chunk with its final blocks and biomes, but no light, which depends on the chunks around it too.
struct Draft {
  /// What light needs to know of one layer of blocks. Each mask has a row for each z, and in it a bit for each x.
  struct Optics {
    using Mask = std::array<std::uint16_t, 16>;
    Mask opaque{};
    /// Direct sky light ends here.
    Mask dimming{};
    /// No light passes between this block and the one below, as under a layer of snow.
    Mask floored{};
    /// These give full light.
    Mask blazing{};
  };

  /// A block that gives some light, but not full light.
  struct Glow {
    std::uint16_t layer = 0;
    std::uint8_t column = 0;
    std::uint8_t level = 0;
  };

  explicit Draft(const Canvas& canvas);

  Column column;
  bool has_sky = false;
  /// From the bottom of the world to the highest block.
  std::vector<Optics> layers;
  std::vector<Glow> glows;
  std::vector<Fixture> fixtures;
};

}  // namespace orrery::generation
