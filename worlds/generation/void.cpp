#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/patch.hpp"

namespace orrery::generation {
namespace {

constexpr BlockPos platform_center{8, -61, 8};
constexpr int platform_radius = 16;

struct Layout {
  Patch::Columns platform;
  std::shared_ptr<const Column> elsewhere;
};

Layout build_layout() {
  // The platform's edges lie in the middle of chunks, so the open sky that lights its underside is in the patch.
  Patch patch(void_generator.dimension_type, biomes::the_void);
  for (int z = -platform_radius; z <= platform_radius; ++z) {
    for (int x = -platform_radius; x <= platform_radius; ++x) {
      patch.set({platform_center.x + x, platform_center.y, platform_center.z + z}, blocks::stone);
    }
  }
  patch.set(platform_center, blocks::cobblestone);
  return {patch.lit_columns(), std::make_shared<const Column>(patch.empty_column())};
}

BlockPos void_spawn(std::int64_t /*seed*/) {
  return platform_center.beside(Face::up);
}

std::shared_ptr<const Column> void_column(ChunkPos at) {
  static const Layout layout = build_layout();
  const auto found = layout.platform.find(at);
  return found != layout.platform.end() ? found->second : layout.elsewhere;
}

}  // namespace

/// The game's void preset: nothing but a stone platform under the spawn.
const Generator void_generator{"void", "minecraft:overworld", void_spawn, void_column};

}  // namespace orrery::generation
