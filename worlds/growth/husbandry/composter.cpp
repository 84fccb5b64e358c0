#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

constexpr int full_compost = 7;
constexpr int ready_compost = 8;
constexpr int rotting_ticks = 20;

int compost_in(PlacedBlock composter) {
  return data::number(composter.state, Property::level);
}

bool set_compost(Tx& tx, PlacedBlock composter, int level) {
  return change_block(tx, composter.at, data::with_number(composter.state, Property::level, level));
}

bool takes_compost(PlacedBlock composter, Face side, Item item) {
  return side == Face::up && compost_in(composter) < full_compost && data::compost_chance(item) > 0;
}

/// The first item always makes a layer.
void add_compost(Tx& tx, PlacedBlock composter, Item item) {
  const int level = compost_in(composter);
  Random random(combine(random_at(tx, "compost", composter.at).next(), level));
  const bool rises =
      (level == 0 || random.fraction() < data::compost_chance(item)) && set_compost(tx, composter, level + 1);
  show_spectacle(tx, Spectacle::composter_filled, composter.at, rises ? 1 : 0);
}

bool compost_held(Tx& tx, PlacedBlock composter, const Touch& touch, const ItemStack& held) {
  if (takes_compost(composter, Face::up, held.item)) {
    add_compost(tx, composter, held.item);
    use_up_held(tx, touch.player, touch.hand);
  }
  return compost_in(composter) < ready_compost && data::compost_chance(held.item) > 0;
}

void start_rotting(Tx& tx, PlacedBlock composter, BlockState /*before*/, bool /*by_piston*/) {
  if (compost_in(composter) == full_compost) {
    schedule_tick(tx, composter, rotting_ticks);
  }
}

void finish_rotting(Tx& tx, PlacedBlock composter) {
  if (compost_in(composter) == full_compost) {
    set_compost(tx, composter, ready_compost);
    play_sound(tx, "block.composter.ready", composter.at.center());
  }
}

ItemStack meal_in(PlacedBlock composter) {
  return compost_in(composter) == ready_compost ? ItemStack{items::bone_meal, 1} : ItemStack{};
}

void clear_compost(Tx& tx, PlacedBlock composter) {
  set_compost(tx, composter, 0);
}

bool take_meal(Tx& tx, PlacedBlock composter, const Touch& /*touch*/) {
  if (meal_in(composter).empty()) {
    return false;
  }
  Random random = random_at(tx, "compost", composter.at);
  clear_compost(tx, composter);
  drop_from_block(tx, composter.at.above(), meal_in(composter), random);
  play_sound(tx, "block.composter.empty", composter.at.center());
  return true;
}

}  // namespace

void add_composters(Behaviours& behaviours) {
  behaviours.blocks("composter",
                    {.appeared = start_rotting,
                     .tick = finish_rotting,
                     .use_with_item = compost_held,
                     .use = take_meal,
                     .eats = takes_compost,
                     .fed = add_compost,
                     .produce = meal_in,
                     .produce_taken = clear_compost,
                     .gauge = [](const View&, PlacedBlock composter, Face) { return compost_in(composter); }});
}

}  // namespace orrery
