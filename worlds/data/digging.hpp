#pragma once

#include <cstdint>
#include <span>

#include "worlds/data/ids.hpp"

// What digging takes and gives, without enchantments or effects. An empty hand is `Item::air`.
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

/// With probability `chance`, gives from `min_count` to `max_count` of the item, each count equally likely.
struct Drop {
  Item item;
  std::uint8_t min_count;  ///< May be 0.
  std::uint8_t max_count;
  float chance;
  bool is_fallback;  ///< Tried only if the drop before it missed its chance, as gravel is after flint.
};

/// What the block drops when this tool breaks it, so shears count. Empty if the tool does not harvest it.
/// An item may be listed more than once. A container's contents are not included. Of a door or a tall flower only the
/// lower half drops, and of a bed only the head; tall grass and large ferns drop from the half that is dug.
std::span<const Drop> drops(BlockState state, Item tool);

/// Rolls `drops`. `uniform()` returns a number in [0, 1), and `give(item, count)` takes each count above 0.
template <class Uniform, class Give>
void roll_drops(std::span<const Drop> possible, Uniform&& uniform, Give&& give) {
  bool hit = false;
  for (const Drop& drop : possible) {
    if (drop.is_fallback && hit) {
      continue;
    }
    hit = uniform() < drop.chance;
    const int count = hit ? drop.min_count + static_cast<int>(uniform() * (drop.max_count - drop.min_count + 1)) : 0;
    if (count > 0) {
      give(drop.item, count);
    }
  }
}

}  // namespace orrery::data
