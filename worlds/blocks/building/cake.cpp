#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/building/flames.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/living.hpp"
#include "worlds/survival/hunger.hpp"

namespace orrery {
namespace {

constexpr int slice_food = 2;
constexpr float slice_saturation = 0.4F;

bool eat_slice(Tx& tx, PlacedBlock cake, const Touch& touch) {
  const auto* hunger = tx.find<Hunger>(touch.player);
  if (mode_of(tx, touch.player) != GameMode::creative && (hunger == nullptr || hunger->food >= full_food)) {
    return false;
  }
  feed(tx, touch.player, slice_food, slice_saturation);
  const int bites = data::number(cake.state, Property::bites) + 1;
  const BlockState plain = data::default_state(blocks::cake);
  const bool finished = bites > data::max_number(plain, Property::bites);
  change_block(tx, cake.at, finished ? BlockState::air : data::with_number(plain, Property::bites, bites));
  return true;
}

bool add_candle(Tx& tx, PlacedBlock cake, const Touch& touch, const ItemStack& held) {
  const auto with_candle = data::find_block(std::string(data::name_of(held.item)) + "_cake");
  if (!with_candle || data::number(cake.state, Property::bites) > 0) {
    return false;
  }
  change_block(tx, cake.at, data::default_state(*with_candle));
  use_up_held(tx, touch.player, touch.hand);
  play_sound(tx, "block.cake.add_candle", cake.at.center());
  return true;
}

bool use_candle_cake(Tx& tx, PlacedBlock cake, const Touch& touch) {
  const Item held = held_by(tx, touch.player, touch.hand).item;
  if (held == Item::air && touch.cursor.y > 0.5 && put_out_flame(tx, cake)) {
    return true;
  }
  if (held == items::flint_and_steel || held == items::fire_charge || !eat_slice(tx, cake, touch)) {
    return false;
  }
  drop_loot(tx, cake);
  return true;
}

}  // namespace

void add_cakes(Behaviours& behaviours) {
  behaviours.blocks("cake", {.stands = stands_on_solid, .use_with_item = add_candle, .use = eat_slice});
  behaviours.blocks("#candle_cakes", {.stands = stands_on_solid, .use = use_candle_cake});
}

}  // namespace orrery
