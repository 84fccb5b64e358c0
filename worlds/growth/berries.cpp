#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/growth/plant.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

constexpr int picked_bush_age = 1;

void grow_berry_bush(Tx& tx, PlacedBlock bush, Random& random) {
  if (one_in(random, 5) && light_at(tx, bush.at.above()) >= least_growing_light) {
    ripen(tx, bush);
  }
}

bool pick_sweet_berries(Tx& tx, PlacedBlock bush, const Touch& touch) {
  const bool ripe = is_ripe(bush.state);
  if (age_of(bush.state) <= picked_bush_age ||
      (!ripe && held_by(tx, touch.player, touch.hand).item == items::bone_meal)) {
    return false;
  }
  Random random = random_at(tx, "berries", bush.at);
  drop_from_block(tx, bush.at, {items::sweet_berries, random.between(1, 2) + (ripe ? 1 : 0)}, random);
  play_sound(tx, "block.sweet_berry_bush.pick_berries", bush.at.center(), {.pitch = 0.8F, .pitch_spread = 0.4F});
  return change_block(tx, bush.at, data::with_number(bush.state, Property::age, picked_bush_age), changes::quiet);
}

bool set_glow_berries(Tx& tx, PlacedBlock vine, bool berries) {
  return change_block(tx, vine.at, data::with_flag(vine.state, Property::berries, berries), changes::quiet);
}

bool pick_glow_berries(Tx& tx, PlacedBlock vine, const Touch& /*touch*/) {
  if (!set_glow_berries(tx, vine, false)) {
    return false;
  }
  Random random = random_at(tx, "berries", vine.at);
  drop_from_block(tx, vine.at, {items::glow_berries, 1}, random);
  play_sound(tx, "block.cave_vines.pick_berries", vine.at.center(), {.pitch = 0.8F, .pitch_spread = 0.4F});
  return true;
}

bool feed_cave_vines(Tx& tx, PlacedBlock vine, Random& /*random*/) {
  return set_glow_berries(tx, vine, true);
}

}  // namespace

void add_berries(Behaviours& behaviours) {
  behaviours.blocks("sweet_berry_bush", {.random_tick = grow_berry_bush, .use = pick_sweet_berries});
  behaviours.blocks("#cave_vines", {.use = pick_glow_berries, .fertilize = feed_cave_vines});
}

}  // namespace orrery
