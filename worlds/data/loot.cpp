#include "worlds/data/loot.hpp"

#include <algorithm>

#include "worlds/data/digging.hpp"
#include "worlds/data/indexes.hpp"
#include "worlds/data/loot_tables.hpp"

namespace orrery::data {
namespace {

/// The highest level that an enchantment can have. It bounds the work of one roll.
constexpr int max_fortune = 255;

const tables::LootRow& loot_row(BlockState state) {
  return tables::loot_rows[tables::state_loot[index_of(state)]];
}

bool has_wrong_tool(BlockState state, const LootContext& context) {
  return context.cause == BrokenBy::player && !harvests(context.tool, state);
}

int fortune_of(const LootContext& context) {
  return std::clamp(context.fortune, 0, max_fortune);
}

int successes(int tries, double chance, Random& random) {
  int count = 0;
  for (int done = 0; done < tries; ++done) {
    count += random.fraction() < chance ? 1 : 0;
  }
  return count;
}

int with_fortune(int count, FortuneRule rule, int level, Random& random) {
  switch (rule) {
    case FortuneRule::none:
      break;
    case FortuneRule::multiplies:
      return count * std::max(random.below(level + 2), 1);
    case FortuneRule::adds:
      return count + random.between(0, level);
    case FortuneRule::adds_twice:
      return count + random.between(0, 2 * level);
    case FortuneRule::adds_tries:
      return count + successes(seed_tries + level, seed_chance, random);
  }
  return count;
}

}  // namespace

std::span<const Drop> drops(BlockState state, const LootContext& context) {
  const auto& loot = loot_row(state);
  if (has_wrong_tool(state, context) || (loot.needs_entity && context.cause == BrokenBy::world)) {
    return {};
  }
  if (context.silk_touch && !loot.with_silk_touch.empty()) {
    return loot.with_silk_touch;
  }
  return loot.special_tools.contains(context.tool) ? loot.with_special_tool : loot.plain;
}

bool roll_chance(const Drop& drop, const LootContext& context, Random& random) {
  const auto level = std::min(static_cast<std::size_t>(fortune_of(context)), drop.chances.size() - 1);
  return random.fraction() < drop.chances[level];
}

int roll_count(const Drop& drop, const LootContext& context, Random& random) {
  int count = with_fortune(random.between(drop.min_count, drop.max_count), drop.fortune, fortune_of(context), random);
  if (drop.limit > 0) {
    count = std::min<int>(count, drop.limit);
  }
  if (context.explosion_radius <= 0 || drop.blast_loss == BlastLoss::none) {
    return count;
  }
  const double survival = 1.0 / context.explosion_radius;
  return drop.blast_loss == BlastLoss::each_item ? successes(count, survival, random)
                                                 : count * successes(1, survival, random);
}

int roll_experience(BlockState state, const LootContext& context, Random& random) {
  const auto& experience = loot_row(state).experience;
  if (has_wrong_tool(state, context) || (context.silk_touch && !experience.despite_silk_touch)) {
    return 0;
  }
  int points = experience.min;
  for (int thrown = 0; thrown < experience.dice; ++thrown) {
    points += random.between(0, experience.spread);
  }
  return points;
}

}  // namespace orrery::data
