#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/fire/fire.hpp"

namespace orrery {
namespace {

bool catches_sparks(const View& view, BlockPos at) {
  return data::facts_of(data::block_of(state_at(view, at))).ignited_by_lava;
}

void spark(Tx& tx, BlockPos at) {
  if (fire_spreads_at(tx, at)) {
    change_block(tx, at, fire_for(tx, at));
  }
}

/// A spark either rises by one or two blocks, or three of them fall on what lies level with the lava.
void throw_sparks(Tx& tx, PlacedBlock lava, Random& random) {
  const auto aside = [&random](BlockPos from) {
    return from + BlockPos{random.between(-1, 1), 0, random.between(-1, 1)};
  };
  const int rise = random.below(3);
  BlockPos at = lava.at;
  for (int step = 0; step < rise; ++step) {
    at = aside(at).above();
    const BlockState state = state_at(tx, at);
    if (data::blocks_motion(state)) {
      return;
    }
    if (data::is_air(state) &&
        std::ranges::any_of(all_faces, [&](Face side) { return catches_sparks(tx, at.beside(side)); })) {
      spark(tx, at);
      return;
    }
  }
  for (int thrown = 0; thrown < 3 && rise == 0; ++thrown) {
    at = aside(lava.at);
    if (catches_sparks(tx, at) && data::is_air(state_at(tx, at.above()))) {
      spark(tx, at.above());
    }
  }
}

}  // namespace

void add_lava_sparks(Behaviours& behaviours) {
  behaviours.blocks("lava", {.random_tick = throw_sparks});
}

}  // namespace orrery
