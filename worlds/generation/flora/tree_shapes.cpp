#include "worlds/generation/flora/tree_shapes.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <utility>

#include "worlds/generation/flora/fungus_shapes.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// The strokes that trees are drawn with.
class Sketch {
 public:
  Sketch(Block log, Block leaves, Random& source)
      : random(source), log_(data::default_state(log)), leaves_(data::default_state(leaves)) {
    blocks.reserve(160);
  }

  void log(BlockPos at) { blocks.push_back({at, log_, true}); }

  void trunk(int height, int width = 1) {
    for (int y = 0; y < height; ++y) {
      for (int cell = 0; cell < width * width; ++cell) {
        log({cell % width, y, cell / width});
      }
    }
  }

  /// A line of logs that lie along it.
  void branch(BlockPos from, BlockPos to) {
    const BlockPos span{to.x - from.x, to.y - from.y, to.z - from.z};
    const int steps = std::max({std::abs(span.x), std::abs(span.y), std::abs(span.z), 1});
    const BlockState state = with(log_, Property::axis,
                                  std::abs(span.x) == steps   ? Word::x
                                  : std::abs(span.z) == steps ? Word::z
                                                              : Word::y);
    for (int step = 1; step <= steps; ++step) {
      const auto part = [&](int whole) { return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps); };
      blocks.push_back({moved(from, part(span.x), part(span.y), part(span.z)), state, true});
    }
  }

  /// A square of leaves that has each corner with the chance of `corners_in_two`.
  void square(BlockPos middle, int radius, int corners_in_two) {
    for (int z = -radius; z <= radius; ++z) {
      for (int x = -radius; x <= radius; ++x) {
        if (radius == 0 || std::abs(x) + std::abs(z) < 2 * radius || random.below(2) < corners_in_two) {
          blocks.push_back({moved(middle, x, 0, z), leaves_});
        }
      }
    }
  }

  /// Discs of leaves with a ragged rim, one above the other, around a trunk of this width.
  void discs(BlockPos lowest, std::initializer_list<int> radii, int width = 1) {
    for (const int radius : radii) {
      for (int z = -radius; z < radius + width; ++z) {
        for (int x = -radius; x < radius + width; ++x) {
          const int across = x > 0 ? x - width + 1 : x;
          const int along = z > 0 ? z - width + 1 : z;
          const int beyond = across * across + along * along - radius * radius;
          if (beyond <= 0 || (beyond < radius && random.below(4) > 0)) {
            blocks.push_back({moved(lowest, x, 0, z), leaves_});
          }
        }
      }
      ++lowest.y;
    }
  }

  /// One of eight directions, counted round the trunk.
  static BlockPos outwards(int direction, int length, int y) {
    constexpr std::array<int, 8> tenths{10, 7, 0, -7, -10, -7, 0, 7};
    const auto part = [length](int tenth) { return (tenth * length + (tenth < 0 ? -5 : 5)) / 10; };
    return {part(tenths[direction % 8]), y, part(tenths[(direction + 6) % 8])};
  }

  Random& random;
  std::vector<TreeBlock> blocks;

 private:
  BlockState log_;
  BlockState leaves_;
};

void round_crown(Sketch& tree, int height, int radius) {
  tree.trunk(height);
  tree.square({0, height - 3, 0}, radius, 1);
  tree.square({0, height - 2, 0}, radius, 1);
  tree.square({0, height - 1, 0}, radius - 1, 1);
  tree.square({0, height, 0}, radius - 1, 0);
}

template <int least, int most, int radius = 2>
void plain_tree(Sketch& tree) {
  round_crown(tree, tree.random.between(least, most), radius);
}

void fancy_oak(Sketch& tree) {
  const int height = tree.random.between(7, 12);
  tree.trunk(height);
  tree.discs({0, height - 2, 0}, {2, 3, 2, 1});
  int direction = tree.random.below(8);
  for (int y = 3; y < height - 2; y += tree.random.between(1, 2), direction += 3) {
    const BlockPos end = Sketch::outwards(direction, tree.random.between(2, 4), y + 2);
    tree.branch({0, y, 0}, end);
    tree.discs(moved(end, 0, -1, 0), {1, 2, 2, 1});
  }
}

