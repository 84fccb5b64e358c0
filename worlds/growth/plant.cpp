#include "worlds/growth/plant.hpp"

#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/support.hpp"

namespace orrery {

BlockState draw_plant(std::span<const Weighted> choices, Random& random) {
  int total = 0;
  for (const Weighted& choice : choices) {
    total += choice.weight;
  }
  const Weighted* drawn = choices.data();
  for (int left = random.below(total); left >= drawn->weight; ++drawn) {
    left -= drawn->weight;
  }
  return data::default_state(drawn->block);
}

BlockState aged(BlockState state, int steps) {
  return data::with_number(state, Property::age,
                           std::min(age_of(state) + steps, data::max_number(state, Property::age)));
}

bool ripen(Tx& tx, PlacedBlock plant, int steps) {
  return change_block(tx, plant.at, aged(plant.state, steps), changes::quiet);
}

bool is_empty_at(const View& view, BlockPos at) {
  return data::is_air(state_at(view, at)) && is_in_world(view, at);
}

bool is_still_water(BlockState state) {
  return state == data::default_state(blocks::water);
}

int run_length(const View& view, PlacedBlock from, Face toward, int most) {
  int length = 0;
  while (length < most && is(state_at(view, from.at.beside(toward, length + 1)), data::block_of(from.state))) {
    ++length;
  }
  return length;
}

bool is_crowded(const View& view, PlacedBlock plant) {
  constexpr int reach = 4;
  constexpr int crowd = 5;
  int found = 0;
  for (int x = -reach; x <= reach && found < crowd; ++x) {
    for (int z = -reach; z <= reach; ++z) {
      for (int y = -1; y <= 1; ++y) {
        found += is(state_at(view, plant.at + BlockPos{x, y, z}), data::block_of(plant.state)) ? 1 : 0;
      }
    }
  }
  return found >= crowd;
}

BlockState fitted(Tx& tx, PlacedBlock block) {
  const auto reshape = behaviour_of(block.state).reshape;
  for (const Face side : all_faces) {
    block.state = reshape != nullptr ? reshape(tx, block, side, state_at(tx, block.at.beside(side))) : block.state;
  }
  return block.state;
}

bool plant_over(Tx& tx, PlacedBlock plant) {
  const auto upper = other_half(plant);
  const auto has_room = [&](BlockPos at) {
    return data::is_water(plant.state) ? is_still_water(state_at(tx, at)) : is_empty_at(tx, at);
  };
  if ((upper && !has_room(upper->at)) || !can_stand(tx, plant) ||
      !change_block(tx, plant.at, plant.state, changes::quiet)) {
    return false;
  }
  if (upper) {
    change_block(tx, upper->at, upper->state);
  }
  return true;
}

bool sprout(Tx& tx, PlacedBlock plant) {
  return is_empty_at(tx, plant.at) && plant_over(tx, plant);
}

}  // namespace orrery
