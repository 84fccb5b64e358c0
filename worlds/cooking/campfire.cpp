#include <algorithm>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/building/flames.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/cooking/station.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

const data::Recipe* campfire_recipe(Item item) {
  return data::cooking_recipe(data::RecipeKind::campfire_cooking, item);
}

/// Its numbers are the ticks for which each slot has cooked.
void step_campfire(Tx& tx, PlacedBlock campfire) {
  const BlockEntity* before = block_entity_of(tx, campfire);
  if (before == nullptr) {
    return;
  }
  BlockEntity row = *before;
  const std::span<std::int32_t> cooked_ticks = counters_of(row, row.stacks.size());
  Random random = random_at(tx, "campfire", campfire.at);
  for (std::size_t slot = 0; slot < row.stacks.size(); ++slot) {
    const data::Recipe* recipe = campfire_recipe(row.stacks[slot].item);
    if (recipe == nullptr) {
      cooked_ticks[slot] = 0;
    } else if (!data::flag(campfire.state, Property::lit)) {
      cooked_ticks[slot] = std::max(cooked_ticks[slot] - 2, 0);
    } else if (++cooked_ticks[slot] >= recipe->cooking_ticks) {
      cooked_ticks[slot] = 0;
      row.stacks[slot] = row.stacks[slot].with_count(row.stacks[slot].count - 1);
      drop_from_block(tx, campfire.at, {recipe->result, recipe->count}, random);
    }
  }
  finish_step(tx, campfire, std::move(row));
}

bool lay_on_campfire(Tx& tx, PlacedBlock campfire, const Touch& touch, const ItemStack& held) {
  const BlockEntity* row = block_entity_of(tx, campfire);
  if (row == nullptr || campfire_recipe(held.item) == nullptr) {
    return false;
  }
  if (const auto free = std::ranges::find_if(row->stacks, &ItemStack::empty); free != row->stacks.end()) {
    put_into(tx, {campfire.at, static_cast<int>(free - row->stacks.begin())}, held.with_count(1));
    use_up_held(tx, touch.player, touch.hand);
  }
  return true;
}

bool smother_campfire(Tx& tx, PlacedBlock campfire, const Touch& touch, const ItemStack& held) {
  static const data::Tag shovels = data::find_tag("item", "shovels").value();
  if (!data::contains(shovels, held.item) || touch.face == Face::down || !may_build(tx, touch.player, campfire.at) ||
      !put_out_flame(tx, campfire)) {
    return false;
  }
  wear_held(tx, touch.player, touch.hand);
  return true;
}

bool use_on_campfire(Tx& tx, PlacedBlock campfire, const Touch& touch, const ItemStack& held) {
  return lay_on_campfire(tx, campfire, touch, held) || smother_campfire(tx, campfire, touch, held);
}

}  // namespace

void add_campfire_cooking(Behaviours& behaviours) {
  behaviours.blocks(
      "#campfires",
      {.appeared = wake_if_stocked, .restocked = wake_now, .serve = step_campfire, .use_with_item = use_on_campfire});
}

}  // namespace orrery
