#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/base/result.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/schema/shape.hpp"

// Checks item components that come from outside, and brings them into their canonical form. Rules use item_data.hpp.
// Names are taken with or without "minecraft:".
namespace orrery {

/// The components of one stack from a client or a command, as binary NBT. Only a filled container item grows larger.
inline constexpr std::size_t max_component_bytes = std::size_t{256} * 1024;
/// Lists and compounds within one component. A shulker box of bundles within bundles fits. Clients and saves take 512.
inline constexpr int max_component_depth = 96;
/// A larger stack is shown in chat without its components.
inline constexpr std::size_t max_hovered_component_bytes = 4096;

// The game's limits.
inline constexpr int largest_stack_size = 99;
inline constexpr int max_enchantment_level = 255;
inline constexpr int max_container_slots = 256;
inline constexpr int max_book_pages = 100;
inline constexpr int max_page_characters = 1024;
inline constexpr int max_book_title_characters = 32;

/// Every component of the game, in the order of their names, which have no namespace.
std::span<const schema::Field> component_shapes();
/// Null for an unknown name.
const schema::Shape* find_component_shape(std::string_view name);

/// The entry that `name` stands for, in a compound whose names have the game's namespace.
const nbt::Tag* find_named(const nbt::Compound& compound, std::string_view name);

/// Its size is not limited.
Result<nbt::Tag> canonical_component(std::string_view name, const nbt::Tag& value);
/// "!name" removes a default. Values that equal the defaults of `item` are left out.
Result<nbt::Compound> canonical_components(std::optional<Item> item, const nbt::Compound& components);
/// From `{id, count, components}` or an item's name.
Result<nbt::Tag> canonical_stack(const nbt::Tag& tag);

}  // namespace orrery
