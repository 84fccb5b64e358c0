#pragma once

#include <vector>

#include "worlds/data/block_names.hpp"
#include "worlds/generation/trees.hpp"

namespace orrery::generation {

/// What covers the ground in a biome. From each list one entry is picked at random, so a repeat makes it more common.
struct Scenery {
  Block top = blocks::grass_block;
  Block soil = blocks::dirt;
  /// Takes the place of the top in patches, unless it is air.
  Block patches = blocks::air;
  bool frozen = false;
  bool vines = false;
  /// The chance, in percent, of a tree in each 4 x 4 columns.
  float tree_percent = 0;
  std::vector<TreeKind> trees;
  float plant_percent = 0;
  std::vector<Block> plants;
  /// These grow in clumps of one kind, on so many percent of the land.
  float clump_percent = 0;
  std::vector<Block> clumps;
};

const Scenery& scenery_of(Biome biome);

}  // namespace orrery::generation
