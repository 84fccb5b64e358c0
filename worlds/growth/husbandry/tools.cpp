#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/building/flames.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/growth/copper.hpp"
#include "worlds/growth/plant.hpp"
#include "worlds/items/dispensing.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/player.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

/// The client makes the sound of a use that it foresees.
bool finish_stroke(Tx& tx, BlockPos at, const Touch& touch, std::string_view sound) {
  play_sound(tx, sound, at.center(), {.unheard_by = touch.player});
  wear_held(tx, touch.player, touch.hand);
  return true;
}

bool is_open_ground(const View& view, PlacedBlock ground, const Touch& touch, std::initializer_list<Block> kinds) {
  return std::ranges::find(kinds, data::block_of(ground.state)) != kinds.end() && touch.face != Face::down &&
         data::is_air(state_at(view, ground.at.above()));
}

bool till(Tx& tx, PlacedBlock ground, const Touch& touch) {
  const bool rooted = is(ground.state, blocks::rooted_dirt);
  const bool rough = rooted || is_open_ground(tx, ground, touch, {blocks::coarse_dirt});
  if (!rough && !is_open_ground(tx, ground, touch, {blocks::grass_block, blocks::dirt, blocks::dirt_path})) {
    return false;
  }
  change_block(tx, ground.at, data::default_state(rough ? blocks::dirt : blocks::farmland));
  if (const BlockPos outside = ground.at.beside(touch.face); rooted) {
    Random random = random_at(tx, "roots", ground.at);
    drop_from_block(tx, is_in_world(tx, outside) ? outside : ground.at, {items::hanging_roots, 1}, random);
  }
  return finish_stroke(tx, ground.at, touch, "item.hoe.till");
}

bool flatten(Tx& tx, PlacedBlock ground, const Touch& touch) {
  if (is_in<"campfires">(ground.state) && touch.face != Face::down && put_out_flame(tx, ground)) {
    wear_held(tx, touch.player, touch.hand);
    return true;
  }
  return is_open_ground(tx, ground, touch,
                        {blocks::grass_block, blocks::dirt, blocks::podzol, blocks::coarse_dirt, blocks::mycelium,
                         blocks::rooted_dirt}) &&
         change_block(tx, ground.at, data::default_state(blocks::dirt_path)) &&
         finish_stroke(tx, ground.at, touch, "item.shovel.flatten");
}

bool pare(Tx& tx, PlacedBlock block, const Touch& touch) {
  const bool raises_shield = touch.hand == Hand::main && held_by(tx, touch.player, Hand::off).item == items::shield &&
                             !tx.get<Stance>(touch.player).sneaking;
  const Block kind = data::block_of(block.state);
  const auto bare = data::stripped(kind);
  const auto younger = data::scraped(kind);
  const auto copper = younger ? younger : data::unwaxed(kind);
  if (raises_shield || (!bare && !copper)) {
    return false;
  }
  recast_block(tx, block, bare ? *bare : *copper);
  if (bare) {
    return finish_stroke(tx, block.at, touch, "item.axe.strip");
  }
  show_spectacle(tx, younger ? Spectacle::copper_scraped : Spectacle::wax_removed, block.at, 0, touch.player);
  return finish_stroke(tx, block.at, touch, younger ? "item.axe.scrape" : "item.axe.wax_off");
}

bool wax_copper(Tx& tx, PlacedBlock copper, EntityId waxer) {
  const auto sealed = data::waxed(data::block_of(copper.state));
  if (sealed) {
    recast_block(tx, copper, *sealed);
    show_spectacle(tx, Spectacle::wax_applied, copper.at, 0, waxer);
  }
  return sealed.has_value();
}

bool wax_by_hand(Tx& tx, PlacedBlock copper, const Touch& touch) {
  if (!wax_copper(tx, copper, touch.player)) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

bool wax_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  if (!wax_copper(tx, in_front_of(tx, dispenser), EntityId::none)) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

/// A shoot that is cut grows no more.
bool trim(Tx& tx, PlacedBlock shoot, const Touch& touch) {
  constexpr std::array heads{blocks::kelp, blocks::weeping_vines, blocks::twisting_vines, blocks::cave_vines};
  return std::ranges::find(heads, data::block_of(shoot.state)) != heads.end() &&
         change_block(tx, shoot.at, aged(shoot.state, data::max_number(shoot.state, Property::age))) &&
         finish_stroke(tx, shoot.at, touch, "block.growing_plant.crop");
}

bool carve(Tx& tx, PlacedBlock pumpkin, const Touch& touch, const ItemStack& held) {
  constexpr int seeds = 4;
  if (held.item != items::shears) {
    return false;
  }
  const Face front = is_vertical(touch.face) ? opposite(heading_of(tx.get<Body>(touch.player).rotation)) : touch.face;
  change_block(tx, pumpkin.at, data::with_facing(data::default_state(blocks::carved_pumpkin), front));
  Random random = random_at(tx, "carving", pumpkin.at);
  const BlockPos outside = pumpkin.at.beside(front);
  drop_from_block(tx, is_in_world(tx, outside) ? outside : pumpkin.at, {items::pumpkin_seeds, seeds}, random);
  play_sound(tx, "block.pumpkin.carve", pumpkin.at.center());
  wear_held(tx, touch.player, touch.hand);
  return true;
}

}  // namespace

void add_tools(Behaviours& behaviours) {
  behaviours.items("#hoes", {.use_on_block = till});
  behaviours.items("#shovels", {.use_on_block = flatten});
  behaviours.items("#axes", {.use_on_block = pare});
  behaviours.items("honeycomb", {.use_on_block = wax_by_hand, .dispense = wax_from_dispenser});
  behaviours.items("shears", {.use_on_block = trim});
  behaviours.blocks("pumpkin", {.use_with_item = carve});
}

}  // namespace orrery
