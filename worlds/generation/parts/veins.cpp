#include "worlds/generation/parts/veins.hpp"

#include "worlds/data/block_names.hpp"
#include "worlds/generation/parts/noise.hpp"

namespace orrery::generation {
namespace {

constexpr double most_stretch = 1.35;

struct Blob {
  Vec3 middle;
  Vec3 radii;
};

/// Longer one way and shorter another, with the volume of the ball.
Vec3 stretched(double radius, Random& random) {
  const double across = 1 + (most_stretch - 1) * random.fraction();
  const double along = 1 + (most_stretch - 1) * random.fraction();
  return Vec3{across, along / across, 1 / along} * radius;
}

void paint_blob(Canvas& canvas, const Vein& vein, const Blob& blob, int top, bool (*is_rock)(Block)) {
  const BlockPos low = block_at(blob.middle - blob.radii);
  const BlockPos high = block_at(blob.middle + blob.radii);
  const Vec3 scale{1 / blob.radii.x, 1 / blob.radii.y, 1 / blob.radii.z};
  for (int y = std::max(low.y + 1, canvas.min().y); y <= std::min(high.y, top); ++y) {
    for (int z = std::max(low.z + 1, canvas.min().z); z <= std::min(high.z, canvas.max().z); ++z) {
      for (int x = std::max(low.x + 1, canvas.min().x); x <= std::min(high.x, canvas.max().x); ++x) {
        const Vec3 off = BlockPos{x, y, z}.corner() - blob.middle;
        if (Vec3{off.x * scale.x, off.y * scale.y, off.z * scale.z}.length_squared() > 1) {
          continue;
        }
        BlockState& state = canvas.layer(y)[Canvas::column_of(x, z)];
        const Block rock = data::block_of(state);
        if (is_rock(rock) && (vein.grows_in == nullptr || vein.grows_in(canvas.biome({x, y, z})))) {
          state = data::default_state(rock == blocks::deepslate || rock == blocks::tuff ? vein.deep_block : vein.block);
        }
      }
    }
  }
}

/// Paints those of the blobs that start in `source` which reach the canvas.
void paint_from(Canvas& canvas, const Vein& vein, ChunkPos source, Random random, int top, bool (*is_rock)(Block)) {
  const Box reach = Box{canvas.min().corner(), BlockPos{canvas.max().x, top, canvas.max().z}.corner()}.grown(
      Vec3{1, 1, 1} * (vein.radius * most_stretch));
  for (auto count = static_cast<int>(vein.per_chunk + random.fraction()); count > 0; --count) {
    // Each blob has a stream of its own, so that skipping one changes no other.
    Random own(random.next());
    const double x = (source.x + own.fraction()) * 16;
    const double z = (source.z + own.fraction()) * 16;
    if (x < reach.min.x || x > reach.max.x || z < reach.min.z || z > reach.max.z) {
      continue;
    }
    const double first = own.fraction();
    const double share = vein.spread == Vein::Spread::peaked ? (first + own.fraction()) / 2 : first;
    const double y = vein.low + (vein.high - vein.low) * share;
    if (y >= reach.min.y && y <= reach.max.y) {
      paint_blob(canvas, vein, {{x, y, z}, stretched(vein.radius, own)}, top, is_rock);
    }
  }
}

}  // namespace

void paint_veins(Canvas& canvas, std::int64_t seed, int top, std::span<const Vein> veins, bool (*is_rock)(Block)) {
  std::uint64_t key = key_for(seed, "veins");
  const ChunkPos middle = canvas.chunk();
  for (const Vein& vein : veins) {
    key = scramble(key + golden_step);
    for (int z = middle.z - 1; z <= middle.z + 1; ++z) {
      for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
        paint_from(canvas, vein, {x, z}, random_for(key, x, z), top, is_rock);
      }
    }
  }
}

}  // namespace orrery::generation
