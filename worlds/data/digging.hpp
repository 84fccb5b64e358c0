#pragma once

#include "worlds/data/ids.hpp"

// What digging takes, without enchantments or effects. An empty hand is `Item::air`.
namespace orrery::data {

/// Negative for what cannot be broken in survival.
float hardness(BlockState state);
/// 1 for a hand or the wrong tool.
float tool_speed(Item tool, BlockState state);
/// Whether breaking the block with this tool gives its drops. True for all tools if the block needs none.
bool harvests(Item tool, BlockState state);
/// False for swords, the trident and the mace.
bool breaks_blocks_in_creative(Item tool);
/// The durability that breaking the block costs the tool.
int wear_from_digging(Item tool, BlockState state);

}  // namespace orrery::data
