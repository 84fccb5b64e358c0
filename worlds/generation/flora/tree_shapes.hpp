#pragma once

#include <vector>

#include "worlds/generation/trees.hpp"

namespace orrery::generation {

/// A tree's blocks for a Grove: a place may come twice, and leaves have no distance yet.
std::vector<TreeBlock> sketch_tree(TreeKind kind, Random& random);

/// 2 for the trees that grow from four saplings, otherwise 1.
int trunk_width(TreeKind kind);

}  // namespace orrery::generation
