#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

void bud_amethyst(Tx& tx, PlacedBlock budding, Random& random) {
  constexpr std::array stages{blocks::small_amethyst_bud, blocks::medium_amethyst_bud, blocks::large_amethyst_bud,
                              blocks::amethyst_cluster};
  if (!one_in(random, 5)) {
    return;
  }
  const Face side = any_face(random);
  const PlacedBlock bud = placed_at(tx, budding.at.beside(side));
  if (data::is_air(bud.state) || is_still_water(bud.state)) {
    change_block(tx, bud.at, soaked(tx, {bud.at, data::with_facing(data::default_state(stages[0]), side)}));
  }
  for (std::size_t stage = 1; stage < stages.size(); ++stage) {
    if (is(bud.state, stages[stage - 1]) && data::facing(bud.state) == side) {
      change_block(tx, bud.at, data::with_properties_of(stages[stage], bud.state));
    }
  }
}

}  // namespace

void add_amethyst(Behaviours& behaviours) {
  behaviours.blocks("budding_amethyst", {.random_tick = bud_amethyst});
}

}  // namespace orrery
