#include "worlds/generation/overworld/woods.hpp"

#include "worlds/generation/flora/tree_shapes.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// Each square of this size has at most one tree.
constexpr int plot_size = 4;
/// Leaves live on a log up to six blocks away, and vines hang from those one block outside the chunk.
constexpr int grove_margin = 7;
/// How far outside the chunk a tree can stand and still reach that margin, as far as the land is known.
constexpr int tree_margin = 14;

struct Planting {
  BlockPos at;
  TreeKind kind{};
  Random random;
};

std::optional<Planting> planting_in(const Land& land, std::uint64_t key, int plot_x, int plot_z, BlockPos min) {
  Random random = random_for(key, plot_x, plot_z);
  const int x = plot_x + random.below(plot_size);
  const int z = plot_z + random.below(plot_size);
  if (std::min(x - min.x, z - min.z) < -tree_margin || std::max(x - min.x, z - min.z) > 15 + tree_margin) {
    return std::nullopt;
  }
  const Ground ground = land.ground(x, z);
  const Scenery& scenery = scenery_of(ground.biome);
  // Patches thin a wood out here and thicken it there.
  if (random.fraction() * 100 >= scenery.tree_percent * (1 + 0.25F * ground.site.patch) || in_glade(x, z) ||
      ground.cleared || !is_fertile(ground.top) || !ground.whole() ||
      ground.height < sea_level - (ground.site.swamp > 0.6F ? 1 : 0)) {
    return std::nullopt;
  }
  const TreeKind kind = scenery.trees[random.below(static_cast<int>(scenery.trees.size()))];
  const int far = trunk_width(kind) - 1;
  const int lowest =
      std::min({ground.height, land.height(x + far, z), land.height(x, z + far), land.height(x + far, z + far)});
  return Planting{{x, lowest + 1, z}, kind, random};
}

std::vector<Planting> plantings_around(const Land& land, BlockPos min) {
  std::vector<Planting> plantings;
  const std::uint64_t key = key_for(land.seed(), "trees");
  for (int z = min.z - 16; z < min.z + 32; z += plot_size) {
    for (int x = min.x - 16; x < min.x + 32; x += plot_size) {
      if (const auto planting = planting_in(land, key, x, z, min)) {
        plantings.push_back(*planting);
      }
    }
  }
  return plantings;
}

void hang_vines(Canvas& canvas, const Grove& grove, BlockPos at, Random& random) {
  for (const Face side : sides) {
    const BlockState beside = grove.at(at.beside(side));
    if (beside == BlockState::air || !canvas.is_air(at)) {
      continue;
    }
    if (data::block_of(beside) == blocks::jungle_log && random.below(40) == 0) {
      canvas.set(at, with(with(blocks::cocoa, Property::age, random.below(3)), Property::facing, side));
    } else if (random.below(data::is_leaves(beside) ? 9 : 4) == 0) {
      const BlockState vine = with(blocks::vine, data::side_property(side), true);
      paint_stalk(canvas, at, Face::down, random.between(2, 6), vine, vine);
    }
  }
}

void paint_column(Canvas& canvas, const Grove& grove, const Ground& ground, BlockPos top, Random random) {
  const BlockPos floor{top.x, ground.height, top.z};
  for (BlockPos at = floor.beside(Face::up); at.y <= top.y; ++at.y) {
    if (const BlockState state = grove.at(at); state != BlockState::air) {
      canvas.set(at, state);
    }
  }
  if (data::light_opacity(grove.at(floor.beside(Face::up))) > 1 &&
      (canvas.is(floor, blocks::grass_block) || canvas.is(floor, blocks::mycelium))) {
    canvas.set(floor, blocks::dirt);
  }
  for (BlockPos at = top; scenery_of(ground.biome).vines && !in_glade(at.x, at.z) && at.y > floor.y; --at.y) {
    hang_vines(canvas, grove, at, random);
  }
}

}  // namespace

bool is_fertile(Block block) {
  using namespace blocks;
  return block == grass_block || block == dirt || block == podzol || block == coarse_dirt || block == mud ||
         block == mycelium || block == pale_moss_block;
}

Grove paint_woods(Canvas& canvas, const Land& land) {
  const BlockPos min{canvas.min().x - grove_margin, sea_level, canvas.min().z - grove_margin};
  BlockPos max{canvas.max().x + grove_margin, sea_level, canvas.max().z + grove_margin};
  std::vector<TreeBlock> grown;
  for (auto& [root, kind, random] : plantings_around(land, canvas.min())) {
    for (TreeBlock block : sketch_tree(kind, random)) {
      const BlockPos at = block.at = moved(root, block.at);
      if (at.x >= min.x && at.x <= max.x && at.z >= min.z && at.z <= max.z && at.y > land.height(at.x, at.z) &&
          (block.trunk || at.y > sea_level)) {
        grown.push_back(block);
        max.y = std::max(max.y, at.y);
      }
    }
  }
  Grove grove(min, max);
  for (const TreeBlock& block : grown) {
    grove.add(block);
  }
  grove.settle_leaves();
  const std::uint64_t key = key_for(land.seed(), "vines");
  canvas.for_each_column(
      [&](int x, int z) { paint_column(canvas, grove, land.own_ground(x, z), {x, max.y, z}, random_for(key, x, z)); });
  return grove;
}

}  // namespace orrery::generation