void spruce(Sketch& tree) {
  const int height = tree.random.between(6, 9);
  const int widest = tree.random.between(2, 3);
  const int bare = tree.random.between(1, 2);
  tree.trunk(height - 1);
  tree.square({0, height, 0}, 0, 0);
  for (int y = height - 1, down = 0; y >= bare; --y, ++down) {
    const int tier = std::min(1 + down / 2, widest);
    tree.square({0, y, 0}, down % 2 == 0 ? tier : tier - 1, 0);
  }
}

void pine(Sketch& tree) {
  const int height = tree.random.between(7, 11);
  tree.trunk(height);
  tree.discs({0, height - 3, 0}, {1, 2, 1, 1, 0});
}

void mega_spruce(Sketch& tree) {
  const int height = tree.random.between(16, 28);
  const int crown = tree.random.below(2) == 0 ? tree.random.between(13, 17) : tree.random.between(5, 7);
  tree.trunk(height, 2);
  for (int down = 0; down <= std::min(crown, height - 3); ++down) {
    tree.discs({0, height - down, 0}, {(down * 7 + crown) / (2 * crown) + down % 2}, 2);
  }
}

void mega_jungle(Sketch& tree) {
  const int height = tree.random.between(14, 29);
  tree.trunk(height, 2);
  tree.discs({0, height - 2, 0}, {4, 4, 3}, 2);
  int direction = tree.random.below(8);
  for (int y = height - tree.random.between(5, 7); y > height / 2; y -= tree.random.between(2, 5), direction += 3) {
    const BlockPos end = Sketch::outwards(direction, 4, y + 2);
    tree.branch({0, y, 0}, end);
    tree.discs(end, {2, 1});
  }
}

void jungle_bush(Sketch& tree) {
  tree.trunk(1);
  tree.square({0, 0, 0}, 2, 1);
  tree.square({0, 1, 0}, 1, 1);
  tree.square({0, 2, 0}, 0, 0);
}

/// A limb that climbs one block for each that it leans.
BlockPos leaning_limb(Sketch& tree, BlockPos from, Face side, int length) {
  for (int step = 0; step < length; ++step) {
    from = from.beside(side).beside(Face::up);
    tree.log(from);
  }
  return from;
}

void acacia(Sketch& tree) {
  const int fork = tree.random.between(3, 5);
  const int side = tree.random.below(4);
  tree.trunk(fork);
  const BlockPos top = leaning_limb(tree, {0, fork - 1, 0}, sides[side], tree.random.between(2, 3));
  tree.square(top, 3, 0);
  tree.discs(top.beside(Face::up), {2});
  if (const int other = tree.random.below(4); other != side) {
    const BlockPos lower = leaning_limb(tree, {0, fork - 2, 0}, sides[other], 2);
    tree.square(lower, 2, 0);
    tree.square(lower.beside(Face::up), 1, 2);
  }
}

void dark_oak(Sketch& tree) {
  const int height = tree.random.between(6, 9);
  tree.trunk(height, 2);
  tree.discs({0, height - 2, 0}, {2, 4, 3, 1}, 2);
  for (const BlockPos stump : {BlockPos{-1, 0, 0}, {2, 0, 1}, {1, 0, -1}, {0, 0, 2}}) {
    for (int down = tree.random.below(4); down > 0; --down) {
      tree.log(moved(stump, 0, height - 1 - down, 0));
    }
  }
}

void cherry(Sketch& tree) {
  const int fork = tree.random.between(3, 4);
  const int direction = 2 * tree.random.below(4);
  tree.trunk(fork + 1);
  for (int limb = tree.random.below(3) == 0 ? 1 : 0; limb < 2; ++limb) {
    const BlockPos elbow = Sketch::outwards(direction + 4 * limb, tree.random.between(2, 4), fork + limb);
    const BlockPos top = moved(elbow, 0, tree.random.between(2, 3), 0);
    tree.branch({0, fork - 1 + limb, 0}, elbow);
    tree.branch(elbow, top);
    tree.discs(moved(top, 0, -1, 0), {3, 4, 3, 2});
  }
}

