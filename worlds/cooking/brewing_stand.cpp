#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/cooking/station.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// Its block entity's numbers, which are also its window's properties.
enum BrewingCounter : std::uint8_t { brewing_ticks_left, brews_left, brewing_counter_count };

constexpr int brewing_ticks = 400;
constexpr int brews_per_fuel = 20;
constexpr std::array bottle_flags{Property::has_bottle_0, Property::has_bottle_1, Property::has_bottle_2};

std::optional<ItemStack> brewed(const ItemStack& bottle, Item ingredient) {
  const auto name = bottle.item != items::glass_bottle ? potion_of(bottle) : std::nullopt;
  const auto potion = name ? data::find_potion(*name) : std::nullopt;
  if (!potion) {
    return std::nullopt;
  }
  if (const auto item = data::brewed_bottle(bottle.item, ingredient)) {
    return with_potion({*item, 1}, *name);
  }
  const auto mixed = data::brewed_potion(*potion, ingredient);
  return mixed ? std::optional(with_potion({bottle.item, 1}, data::name_of(*mixed))) : std::nullopt;
}

std::span<ItemStack> bottles_in(BlockEntity& stand) {
  return std::span(stand.stacks).first(bottle_flags.size());
}

void finish_brewing(Tx& tx, BlockPos at, BlockEntity& stand) {
  ItemStack& ingredient = stand.stacks[brewing_slots::ingredient];
  for (ItemStack& bottle : bottles_in(stand)) {
    bottle = brewed(bottle, ingredient.item).value_or(bottle);
  }
  const auto remainder = data::crafting_remainder(ingredient.item);
  ingredient = ingredient.with_count(ingredient.count - 1);
  if (remainder && ingredient.empty()) {
    ingredient = {*remainder, 1};
  } else if (remainder) {
    Random random = random_at(tx, "brewing", at);
    drop_from_block(tx, at, {*remainder, 1}, random);
  }
  show_spectacle(tx, Spectacle::potion_brewed, at);
}

/// One tick.
void brew(Tx& tx, BlockPos at, BlockEntity& stand) {
  const std::span<std::int32_t> counters = counters_of(stand, brewing_counter_count);
  if (ItemStack& fuel = stand.stacks[brewing_slots::fuel];
      counters[brews_left] == 0 && fuel.item == items::blaze_powder) {
    counters[brews_left] = brews_per_fuel;
    fuel = fuel.with_count(fuel.count - 1);
  }
  const Item ingredient = stand.stacks[brewing_slots::ingredient].item;
  const bool swapped = note_ingredient(stand, ingredient);
  const bool can_brew = std::ranges::any_of(
      bottles_in(stand), [&](const ItemStack& bottle) { return brewed(bottle, ingredient).has_value(); });
  if (counters[brewing_ticks_left] == 0) {
    if (can_brew && counters[brews_left] > 0) {
      --counters[brews_left];
      counters[brewing_ticks_left] = brewing_ticks;
    }
  } else if (!can_brew || swapped) {
    counters[brewing_ticks_left] = 0;
  } else if (--counters[brewing_ticks_left] == 0) {
    finish_brewing(tx, at, stand);
  }
}

void step_brewing_stand(Tx& tx, PlacedBlock stand) {
  const BlockEntity* before = block_entity_of(tx, stand);
  if (before == nullptr) {
    return;
  }
  BlockEntity row = *before;
  brew(tx, stand.at, row);
  BlockState state = stand.state;
  for (std::size_t slot = 0; slot < bottle_flags.size(); ++slot) {
    state = data::with_flag(state, bottle_flags[slot], !row.stacks[slot].empty());
  }
  finish_step(tx, stand, std::move(row));
  change_block(tx, stand.at, state, changes::quiet);
}

}  // namespace

void add_brewing_stand(Behaviours& behaviours) {
  behaviours.blocks("brewing_stand", {.appeared = wake_if_stocked,
                                      .restocked = wake_now,
                                      .serve = step_brewing_stand,
                                      .use = open_own_window,
                                      .gauge = fullness_gauge});
}

}  // namespace orrery
