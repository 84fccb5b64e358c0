#include "worlds/containers/crafter.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/dispenser.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/crafting/craft.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

constexpr int crafter_slot_count = table_grid_width * table_grid_width;
constexpr int powered_number = crafter_slot_count;
constexpr int crafting_delay_ticks = 4;
constexpr int crafting_shown_ticks = 6;

bool is_disabled(const BlockEntity& crafter, int slot) {
  return crafter.number(slot) != 0;
}

/// The first word of its orientation.
Face mouth_of(BlockState crafter) {
  constexpr std::array<std::string_view, 6> face_names{"down", "up", "north", "south", "west", "east"};
  const std::string_view orientation = data::property(crafter, "orientation").value();
  const auto* name = std::ranges::find(face_names, orientation.substr(0, orientation.find('_')));
  return static_cast<Face>(name - face_names.begin());
}

void follow_power(Tx& tx, PlacedBlock crafter) {
  const bool powered = is_powered(tx, crafter.at);
  const BlockEntity* found = block_entity_of(tx, crafter);
  if (found == nullptr || powered == data::flag(crafter.state, Property::triggered)) {
    return;
  }
  BlockEntity row = *found;
  row.set_number(powered_number, powered ? 1 : 0);
  tx.put_row(crafter.at, std::move(row));
  if (powered) {
    schedule_tick(tx, crafter, crafting_delay_ticks);
  }
  const BlockState state = powered ? crafter.state : data::with_flag(crafter.state, Property::crafting, false);
  change_block(tx, crafter.at, data::with_flag(state, Property::triggered, powered), changes::quiet);
}

void show_crafting(Tx& tx, BlockPos at, bool crafting) {
  change_block(tx, at, data::with_flag(state_at(tx, at), Property::crafting, crafting), changes::quiet);
}

/// Into the container in front as far as that has room, and the rest on to the ground.
void deliver(Tx& tx, PlacedBlock crafter, ItemStack stack) {
  const Face mouth = mouth_of(crafter.state);
  while (!stack.empty()) {
    const auto room = Hatch(tx, placed_at(tx, crafter.at.beside(mouth)), opposite(mouth)).room_for(stack);
    if (!room) {
      throw_from_block(tx, crafter.at, mouth, stack);
      show_spectacle(tx, Spectacle::crafter_crafted, crafter.at);
      show_spectacle(tx, Spectacle::crafter_smoked, crafter.at, static_cast<int>(mouth));
      return;
    }
    put_into(tx, *room, split(stack, 1));
  }
}

void craft_once(Tx& tx, PlacedBlock crafter) {
  const BlockEntity* found = block_entity_of(tx, crafter);
  const Craft craft = found != nullptr ? craft_from(found->stacks) : Craft{};
  if (craft.recipe == nullptr) {
    show_spectacle(tx, Spectacle::crafter_failed, crafter.at);
    return;
  }
  BlockEntity row = *found;
  std::vector<ItemStack> products{craft.result};
  for (ItemStack& stack : row.stacks) {
    products.push_back(remainder_of(*craft.recipe, split(stack, 1)));
  }
  store_block_entity(tx, crafter.at, std::move(row));
  reschedule_service(tx, crafter, crafting_shown_ticks);
  show_crafting(tx, crafter.at, true);
  for (ItemStack& product : products) {
    deliver(tx, crafter, std::move(product));
  }
}

int taken_slots_gauge(const View& view, PlacedBlock crafter, Face /*toward*/) {
  const BlockEntity* row = block_entity_of(view, crafter);
  int taken = 0;
  for (int slot = 0; row != nullptr && slot < crafter_slot_count; ++slot) {
    taken += is_disabled(*row, slot) || !row->stacks[slot].empty() ? 1 : 0;
  }
  return taken;
}

bool is_shut_in_menu(const Menu& menu, int slot) {
  return is_disabled(*menu.view->row<BlockEntity>(menu.window.positions.front()), slot);
}

}  // namespace

MenuRules crafter_menu() {
  return {.screen = "crafter_3x3",
          .title_key = "container.crafter",
          .home = SlotHome::blocks,
          .slot_count = crafter_slot_count,
          .property_count = powered_number + 1,
          .is_shut = is_shut_in_menu,
          .preview = [](Grid grid) { return craft_from(grid).result; }};
}

bool is_next_to_fill(const BlockEntity& crafter, int slot) {
  const ItemStack& stack = crafter.stacks[slot];
  for (int later = slot + 1; !stack.empty() && later < crafter_slot_count; ++later) {
    const ItemStack& other = crafter.stacks[later];
    if (!is_disabled(crafter, later) && (other.empty() || (other.count < stack.count && other.same_kind(stack)))) {
      return false;
    }
  }
  return !is_disabled(crafter, slot);
}

void add_crafter(Behaviours& behaviours) {
  behaviours.blocks("crafter",
                    {.placed = [](Tx& tx, PlacedBlock crafter, const Placing&) { follow_power(tx, crafter); },
                     .notified = [](Tx& tx, PlacedBlock crafter, Block) { follow_power(tx, crafter); },
                     .tick = craft_once,
                     .serve = [](Tx& tx, PlacedBlock crafter) { show_crafting(tx, crafter.at, false); },
                     .use = open_own_window,
                     .gauge = taken_slots_gauge});
}

}  // namespace orrery
