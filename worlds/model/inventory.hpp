#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "worlds/model/entity.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/player.hpp"

namespace orrery {

enum class Hand : std::uint8_t { main, off };

/// Inventory slots are numbered as in the player's own window.
namespace slots {
inline constexpr int crafting_result = 0;
inline constexpr int first_crafting = 1;
inline constexpr int head = 5;
inline constexpr int chest = 6;
inline constexpr int legs = 7;
inline constexpr int feet = 8;
inline constexpr int first_storage = 9;
inline constexpr int first_hotbar = 36;
inline constexpr int off_hand = 45;
inline constexpr int count = 46;
}  // namespace slots

struct Inventory {
  std::vector<ItemStack> stacks = std::vector<ItemStack>(slots::count);
  ItemStack cursor;
  /// 0 to 8.
  std::int32_t selected = 0;

  ORRERY_FIELDS(stacks, cursor, selected)
  bool operator==(const Inventory&) const = default;

  int slot_of(Hand hand) const { return hand == Hand::main ? slots::first_hotbar + selected : slots::off_hand; }
  const ItemStack& held(Hand hand) const { return stacks[slot_of(hand)]; }
};

/// A player's open window. With id 0 it is their own inventory. Otherwise its slots are those of each container in
/// turn, then the inventory's from `first_storage` up to the off hand.
struct Window {
  static constexpr bool transient = true;
  std::int32_t id = 0;
  std::vector<BlockPos> containers;
  /// The id of the last container that was opened, so that the next gets another.
  std::int32_t last_id = 0;

  ORRERY_FIELDS(id, containers, last_id)
  bool operator==(const Window&) const = default;
};

/// Present while the player drags a stack over slots.
struct Drag {
  static constexpr bool transient = true;
  std::int32_t button = 0;
  std::vector<std::int32_t> slots;

  ORRERY_FIELDS(button, slots)
  bool operator==(const Drag&) const = default;
};

/// What a player has in one group of worlds.
struct Profile {
  std::string group;
  Abilities abilities;
  Health health;
  Inventory inventory;

  ORRERY_FIELDS(group, abilities, health, inventory)
  bool operator==(const Profile&) const = default;
};

/// The profiles of the groups that the player is not in now.
struct OtherProfiles {
  std::vector<Profile> profiles;

  ORRERY_FIELDS(profiles)
  bool operator==(const OtherProfiles&) const = default;
};

}  // namespace orrery
