#include "worlds/generation/flora/fungus_shapes.hpp"

#include <algorithm>
#include <cstdlib>

#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

std::vector<TreeBlock> stem_of(BlockState state, int height) {
  std::vector<TreeBlock> stem;
  stem.reserve(height);
  for (int y = 0; y < height; ++y) {
    stem.push_back({{0, y, 0}, state, true});
  }
  return stem;
}

/// `covers` says which places lie in or under the cap. A face shows its skin unless it looks at one of them.
void add_cap(std::vector<TreeBlock>& mushroom, Block cap, BlockPos at, auto&& covers) {
  BlockState state = with(cap, Property::down, false);
  for (const Face face : {Face::up, Face::north, Face::south, Face::west, Face::east}) {
    state = covers(at.beside(face)) ? with(state, data::side_property(face), false) : state;
  }
  mushroom.push_back({at, state});
}

std::vector<TreeBlock> mushroom_stem(Random& random) {
  const int height = random.between(4, 6);
  return stem_of(with(with(blocks::mushroom_stem, Property::up, false), Property::down, false),
                 random.below(12) == 0 ? height * 2 : height);
}

bool in_rounded_square(int x, int z, int radius) {
  return std::max(std::abs(x), std::abs(z)) <= radius && std::min(std::abs(x), std::abs(z)) < radius;
}

}  // namespace

std::vector<TreeBlock> sketch_brown_mushroom(Random& random) {
  std::vector<TreeBlock> mushroom = mushroom_stem(random);
  const auto top = static_cast<int>(mushroom.size());
  const auto covers = [top](BlockPos at) { return at.y == top && in_rounded_square(at.x, at.z, 3); };
  for (int z = -3; z <= 3; ++z) {
    for (int x = -3; x <= 3; ++x) {
      if (covers({x, top, z})) {
        add_cap(mushroom, blocks::brown_mushroom_block, {x, top, z}, covers);
      }
    }
  }
  return mushroom;
}

std::vector<TreeBlock> sketch_red_mushroom(Random& random) {
  std::vector<TreeBlock> mushroom = mushroom_stem(random);
  const auto top = static_cast<int>(mushroom.size());
  const auto central = [](BlockPos at) { return std::abs(at.x) <= 1 && std::abs(at.z) <= 1; };
  const auto covers = [&](BlockPos at) {
    return at.y < top ? in_rounded_square(at.x, at.z, 2) : at.y == top && central(at);
  };
  for (int y = top - 3; y <= top; ++y) {
    for (int z = -2; z <= 2; ++z) {
      for (int x = -2; x <= 2; ++x) {
        if (covers({x, y, z}) && (y == top || !central({x, y, z}))) {
          add_cap(mushroom, blocks::red_mushroom_block, {x, y, z}, covers);
        }
      }
    }
  }
  return mushroom;
}

std::vector<TreeBlock> sketch_fungus(Block stem, Block wart, Random& random) {
  const int height = random.between(4, 13);
  std::vector<TreeBlock> fungus = stem_of(data::default_state(stem), height);
  const int cap_height = std::min(height - 1, random.between(4, 5 + height / 3));
  for (int down = 0; down < cap_height; ++down) {
    const int radius = down == 0 ? 1 : down >= 4 && cap_height > 7 ? 3 : 2;
    const bool fringe = down >= cap_height - 2 && down > 1;
    for (int z = -radius; z <= radius; ++z) {
      for (int x = -radius; x <= radius; ++x) {
        const bool rim = std::max(std::abs(x), std::abs(z)) == radius;
        const bool corner = !in_rounded_square(x, z, radius);
        const bool wanted = fringe ? rim && random.below(3) > 0 : !corner || random.below(3) > 0;
        if (wanted) {
          const Block block = !fringe && random.below(18) == 0 ? blocks::shroomlight : wart;
          fungus.push_back({{x, height - down, z}, data::default_state(block)});
        }
      }
    }
  }
  return fungus;
}

}  // namespace orrery::generation
