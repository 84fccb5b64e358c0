#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/text.hpp"

// Typed access to a stack's components. Change them only through these functions, which keep one form for each value
// and store no default, so that equal items stack. Names are taken with or without "minecraft:", and given without.
// The empty stack stays empty.
namespace orrery {

/// What the stack itself sets, as the game saves it. Null where the item's default holds, or was removed.
const nbt::Tag* component(const ItemStack& stack, std::string_view name);
/// Whether the stack lacks a component that its item has by default.
bool is_removed(const ItemStack& stack, std::string_view name);
/// Throws std::invalid_argument for a value that the component cannot have. Check users' values with `make_stack`.
ItemStack with_component(ItemStack stack, std::string_view name, const nbt::Tag& value);
/// Back to the item's default.
ItemStack without_component(ItemStack stack, std::string_view name);

int max_stack_size_of(const ItemStack& stack);
/// 0 for what does not wear out.
int max_damage_of(const ItemStack& stack);
/// From 0 to `max_damage_of`.
int damage_of(const ItemStack& stack);
ItemStack with_damage(ItemStack stack, int damage);
bool is_unbreakable(const ItemStack& stack);
/// It has durability, and is not unbreakable.
bool is_damageable(const ItemStack& stack);
int repair_cost_of(const ItemStack& stack);
ItemStack with_repair_cost(ItemStack stack, int cost);

/// Levels by name.
using Enchantments = std::map<std::string, int, std::less<>>;

/// The level that takes effect, which for a book's stored enchantments is 0. Cheap.
int enchantment_level(const ItemStack& stack, std::string_view name);
/// For an enchanted book, these two mean its stored enchantments. Levels below 1 are left out.
Enchantments enchantments_of(const ItemStack& stack);
ItemStack with_enchantments(ItemStack stack, const Enchantments& levels);

std::optional<Text> custom_name_of(const ItemStack& stack);
ItemStack with_custom_name(ItemStack stack, const Text& name);
/// The custom name, a book's title or the item's own name.
Text shown_name_of(const ItemStack& stack);
/// As chat shows a stack: its name in brackets, with its tooltip on hover.
Text display_name_of(const ItemStack& stack);

/// "strong_healing". The view lasts as long as the stack's components.
std::optional<std::string_view> potion_of(const ItemStack& stack);
/// Replaces all the potion contents.
ItemStack with_potion(ItemStack stack, std::string_view potion);

/// The `container` component: exactly `slot_count` stacks, or more if it holds something beyond them.
std::vector<ItemStack> contents_of(const ItemStack& stack, std::size_t slot_count = 0);
/// At most 256 slots. It is never refused for its size.
ItemStack with_contents(ItemStack stack, std::span<const ItemStack> contents);

/// A stack from outside, with components in any form that the game takes; "!name" removes a default.
Result<ItemStack> make_stack(Item item, int count, const nbt::Compound& components);

/// `{id, count, components}`. The stack is not empty.
nbt::Compound to_nbt(const ItemStack& stack);
/// Checks the tag as `make_stack` does.
Result<ItemStack> stack_from_nbt(const nbt::Tag& tag);

}  // namespace orrery