void mangrove(Sketch& tree) {
  const int knee = tree.random.between(1, 3);
  const int height = knee + tree.random.between(5, 8);
  const BlockState roots = data::default_state(blocks::mangrove_roots);
  tree.trunk(height);
  for (const Face side : sides) {
    const BlockPos near = BlockPos{}.beside(side);
    const BlockPos foot = tree.random.below(2) == 0 ? near : near.beside(side);
    tree.blocks.push_back({moved(near, 0, knee, 0), roots});
    for (int y = 0; y <= knee; ++y) {
      tree.blocks.push_back({moved(foot, 0, y, 0), roots});
    }
  }
  tree.discs({0, height - 2, 0}, {2, 3, 3, 1});
  const BlockPos limb = leaning_limb(tree, {0, height - 5, 0}, sides[tree.random.below(4)], 3);
  tree.discs(moved(limb, 0, -1, 0), {2, 2, 1});
}

void azalea(Sketch& tree) {
  const int height = tree.random.between(3, 4);
  tree.trunk(height);
  const BlockPos top = leaning_limb(tree, {0, height - 1, 0}, sides[tree.random.below(4)], 1);
  tree.discs(moved(top, 0, -1, 0), {2, 3, 1});
  for (TreeBlock& block : tree.blocks) {
    if (!block.trunk && tree.random.below(4) == 0) {
      block.state = data::default_state(blocks::flowering_azalea_leaves);
    }
  }
}

struct Species {
  Block log;
  Block leaves;
  void (*draw)(Sketch&);
  int trunk_width = 1;
};

/// By TreeKind, up to the mushrooms.
constexpr std::array species{
    Species{blocks::oak_log, blocks::oak_leaves, plain_tree<4, 6>},
    Species{blocks::oak_log, blocks::oak_leaves, fancy_oak},
    Species{blocks::oak_log, blocks::oak_leaves, plain_tree<5, 8, 3>},
    Species{blocks::birch_log, blocks::birch_leaves, plain_tree<5, 7>},
    Species{blocks::birch_log, blocks::birch_leaves, plain_tree<7, 13>},
    Species{blocks::spruce_log, blocks::spruce_leaves, spruce},
    Species{blocks::spruce_log, blocks::spruce_leaves, pine},
    Species{blocks::spruce_log, blocks::spruce_leaves, mega_spruce, 2},
    Species{blocks::jungle_log, blocks::jungle_leaves, plain_tree<5, 12>},
    Species{blocks::jungle_log, blocks::jungle_leaves, mega_jungle, 2},
    Species{blocks::jungle_log, blocks::oak_leaves, jungle_bush},
    Species{blocks::acacia_log, blocks::acacia_leaves, acacia},
    Species{blocks::dark_oak_log, blocks::dark_oak_leaves, dark_oak, 2},
    Species{blocks::pale_oak_log, blocks::pale_oak_leaves, dark_oak, 2},
    Species{blocks::cherry_log, blocks::cherry_leaves, cherry},
    Species{blocks::mangrove_log, blocks::mangrove_leaves, mangrove},
    Species{blocks::oak_log, blocks::azalea_leaves, azalea},
};
static_assert(species.size() == static_cast<std::size_t>(TreeKind::brown_mushroom));

}  // namespace

std::vector<TreeBlock> sketch_tree(TreeKind kind, Random& random) {
  switch (kind) {
    case TreeKind::brown_mushroom:
      return sketch_brown_mushroom(random);
    case TreeKind::red_mushroom:
      return sketch_red_mushroom(random);
    case TreeKind::crimson_fungus:
      return sketch_fungus(blocks::crimson_stem, blocks::nether_wart_block, random);
    case TreeKind::warped_fungus:
      return sketch_fungus(blocks::warped_stem, blocks::warped_wart_block, random);
    default:
      const Species& wanted = species[static_cast<std::size_t>(kind)];
      Sketch tree(wanted.log, wanted.leaves, random);
      wanted.draw(tree);
      return std::move(tree.blocks);
  }
}

int trunk_width(TreeKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  return index < species.size() ? species[index].trunk_width : 1;
}

}  // namespace orrery::generation
