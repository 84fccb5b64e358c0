#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "worlds/model/entity.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/recipe_book.hpp"
#include "worlds/model/text.hpp"
#include "worlds/model/villagers.hpp"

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
  /// The slots of the open crafting table or workstation. They are here so that every save has their items.
  std::vector<ItemStack> bench;

  ORRERY_FIELDS(stacks, cursor, selected, bench)
  bool operator==(const Inventory&) const = default;

  int slot_of(Hand hand) const { return hand == Hand::main ? slots::first_hotbar + selected : slots::off_hand; }
  const ItemStack& held(Hand hand) const { return stacks[slot_of(hand)]; }
};

/// No slots until the player first opens one.
struct EnderChest {
  static constexpr int slot_count = 27;
  std::vector<ItemStack> stacks;

  ORRERY_FIELDS(stacks)
  bool operator==(const EnderChest&) const = default;
};

/// Each is described in worlds/inventory/menu_kind.hpp.
enum class MenuKind : std::uint8_t {
  inventory,
  chest,
  large_chest,
  dispenser,
  hopper,
  shulker_box,
  ender_chest,
  cargo_chest,
  cargo_hopper,
  horse,
  pack_horse,
  furnace,
  smoker,
  blast_furnace,
  brewing_stand,
  crafting_table,
  enchanting_table,
  anvil,
  smithing_table,
  stonecutter,
  grindstone,
  loom,
  lectern,
  crafter,
  beacon,
  merchant,
  /// A plugin's, of one to six rows.
  choice_1,
  choice_2,
  choice_3,
  choice_4,
  choice_5,
  choice_6,
};

/// A plugin's menu. Its stacks are only pictures.
struct Choices {
  Text title;
  std::vector<ItemStack> stacks;
  std::string plugin;
  std::string handler;
  /// Plain data for the handler.
  std::string data;

  ORRERY_FIELDS(title, stacks, plugin, handler, data)
  bool operator==(const Choices&) const = default;
};

/// A player's open window. With id 0 it is their own inventory. Otherwise its slots are the menu's own, then the
/// inventory's from `first_storage` up to the off hand. It holds no items, so nothing is lost with it.
struct Window {
  static constexpr bool transient = true;
  std::int32_t id = 0;
  MenuKind kind = MenuKind::inventory;
  /// The blocks that it is open on.
  std::vector<BlockPos> positions;
  /// Or else the entity whose cargo it shows.
  EntityId holder = EntityId::none;
  /// The id of the last window that was opened, so that the next gets another.
  std::int32_t last_id = 0;
  /// What the result slot shows.
  ItemStack result;
  /// A workstation's, in the game's order. A container's are in its block entity.
  std::vector<std::int32_t> properties;
  /// What was typed into an anvil.
  std::string name;
  /// The item for which a stonecutter's recipe or a loom's pattern was chosen.
  Item chosen_for = Item::air;
  /// A merchant's, and which of its trades the player has picked.
  std::optional<MarketStall> stall;
  std::int32_t chosen_trade = 0;
  /// The slot of the bundle that the player scrolls through, and which of its stacks comes out next.
  std::int32_t bundle_slot = 0;
  std::int32_t bundle_choice = 0;
  /// A copy of the last stack that the client took from a slot of the creative inventory, whose cursor only it knows.
  ItemStack lifted;
  std::optional<Choices> choices;

  ORRERY_FIELDS(id, kind, positions, holder, last_id, result, properties, name, chosen_for, stall, chosen_trade,
                bundle_slot, bundle_choice, lifted, choices)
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
  EnderChest ender_chest;
  RecipeBook recipe_book;
  Hunger hunger;
  Experience experience;
  Effects effects;
  std::optional<RespawnPoint> respawn_point;

  ORRERY_FIELDS(group, abilities, health, inventory, ender_chest, recipe_book, hunger, experience, effects,
                respawn_point)
  bool operator==(const Profile&) const = default;
};

/// The profiles of the groups that the player is not in now.
struct OtherProfiles {
  std::vector<Profile> profiles;

  ORRERY_FIELDS(profiles)
  bool operator==(const OtherProfiles&) const = default;
};

}  // namespace orrery
