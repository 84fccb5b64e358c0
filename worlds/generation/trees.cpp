#include "worlds/generation/trees.hpp"

#include "worlds/data/block_names.hpp"
#include "worlds/generation/flora/grove.hpp"
#include "worlds/generation/flora/tree_shapes.hpp"

namespace orrery::generation {
namespace {

struct Sapling {
  Block block;
  std::optional<TreeKind> alone;
  std::optional<TreeKind> in_a_square;
};

constexpr std::array saplings{
    Sapling{blocks::oak_sapling, TreeKind::oak},
    Sapling{blocks::birch_sapling, TreeKind::birch},
    Sapling{blocks::spruce_sapling, TreeKind::spruce, TreeKind::mega_spruce},
    Sapling{blocks::jungle_sapling, TreeKind::jungle, TreeKind::mega_jungle},
    Sapling{blocks::acacia_sapling, TreeKind::acacia},
    Sapling{blocks::dark_oak_sapling, std::nullopt, TreeKind::dark_oak},
    Sapling{blocks::pale_oak_sapling, std::nullopt, TreeKind::pale_oak},
    Sapling{blocks::cherry_sapling, TreeKind::cherry},
    Sapling{blocks::mangrove_propagule, TreeKind::mangrove},
    Sapling{blocks::azalea, TreeKind::azalea},
    Sapling{blocks::flowering_azalea, TreeKind::azalea},
    Sapling{blocks::brown_mushroom, TreeKind::brown_mushroom},
    Sapling{blocks::red_mushroom, TreeKind::red_mushroom},
    Sapling{blocks::crimson_fungus, TreeKind::crimson_fungus},
    Sapling{blocks::warped_fungus, TreeKind::warped_fungus},
};

}  // namespace

std::optional<TreeKind> tree_of(Block sapling, bool square, Random& random) {
  for (const Sapling& known : saplings) {
    if (known.block == sapling) {
      const auto kind = square ? known.in_a_square : known.alone;
      return kind == TreeKind::oak && random.below(10) == 0 ? TreeKind::fancy_oak : kind;
    }
  }
  return std::nullopt;
}

std::vector<TreeBlock> tree_blocks(TreeKind kind, Random& random) {
  Grove grove({-tree_reach, 0, -tree_reach}, {tree_reach, tree_height_limit - 1, tree_reach});
  for (const TreeBlock& block : sketch_tree(kind, random)) {
    grove.add(block);
  }
  grove.settle_leaves();
  return grove.blocks();
}

}  // namespace orrery::generation
