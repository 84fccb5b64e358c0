#include "net/replication/window_sync.hpp"

#include <algorithm>
#include <utility>

#include "net/protocol/vehicle_packets.hpp"
#include "net/replication/tracked.hpp"
#include "worlds/crafting/crafting_menu.hpp"
#include "worlds/inventory/menu_kind.hpp"

namespace orrery::net {
namespace {

constexpr std::int32_t own_window = 0;
constexpr std::int32_t cursor_slot = -1;
constexpr std::array worn_slots{slots::head, slots::chest, slots::legs, slots::feet, slots::off_hand};

std::vector<ItemStack> container_stacks(const Window& window, const Containers& containers) {
  std::vector<ItemStack> stacks = containers.cargo_of(window.holder);
  for (const BlockPos at : window.positions) {
    if (const BlockEntity* container = containers.find(at)) {
      stacks.insert(stacks.end(), container->stacks.begin(), container->stacks.end());
    }
  }
  return stacks;
}

/// The menu's own slots. None for the player's own window, and for one whose container has gone.
std::vector<ItemStack> own_stacks(const Avatar& avatar, const Containers& containers) {
  const MenuRules& rules = rules_of(avatar.window.kind);
  std::vector<ItemStack> stacks = avatar.window.choices                 ? avatar.window.choices->stacks
                                  : rules.home == SlotHome::bench       ? avatar.inventory.bench
                                  : rules.home == SlotHome::ender_chest ? avatar.ender_chest.stacks
                                                                        : container_stacks(avatar.window, containers);
  stacks.resize(std::ssize(stacks) == rules.slot_count ? stacks.size() : 0);
  return stacks;
}

void add_further_slots(std::vector<ItemStack>& stacks, const MenuRules& rules, const Inventory& inventory) {
  if (rules.shows_inventory) {
    stacks.insert(stacks.end(), &inventory.stacks[slots::first_storage], &inventory.stacks[slots::off_hand]);
  }
  if (rules.preview != nullptr) {
    stacks.push_back(rules.preview(std::span(stacks).first(rules.slot_count)));
  }
}

struct WindowContents {
  MenuKind kind;
  std::vector<ItemStack> stacks;
};

/// Those of the player's own window, if no other can be shown.
WindowContents contents_of(const Avatar& avatar, const Containers& containers) {
  WindowContents contents{avatar.window.kind, own_stacks(avatar, containers)};
  if (contents.stacks.empty()) {
    contents = {MenuKind::inventory, avatar.inventory.stacks};
  } else {
    add_further_slots(contents.stacks, rules_of(contents.kind), avatar.inventory);
  }
  if (const int result_slot = rules_of(contents.kind).result_slot(); result_slot != no_slot) {
    contents.stacks[result_slot] = avatar.window.result;
  }
  return contents;
}

std::vector<std::int32_t> properties_of(const Window& window, const Containers& containers) {
  const MenuRules& rules = rules_of(window.kind);
  std::vector<std::int32_t> properties =
      rules.home == SlotHome::blocks ? containers.find(window.positions.front())->numbers : window.properties;
  properties.resize(rules.property_count);
  return properties;
}

void write_opening(Bytes& out, const Window& window, const Containers& containers) {
  if (window.kind == MenuKind::horse || window.kind == MenuKind::pack_horse) {
    const int columns = window.kind == MenuKind::pack_horse ? Cargo::pack_columns : 0;
    write_open_horse_window(out, window.id, columns, orrery::wire_id_of(window.holder));
  } else {
    write_open_window(out, window.id, rules_of(window.kind).screen, containers.title_of(window));
  }
}

/// A claim has no components. A client that has the item right is taken to have those right too.
ItemStack believed(const actions::SlotClaim& claim, const ItemStack& truth) {
  return {claim.item, claim.count, claim.item == truth.item ? truth.components : nullptr};
}

}  // namespace

void WindowSync::predicted(const events::WindowPredicted& prediction) {
  if (prediction.window == state_.window) {
    send_whole_ |= prediction.state_id.value_or(state_.state_id) != state_.state_id;
    claims_.insert(claims_.end(), prediction.claims.begin(), prediction.claims.end());
  }
}

void WindowSync::closed() {
  send_whole_ |= std::exchange(state_.window, own_window) != own_window;
}

void WindowSync::doubt() {
  send_whole_ = true;
  selected_.reset();
}

bool WindowSync::is_due(const Window& window, const Containers& containers) const {
  return send_whole_ || !claims_.empty() || containers.changed(window.holder) ||
         std::ranges::any_of(window.positions, [&](BlockPos at) { return containers.changed(at); });
}

void WindowSync::update(Bytes& out, const Avatar& avatar, const Containers& containers) {
  const Inventory& inventory = avatar.inventory;
  const Window& window = avatar.window;
  auto [kind, stacks] = contents_of(avatar, containers);
  if (kind == MenuKind::inventory) {
    close(out);
  } else if (std::exchange(state_.window, window.id) != window.id) {
    write_opening(out, window, containers);
    send_whole_ = true;
  }

  if (std::exchange(send_whole_, false) || stacks.size() != stacks_.size()) {
    write_window_contents(out, next_state(), stacks, inventory.cursor);
    properties_.clear();
    stall_.reset();
  } else {
    update_slots(out, kind, stacks, inventory.cursor);
  }
  if (kind != MenuKind::inventory) {
    std::vector<std::int32_t> properties = properties_of(window, containers);
    // Mineflayer misses those that come with the window, and then waits for all three offers.
    if (kind == MenuKind::enchanting_table && properties != properties_) {
      properties_.clear();
    }
    update_properties(out, std::move(properties));
  }
  if (std::exchange(stall_, window.stall) != window.stall && window.stall) {
    write_trades(out, state_.window, *window.stall);
  }
  stacks_ = std::move(stacks);
  cursor_ = inventory.cursor;
  claims_.clear();

  update_worn(out, inventory);
  if (std::exchange(selected_, inventory.selected) != inventory.selected) {
    write_selected_slot(out, inventory.selected);
  }
}

void WindowSync::resume(WindowState state, const Avatar& avatar, const Containers& containers) {
  state_ = state;
  stacks_ = contents_of(avatar, containers).stacks;
  cursor_ = avatar.inventory.cursor;
  send_whole_ = false;
}

void WindowSync::close(Bytes& out) {
  if (state_.window != own_window) {
    write_close_window(out, state_.window);
    closed();
  }
}

void WindowSync::update_slots(Bytes& out, MenuKind kind, const std::vector<ItemStack>& stacks,
                              const ItemStack& cursor) {
  // The game answers any change to the crafting grid with the result's slot, and bots wait for that.
  bool result_due = false;
  for (const actions::SlotClaim& claim : claims_) {
    if (claim.slot == cursor_slot) {
      cursor_ = believed(claim, cursor);
    } else if (claim.slot >= 0 && claim.slot < std::ssize(stacks)) {
      stacks_[claim.slot] = believed(claim, stacks[claim.slot]);
      result_due |= claim.slot < grid_slots(kind).end;
    }
  }
  for (int slot = 0; slot < std::ssize(stacks); ++slot) {
    if (stacks_[slot] != stacks[slot] || (result_due && slot == slots::crafting_result)) {
      write_window_slot(out, next_state(), slot, stacks[slot]);
    }
  }
  if (cursor_ != cursor) {
    write_cursor(out, cursor);
  }
}

void WindowSync::update_properties(Bytes& out, std::vector<std::int32_t> properties) {
  for (int index = 0; index < std::ssize(properties); ++index) {
    if (index >= std::ssize(properties_) || properties_[index] != properties[index]) {
      write_window_property(out, state_.window, index, properties[index]);
    }
  }
  properties_ = std::move(properties);
}

void WindowSync::update_worn(Bytes& out, const Inventory& inventory) {
  for (std::size_t index = 0; index < worn_.size(); ++index) {
    const ItemStack& stack = inventory.stacks[worn_slots[index]];
    if (std::exchange(worn_[index], stack) != stack && state_.window != own_window) {
      // The state id stays, since the open window has not changed.
      write_window_slot(out, {own_window, state_.state_id}, worn_slots[index], stack);
    }
  }
}

WindowState WindowSync::next_state() {
  constexpr std::int32_t state_id_count = 1 << 15;
  state_.state_id = (state_.state_id + 1) % state_id_count;
  return state_;
}

}  // namespace orrery::net
