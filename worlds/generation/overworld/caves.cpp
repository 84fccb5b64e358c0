#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/parts/lattice.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// Just above the bedrock.
constexpr int lowest_cave = -59;
/// Solid blocks between a cave and the ground or the water above it.
constexpr int least_roof = 4;

/// By the height above the bottom of the world. Caverns are largest in the deepslate.
constexpr auto cavern_limits = [] {
  Lattice::Values limits{};
  for (int index = 0; index < Lattice::max_height; ++index) {
    limits[index] = 1.25F + 0.6F * ramp(40, 120, static_cast<float>(index)) + ramp(16, 2, static_cast<float>(index));
  }
  return limits;
}();

/// The highest block that may be carved.
int ceiling_of(const Land& land, int x, int z) {
  const Ground& ground = land.own_ground(x, z);
  int ceiling = ground.whole() || ground.submerged() ? ground.height - least_roof : ground.height;
  for (const Face side : sides) {
    const BlockPos near = BlockPos{x, 0, z}.beside(side);
    if (const int height = land.height(near.x, near.z); height < sea_level) {
      ceiling = std::min(ceiling, height - least_roof);
    }
  }
  return ceiling;
}

/// A tunnel runs where two noises are both near 0, and a cavern lies where one is high.
class Caves {
 public:
  Caves(std::int64_t seed, BlockPos min, int height)
      : min_y_(min.y),
        lattices_{Lattice({seed, "tunnel walls", {84, 1, 130}}, min, 16, height),
                  Lattice({seed, "tunnel floors", {120, 1, 38}}, min, 16, height),
                  Lattice({seed, "crawl walls", {56, 1, 60}}, min, 16, height),
                  Lattice({seed, "crawl floors", {64, 1, 38}}, min, 16, height),
                  Lattice({seed, "caverns", {104, 3, 46}}, min, 16, height)} {}

  void carve(Canvas& canvas, const Ground& ground, int x, int z, int ceiling) {
    for (std::size_t index = 0; index < lattices_.size(); ++index) {
      lattices_[index].sample(x, z, values_[index]);
    }
    find_hollows(ground, ceiling);
    for (int y = lowest_cave; y <= ceiling; ++y) {
      if (hollow_[y - min_y_] != 0) [[unlikely]] {
        canvas.layer(y)[Canvas::column_of(x, z)] =
            y <= cave_lava_level ? data::default_state(blocks::lava) : BlockState::air;
      }
    }
    if (ravine_room(ground.site) > 0) {
      carve_ravine(canvas, ground, {x, ceiling, z});
    }
  }

 private:
  void find_hollows(const Ground& ground, int ceiling) {
    const auto& [walls, floors, crawl_walls, crawl_floors, caverns] = values_;
    const float open = ramp(0, 0.35F, ground.site.opening);
    const int ground_index = ground.height - min_y_;
    for (int index = lowest_cave - min_y_; index <= ceiling - min_y_; ++index) {
      const auto depth = static_cast<float>(ground_index - index);
      // Tunnels taper off under a roof, flare at a mouth, and swell and shrink on their way.
      const float taper = std::min((depth - 3) * 0.125F, 1.0F);
      const float girth = std::max(taper, open * (2 - depth * 0.06F)) * (1 + 0.35F * caverns[index]);
      const float tunnel = walls[index] * walls[index] * 0.8F + floors[index] * floors[index] * 0.22F;
      const float crawl = crawl_walls[index] * crawl_walls[index] + crawl_floors[index] * crawl_floors[index] * 0.45F;
      const float cavern_limit = cavern_limits[index] + std::max(2 - depth * 0.08F, 0.0F);
      hollow_[index] =
          static_cast<int>(std::min(tunnel, crawl) < 0.021F * girth) | static_cast<int>(caverns[index] > cavern_limit);
    }
  }

  void carve_ravine(Canvas& canvas, const Ground& ground, BlockPos top) const {
    const float depth = 22 + 30 * ground.site.ravine;
    for (BlockPos at = top; at.y > ground.height - static_cast<int>(depth); --at.y) {
      const float down = static_cast<float>(ground.height - at.y) / depth;
      const float ledge = 0.006F * static_cast<float>(scramble(static_cast<std::uint64_t>(at.y / 3)) % 3);
      if (ravine_room(ground.site) > 0.06F * ground.site.ravine * down * down * down + ledge) {
        canvas.set(at, BlockState::air);
      }
    }
  }

  int min_y_;
  std::array<Lattice, 5> lattices_;
  std::array<Lattice::Values, 5> values_{};
  std::array<int, Lattice::max_height> hollow_{};
};

}  // namespace

void carve_caves(Canvas& canvas, const Land& land) {
  int highest = 0;
  canvas.for_each_column([&](int x, int z) { highest = std::max(highest, land.height(x, z)); });
  Caves caves(land.seed(), canvas.min(), highest + 1 - canvas.min().y);
  canvas.for_each_column(
      [&](int x, int z) { caves.carve(canvas, land.own_ground(x, z), x, z, ceiling_of(land, x, z)); });
}

}  // namespace orrery::generation
