#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

constexpr int tallest_cane = 3;
constexpr int cactus_flowering_age = 8;

int cane_height(const View& view, PlacedBlock top) {
  return run_length(view, top, Face::down, tallest_cane - 1) + 1;
}

void age_or_lengthen(Tx& tx, PlacedBlock top) {
  if (!ripen(tx, top) && cane_height(tx, top) < tallest_cane) {
    const BlockState young = data::with_number(top.state, Property::age, 0);
    change_block(tx, top.at.above(), young);
    // The new block hears of this, and breaks if it cannot stand, which is how cactus farms work.
    if (state_at(tx, top.at) == top.state) {
      change_block(tx, top.at, young, changes::quiet);
    }
  }
}

void grow_sugar_cane(Tx& tx, PlacedBlock cane, Random& /*random*/) {
  if (is_empty_at(tx, cane.at.above()) && cane_height(tx, cane) < tallest_cane) {
    age_or_lengthen(tx, cane);
  }
}

void grow_cactus(Tx& tx, PlacedBlock cactus, Random& random) {
  if (!is_empty_at(tx, cactus.at.above())) {
    return;
  }
  age_or_lengthen(tx, cactus);
  if (age_of(cactus.state) == cactus_flowering_age && can_stand(tx, {cactus.at.above(), cactus.state}) &&
      one_in(random, cane_height(tx, cactus) == tallest_cane ? 4 : 10)) {
    sprout(tx, {cactus.at.above(), data::default_state(blocks::cactus_flower)});
  }
}

}  // namespace

void add_canes(Behaviours& behaviours) {
  behaviours.blocks("sugar_cane", {.random_tick = grow_sugar_cane});
  behaviours.blocks("cactus", {.random_tick = grow_cactus});
}

}  // namespace orrery
