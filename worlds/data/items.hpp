#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "worlds/data/counts.hpp"
#include "worlds/data/ids.hpp"

// Facts about items. Ids are not checked: test one from outside against `item_count` first.
namespace orrery::data {

/// In the order of the game's ids.
enum class EquipmentSlot : std::uint8_t { main_hand, off_hand, feet, legs, chest, head, body, saddle };

std::string_view name_of(Item item);
std::optional<Item> find_item(std::string_view name);
/// "item.minecraft.diamond", "block.minecraft.stone".
std::string translation_key(Item item);

int max_stack_size(Item item);
/// 0 for what does not wear out.
int max_durability(Item item);

/// Seeds give their crop, and redstone gives wire. Of the buckets, only powder snow's places a block.
std::optional<Block> block_placed_by(Item item);
/// What a torch, sign, banner, head or coral fan becomes on the side of a block.
std::optional<Block> wall_block_placed_by(Item item);
std::optional<EntityKind> spawn_egg_kind(Item item);

}  // namespace orrery::data
