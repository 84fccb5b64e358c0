#include <cmath>

#include "worlds/data/biome_names.hpp"
#include "worlds/generation/end/chorus.hpp"
#include "worlds/generation/end/pillars.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/parts/noise.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// The middle of the obsidian platform, where the game has it.
constexpr BlockPos arrival_platform{100, 48, 0};
/// The top of the main island, which is level around the origin.
constexpr float main_island_top = 62;
/// From the origin to the first outer islands.
constexpr float void_radius = 1000;

/// One column. It is empty if `bottom` is above `top`.
struct Slab {
  Biome biome{};
  int bottom = 1;
  int top = 0;
};

class Islands {
 public:
  explicit Islands(std::int64_t seed)
      : islands_(seed, "islands", {190, 3}),
        islets_(seed, "islets", {34}),
        swell_(seed, "island swell", {60, 2}),
        crags_(seed, "island crags", {9, 2}) {}

  Slab at(int x, int z) const {
    const auto distance = static_cast<float>(std::sqrt(BlockPos{x, 0, z}.corner().length_squared()));
    return distance < void_radius ? main_island(x, z, distance) : outer_island(x, z, distance);
  }

 private:
  Slab hanging(Biome biome, float top, float thickness, int x, int z) const {
    const float bottom = top - thickness * (1 + 0.13F * crags_.at(x, z));
    return {biome, std::max(floor_to_int(bottom), 1), floor_to_int(top)};
  }

  /// It slopes down to the platform, so that a player can walk off that.
  Slab main_island(int x, int z, float distance) const {
    const float swell = swell_.at(x, z);
    const float out = distance / std::max(116 + 6 * swell, 106.0F);
    if (out >= 1) {
      return {biomes::the_end};
    }
    const float top = main_island_top + 0.5F - 15 * ramp(48, 98, distance) +
                      1.3F * swell * ramp(12, 40, distance) * ramp(94, 70, distance);
    return hanging(biomes::the_end, top, 1 + 44 * (1 - out * out), x, z);
  }

  Slab outer_island(int x, int z, float distance) const {
    const float fade = 3 * ramp(void_radius + 90, void_radius, distance);
    const float inside = islands_.at(x, z) - 0.6F - fade;
    if (inside > 0) {
      const Biome biome = inside > 0.35F ? biomes::end_highlands : biomes::end_midlands;
      const float top = 56 + 7 * ramp(0, 1.1F, inside) + 1.2F * swell_.at(x, z);
      return hanging(biome, top, 1 + 36 * inside / (inside + 0.45F), x, z);
    }
    if (inside > -0.5F) {
      return {biomes::end_barrens};
    }
    const float islet = islets_.at(x, z) - 1.9F - fade - ramp(-0.9F, -0.5F, inside);
    return islet > 0 ? hanging(biomes::small_end_islands, 52 - 7 * inside, 1 + 11 * islet, x, z)
                     : Slab{biomes::small_end_islands};
  }

  Noise islands_;
  Noise islets_;
  Noise swell_;
  Noise crags_;
};

/// One in each quarter of a chunk at most, far enough inside it to touch no other.
void paint_chorus(Canvas& canvas, const Islands& islands, std::int64_t seed) {
  Random random = random_for(key_for(seed, "chorus"), canvas.chunk().x, canvas.chunk().z);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const int x = canvas.min().x + quarter % 2 * 8 + random.between(chorus_reach, 6 - chorus_reach);
    const int z = canvas.min().z + quarter / 2 * 8 + random.between(chorus_reach, 6 - chorus_reach);
    if (const Slab slab = islands.at(x, z); slab.biome == biomes::end_highlands && random.below(5) < 2) {
      grow_chorus(canvas, {x, slab.top + 1, z}, random);
    }
  }
}

void paint_pillars(Canvas& canvas, std::int64_t seed) {
  for (const Pillar& pillar : pillars_of(seed)) {
    const int radius = pillar.radius_blocks;
    if (pillar.top.x + radius >= canvas.min().x && pillar.top.x - radius <= canvas.max().x &&
        pillar.top.z + radius >= canvas.min().z && pillar.top.z - radius <= canvas.max().z) {
      trace_pillar(pillar, [&](BlockPos at, BlockState state) { canvas.set(at, state); });
    }
  }
}

BlockPos end_spawn(std::int64_t /*seed*/) {
  return arrival_platform.beside(Face::up);
}

void paint_end(std::int64_t seed, Canvas& canvas) {
  const Islands islands(seed);
  canvas.paint_biomes(canvas.min().y, canvas.max().y, [&](int x, int z) { return islands.at(x, z).biome; });
  canvas.for_each_column([&](int x, int z) {
    const Slab slab = islands.at(x, z);
    for (int y = slab.bottom; y <= slab.top; ++y) {
      canvas.set({x, y, z}, blocks::end_stone);
    }
  });
  for (int z = -2; z <= 2; ++z) {
    for (int x = -2; x <= 2; ++x) {
      canvas.set(moved(arrival_platform, x, 0, z), blocks::obsidian);
    }
  }
  // The islands are final here, and nothing grows on them yet: this is the place for structures.
  paint_pillars(canvas, seed);
  paint_chorus(canvas, islands, seed);
}

}  // namespace

const Generator end_generator{
    .name = "end", .dimension_type = "minecraft:the_end", .spawn = end_spawn, .paint = paint_end};

}  // namespace orrery::generation
