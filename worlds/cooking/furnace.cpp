#include <algorithm>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/cooking/furnace_experience.hpp"
#include "worlds/cooking/station.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// Its block entity's numbers, in ticks, which are also its window's properties.
enum FurnaceCounter : std::uint8_t { fuel_left, fuel_total, cooking_done, cooking_total, furnace_counter_count };

bool has_room_for_result(const BlockEntity& furnace, const data::Recipe& recipe) {
  const ItemStack result{recipe.result, recipe.count};
  const ItemStack& output = furnace.stacks[furnace_slots::output];
  return output.empty() || (output.same_kind(result) && output.count + result.count <= max_stack_size_of(result));
}

/// Uses up one fuel, and returns for how long it burns.
int kindle(ItemStack& fuel, data::RecipeKind kind) {
  const int ticks = data::fuel_ticks(fuel.item) / (kind == data::RecipeKind::smelting ? 1 : 2);
  if (ticks > 0) {
    const auto remainder = data::crafting_remainder(fuel.item);
    fuel = fuel.count == 1 && remainder ? ItemStack{*remainder, 1} : fuel.with_count(fuel.count - 1);
  }
  return ticks;
}

void finish_cooking(BlockEntity& furnace, const data::Recipe& recipe) {
  ItemStack& input = furnace.stacks[furnace_slots::input];
  ItemStack& fuel = furnace.stacks[furnace_slots::fuel];
  ItemStack& output = furnace.stacks[furnace_slots::output];
  if (input.item == items::wet_sponge && fuel.item == items::bucket && fuel.count == 1) {
    fuel = {items::water_bucket, 1};
  }
  output = {recipe.result, output.count + recipe.count};
  input = input.with_count(input.count - 1);
  count_cooked(furnace, recipe);
}

/// One tick. Returns whether it burns.
bool burn(BlockEntity& furnace) {
  const data::RecipeKind kind = cooking_kind_of(menu_of(furnace.kind).value()).value();
  const std::span<std::int32_t> ticks = counters_of(furnace, furnace_counter_count);
  const Item input = furnace.stacks[furnace_slots::input].item;
  ItemStack& fuel = furnace.stacks[furnace_slots::fuel];
  const data::Recipe* recipe = data::cooking_recipe(kind, input);
  const bool can_cook = recipe != nullptr && has_room_for_result(furnace, *recipe);

  if (note_ingredient(furnace, input)) {
    ticks[cooking_done] = 0;
  }
  ticks[cooking_total] = recipe != nullptr ? recipe->cooking_ticks : 0;
  ticks[fuel_left] = std::max(ticks[fuel_left] - 1, 0);
  if (ticks[fuel_left] == 0 && can_cook && !fuel.empty()) {
    ticks[fuel_left] = ticks[fuel_total] = kindle(fuel, kind);
  }

  const bool burns = ticks[fuel_left] > 0;
  if (!burns && fuel.empty()) {
    ticks[cooking_done] = std::max(ticks[cooking_done] - 2, 0);
  } else if (!burns || !can_cook) {
    ticks[cooking_done] = 0;
  } else if (++ticks[cooking_done] >= ticks[cooking_total]) {
    ticks[cooking_done] = 0;
    finish_cooking(furnace, *recipe);
  }
  return burns;
}

void step_furnace(Tx& tx, PlacedBlock furnace) {
  if (const BlockEntity* before = block_entity_of(tx, furnace)) {
    BlockEntity row = *before;
    const bool burns = burn(row);
    finish_step(tx, furnace, std::move(row));
    change_block(tx, furnace.at, data::with_flag(furnace.state, Property::lit, burns));
  }
}

void empty_furnace(Tx& tx, PlacedBlock furnace) {
  spill_stacks(tx, furnace.at);
  release_experience(tx, furnace.at, furnace.at.center());
}

}  // namespace

void add_furnaces(Behaviours& behaviours) {
  behaviours.blocks("furnace smoker blast_furnace", {.emptied = empty_furnace,
                                                     .restocked = wake_now,
                                                     .serve = step_furnace,
                                                     .use = open_own_window,
                                                     .gauge = fullness_gauge});
}

}  // namespace orrery
