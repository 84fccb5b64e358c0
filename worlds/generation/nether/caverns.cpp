#include "worlds/generation/nether/caverns.hpp"

#include <cmath>

#include "worlds/data/biome_names.hpp"

namespace orrery::generation {
namespace {

/// What each height adds to the noise: rock at the floor and the roof, a shore above the lava, and halls between.
constexpr auto rock_bias = [] {
  std::array<float, nether_height> bias{};
  for (int y = 0; y < nether_height; ++y) {
    const auto height = static_cast<float>(y);
    bias[y] = -0.32F + 4.5F * ramp(28, 4, height) + 0.45F * ramp(44, 30, height) + 5.5F * ramp(92, 130, height);
  }
  return bias;
}();

}  // namespace

int distance_from_nether_spawn(int x, int z) {
  return std::max(std::abs(x - nether_spawn_place.x), std::abs(z - nether_spawn_place.z));
}

Caverns::Caverns(std::int64_t seed, const Canvas& canvas)
    : seed_(seed),
      density_({seed, "nether rock", {96, 4, 46}}, {canvas.min().x - margin, 0, canvas.min().z - margin},
               16 + 2 * margin, nether_height),
      heat_(seed, "nether heat", {440, 3}),
      damp_(seed, "nether damp", {440, 3}),
      patch_(seed, "nether patch", {14, 2}) {}

Caverns::Rock Caverns::rock(int x, int z) const {
  Lattice::Values density;
  density_.sample(x, z, density);
  constexpr int hall_radius = 40;
  if (distance_from_nether_spawn(x, z) < hall_radius) {
    const Vec3 away = BlockPos{x, nether_spawn_place.y, z}.corner() - nether_spawn_place.corner();
    const float near = ramp(hall_radius, 5, static_cast<float>(std::sqrt(away.length_squared())));
    for (int y = 0; y < nether_height; ++y) {
      const auto up = static_cast<float>(y - nether_spawn_place.y) + 0.5F;
      const float floor = std::clamp(-up / 3, -1.5F, 1.5F) - rock_bias[y];
      density[y] = mix(density[y], floor, near * ramp(22, 7, std::abs(up)));
    }
  }
  Rock rock;
  for (int y = 0; y < nether_height; ++y) {
    // The layers that hold bedrock are never open.
    rock[y] = density[y] + rock_bias[y] > 0 || y < 5 || y >= nether_height - 5;
  }
  return rock;
}

Biome Caverns::biome(int x, int z) const {
  const float heat = heat_.at(x, z);
  const float damp = damp_.at(x, z);
  if (std::max(std::abs(heat), std::abs(damp)) < 0.75F) {
    return biomes::nether_wastes;
  }
  if (std::abs(heat) > std::abs(damp)) {
    return heat > 0 ? biomes::crimson_forest : biomes::basalt_deltas;
  }
  return damp > 0 ? biomes::warped_forest : biomes::soul_sand_valley;
}

}  // namespace orrery::generation
