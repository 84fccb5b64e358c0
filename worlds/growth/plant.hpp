#pragma once

#include <span>

#include "worlds/blocks/queries.hpp"
#include "worlds/store/tx.hpp"

// What all that grows has in common.
namespace orrery {

/// Below this, nothing that needs light grows.
inline constexpr int least_growing_light = 9;

inline bool one_in(Random& random, int chances) {
  return random.below(chances) == 0;
}
inline Face any_side(Random& random) {
  return horizontal_faces[random.below(horizontal_faces.size())];
}
inline Face any_face(Random& random) {
  return all_faces[random.below(all_faces.size())];
}

struct Weighted {
  Block block;
  int weight = 1;
};
BlockState draw_plant(std::span<const Weighted> choices, Random& random);

inline int age_of(BlockState state) {
  return data::number(state, Property::age);
}
inline bool is_ripe(BlockState state) {
  return age_of(state) == data::max_number(state, Property::age);
}
/// No older than ripe.
BlockState aged(BlockState state, int steps = 1);
/// False if it was ripe.
bool ripen(Tx& tx, PlacedBlock plant, int steps = 1);

/// Air, inside the world.
bool is_empty_at(const View& view, BlockPos at);
/// A source of water, with nothing in it.
bool is_still_water(BlockState state);

/// How many blocks of its kind follow it in a line. The game looks no further than `most` either.
int run_length(const View& view, PlacedBlock from, Face toward, int most);
/// Whether the 9 x 3 x 9 blocks around it hold five of its kind, which stops vines and mushrooms from spreading.
bool is_crowded(const View& view, PlacedBlock plant);

/// The state that its `reshape` hook gives it among these neighbours.
BlockState fitted(Tx& tx, PlacedBlock block);

/// Puts a plant, with its upper half if it has one, in the place of what is there. False if it could not stand, or if
/// the upper half would not be in air, or for a water plant in water.
bool plant_over(Tx& tx, PlacedBlock plant);
/// The same, but only in air.
bool sprout(Tx& tx, PlacedBlock plant);

}  // namespace orrery
