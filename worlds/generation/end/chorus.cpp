#include "worlds/generation/end/chorus.hpp"

#include <algorithm>
#include <vector>

#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// An upright piece of stem.
struct Limb {
  BlockPos foot;
  int length = 0;
  int forks_below = 0;

  BlockPos top() const { return moved(foot, 0, length - 1, 0); }
};

/// A stem breaks if it touches another anywhere but at a fork. This leaves room for a flower too.
bool has_room(const Canvas& canvas, const Limb& limb, BlockPos fork) {
  for (BlockPos at = limb.foot.beside(Face::down); at.y <= limb.top().y + 2; ++at.y) {
    const auto is_taken = [&](Face side) { return at.beside(side) != fork && !canvas.is_air(at.beside(side)); };
    if (!canvas.is_air(at) || (at.y >= limb.foot.y && std::any_of(sides.begin(), sides.end(), is_taken))) {
      return false;
    }
  }
  return true;
}

void join_up(Canvas& canvas, BlockPos at) {
  BlockState state = data::default_state(blocks::chorus_plant);
  for (const Face face : all_faces) {
    const BlockPos near = at.beside(face);
    if (canvas.is(near, blocks::chorus_plant) || canvas.is(near, blocks::chorus_flower) ||
        (face == Face::down && canvas.is(near, blocks::end_stone))) {
      state = with(state, data::side_property(face), true);
    }
  }
  canvas.set(at, state);
}

}  // namespace

void grow_chorus(Canvas& canvas, BlockPos root, Random& random) {
  const BlockState stem = data::default_state(blocks::chorus_plant);
  std::vector<Limb> limbs;
  const auto add = [&](const Limb& limb) {
    paint_stalk(canvas, limb.foot, Face::up, limb.length, stem, stem);
    limbs.push_back(limb);
  };
  add({root, random.between(2, 5)});
  for (std::size_t next = 0; next < limbs.size(); ++next) {
    const Limb parent = limbs[next];
    const std::size_t before = limbs.size();
    for (const Face side : sides) {
      const Limb limb{parent.top().beside(side), random.between(2, 5), parent.forks_below + 1};
      if (limb.forks_below <= chorus_reach && random.below(5) < 4 - limb.forks_below &&
          has_room(canvas, limb, parent.top())) {
        add(limb);
      }
    }
    if (limbs.size() == before) {
      canvas.set(parent.top().beside(Face::up), with(blocks::chorus_flower, Property::age, 5));
    }
  }
  for (const Limb& limb : limbs) {
    for (BlockPos at = limb.foot; at.y <= limb.top().y; ++at.y) {
      join_up(canvas, at);
    }
  }
}

}  // namespace orrery::generation
