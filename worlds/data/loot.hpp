#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/random.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/pools.hpp"

// What broken blocks give: items and experience. A container's contents are not included.
namespace orrery::data {

enum class BrokenBy : std::uint8_t {
  world,   ///< Water, a piston, lost support. Snow and chorus flowers then give nothing.
  entity,  ///< An explosion, a projectile, a mob.
  player,  ///< By digging, so a block that needs the right tool gives nothing to another.
};

struct LootContext {
  BrokenBy cause = BrokenBy::world;
  Item tool = Item::air;
  bool silk_touch = false;
  int fortune = 0;
  /// Above 0 for an explosion whose drops decay: one in so many is left.
  float explosion_radius = 0;
};

/// What Fortune does to a count.
enum class FortuneRule : std::uint8_t {
  none,
  multiplies,  ///< By 1 to the level plus one, where 1 is twice as likely as the rest.
  adds,        ///< From 0 to the level.
  adds_twice,  ///< From 0 to twice the level.
  adds_tries,  ///< One for each of `seed_tries` plus the level tries that succeeds, at `seed_chance`.
};
inline constexpr int seed_tries = 3;
inline constexpr double seed_chance = 4.0 / 7;

enum class BlastLoss : std::uint8_t { each_item, all_or_none, none };

namespace tables {
extern const float chance_pool[];
extern const Label component_pool[];
}  // namespace tables

struct Drop {
  Item item;
  std::uint8_t min_count;  ///< May be 0. Each count up to `max_count` is equally likely.
  std::uint8_t max_count;
  FortuneRule fortune;
  std::uint8_t limit;  ///< On the count after Fortune; 0 for none.
  BlastLoss blast_loss;
  bool is_fallback;   ///< Tried only if the drop before it missed its chance, as gravel is after flint.
  bool is_pot_sides;  ///< The four bricks stand for the sides that the pot's block entity names.
  /// By the level of Fortune. The last holds for all higher levels.
  Run<float, tables::chance_pool> chances;
  /// The components that the item takes from the block entity: "custom_name", "container", "bees".
  Run<Label, tables::component_pool> kept_components;
  /// The property that the item keeps in its `block_state` component. Mostly empty.
  Label kept_property;
};

/// All that may drop. An item may be listed more than once. Of a door or a tall flower only the lower half drops, and
/// of a bed only the head; tall grass and large ferns drop from the half that is dug.
std::span<const Drop> drops(BlockState state, const LootContext& context);

/// Whether the drop's chance comes up.
bool roll_chance(const Drop& drop, const LootContext& context, Random& random);
/// How many there are of a drop whose chance came up. May be 0, and with Fortune above its usual levels may exceed
/// a stack.
int roll_count(const Drop& drop, const LootContext& context, Random& random);

/// Calls `give(const Drop&, int count)` for each stack that drops.
template <class Give>
void roll_loot(BlockState state, const LootContext& context, Random& random, Give&& give) {
  bool hit = false;
  for (const Drop& drop : drops(state, context)) {
    if (drop.is_fallback && hit) {
      continue;
    }
    hit = roll_chance(drop, context, random);
    const int stack_size = max_stack_size(drop.item);
    for (int left = hit ? roll_count(drop, context, random) : 0; left > 0; left -= stack_size) {
      give(drop, left < stack_size ? left : stack_size);
    }
  }
}

/// The points that ores, sculk, spawners and natural creaking hearts give. The caller decides whether this breaking
/// gives any: the game gives them to players and to their explosions.
int roll_experience(BlockState state, const LootContext& context, Random& random);

}  // namespace orrery::data
