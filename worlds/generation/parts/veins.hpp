#pragma once

#include <cstdint>
#include <span>

#include "worlds/generation/parts/canvas.hpp"

namespace orrery::generation {

/// A kind of blob that is strewn through the rock.
struct Vein {
  enum class Spread : bool { even, peaked };

  Block block;
  /// What it is in deepslate.
  Block deep_block;
  /// On average, counting those that fall in the air.
  float per_chunk = 0;
  /// Of a ball of the same volume. At most 8.
  float radius = 0;
  int low = 0;
  int high = 0;
  /// A peaked vein is most common half way up.
  Spread spread = Spread::even;
  /// Null for any biome.
  bool (*grows_in)(Biome) = nullptr;
};

/// Paints the veins in order, up to `top`, over the blocks that `is_rock` accepts.
void paint_veins(Canvas& canvas, std::int64_t seed, int top, std::span<const Vein> veins, bool (*is_rock)(Block));

}  // namespace orrery::generation
