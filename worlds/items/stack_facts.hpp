#pragma once

#include <optional>
#include <string_view>

#include "worlds/data/item_defaults.hpp"
#include "worlds/model/item_stack.hpp"

// What a stack does: by its own component if it has one, else by its item's default unless it has removed that.
// A stack without components costs only the look-up of the default.
namespace orrery {

std::optional<data::FoodFacts> food_of(const ItemStack& stack);

struct Consuming {
  int ticks = 0;
  /// Empty for one that is not the game's. The view lasts as long as the stack's components.
  std::string_view sound;
};
std::optional<Consuming> consuming_of(const ItemStack& stack);
ItemStack use_remainder_of(const ItemStack& stack);
int use_cooldown_ticks_of(const ItemStack& stack);

struct ToolUse {
  float speed = 1;
  /// Whether the block gives its drops.
  bool harvests = false;
  int wear = 0;
  bool breaks_in_creative = true;
};
ToolUse tool_use_of(const ItemStack& stack, BlockState state);
int wear_per_attack_of(const ItemStack& stack);

struct Wearing {
  data::EquipmentSlot slot{};
  bool dispensable = true;
  bool swappable = true;
  bool damage_on_hurt = true;
};
/// Nothing if such an entity cannot wear it.
std::optional<Wearing> wearing_of(const ItemStack& stack, EntityKind wearer);
bool is_glider(const ItemStack& stack);

/// 0 for what an enchanting table refuses.
int enchantability_of(const ItemStack& stack);
bool is_repaired_by(const ItemStack& stack, Item material);
bool resists(const ItemStack& stack, DamageType type);

/// Whether the stack's `can_break` or `can_place_on` names the block. A predicate on a block's data never holds.
bool permits(const ItemStack& stack, std::string_view component_name, BlockState state);

}  // namespace orrery
