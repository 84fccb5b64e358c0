#pragma once

#include <vector>

#include "worlds/generation/trees.hpp"

// The huge mushrooms and fungi of `sketch_tree`.

namespace orrery::generation {

std::vector<TreeBlock> sketch_brown_mushroom(Random& random);
std::vector<TreeBlock> sketch_red_mushroom(Random& random);
std::vector<TreeBlock> sketch_fungus(Block stem, Block wart, Random& random);

}  // namespace orrery::generation
