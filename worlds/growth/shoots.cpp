#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

// Kelp, and weeping, twisting and cave vines, grow at their heads. The old head makes itself a body.

constexpr double kelp_growth_chance = 0.14;
constexpr double vine_growth_chance = 0.1;
constexpr double glow_berry_chance = 0.11;
/// Each further block that bone meal adds to a vine is this much less likely.
constexpr double vine_meal_decay = 0.826;

template <Face Growth>
bool extend_shoot(Tx& tx, PlacedBlock head, Random& random) {
  const BlockPos at = head.at.beside(Growth);
  const bool has_room = is(head.state, blocks::kelp) ? is(state_at(tx, at), blocks::water) : is_empty_at(tx, at);
  return has_room &&
         change_block(tx, at,
                      data::with_flag(aged(head.state), Property::berries, random.fraction() < glow_berry_chance));
}

template <Face Growth>
void grow_shoot(Tx& tx, PlacedBlock head, Random& random) {
  if (!is_ripe(head.state) &&
      random.fraction() < (is(head.state, blocks::kelp) ? kelp_growth_chance : vine_growth_chance)) {
    extend_shoot<Growth>(tx, head, random);
  }
}

template <Block Head, Face Growth>
bool feed_shoot(Tx& tx, PlacedBlock part, Random& random) {
  const int to_head = is(part.state, Head) ? 0 : run_length(tx, part, Growth, tx.max_y() - tx.min_y()) + 1;
  PlacedBlock head = placed_at(tx, part.at.beside(Growth, to_head));
  bool grown = false;
  double chance = 1;
  while (is(head.state, Head) && random.fraction() < chance && extend_shoot<Growth>(tx, head, random)) {
    grown = true;
    head = placed_at(tx, head.at.beside(Growth));
    chance *= Head == blocks::kelp ? 0 : vine_meal_decay;
  }
  return grown;
}

}  // namespace

void add_shoots(Behaviours& behaviours) {
  behaviours.blocks("kelp twisting_vines", {.random_tick = grow_shoot<Face::up>});
  behaviours.blocks("weeping_vines cave_vines", {.random_tick = grow_shoot<Face::down>});
  behaviours.blocks("kelp*", {.fertilize = feed_shoot<blocks::kelp, Face::up>});
  behaviours.blocks("twisting_vines*", {.fertilize = feed_shoot<blocks::twisting_vines, Face::up>});
  behaviours.blocks("weeping_vines*", {.fertilize = feed_shoot<blocks::weeping_vines, Face::down>});
}

}  // namespace orrery
