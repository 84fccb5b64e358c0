#pragma once

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <string_view>

#include <gtest/gtest.h>

#include "worlds/data/loot.hpp"

// Exact chances of drops.
namespace orrery::testing {

/// The chance of each count.
using Odds = std::map<int, double>;
using Loot = std::map<std::string_view, Odds>;

inline Odds uniform(int min, int max) {
  Odds odds;
  for (int count = min; count <= max; ++count) {
    odds[count] = 1.0 / (max - min + 1);
  }
  return odds;
}

inline Odds sum(const Odds& left, const Odds& right) {
  Odds odds;
  for (const auto& [left_count, left_chance] : left) {
    for (const auto& [right_count, right_chance] : right) {
      odds[left_count + right_count] += left_chance * right_chance;
    }
  }
  return odds;
}

inline Odds binomial(int tries, double chance) {
  return tries == 0 ? uniform(0, 0) : sum(binomial(tries - 1, chance), {{0, 1 - chance}, {1, chance}});
}

/// Adds a drop that is tried with the given chance. A count below 0 gives nothing.
inline void add(Loot& loot, std::string_view item, double chance, const Odds& counts) {
  Odds odds{{0, 1 - chance}};
  for (const auto& [count, share] : counts) {
    odds[std::max(count, 0)] += chance * share;
  }
  loot[item] = loot.contains(item) ? sum(loot[item], odds) : odds;
}

/// Replaces each count with the odds that `outcome` gives for it.
template <class Outcome>
Odds then(const Odds& counts, Outcome outcome) {
  Odds odds;
  for (const auto& [count, chance] : counts) {
    for (const auto& [new_count, share] : outcome(std::max(count, 0))) {
      odds[new_count] += chance * share;
    }
  }
  return odds;
}

inline Odds multiplied_by_fortune(const Odds& counts, int level) {
  return then(counts, [&](int count) {
    return then(uniform(-1, level), [&](int bonus) { return Odds{{count * (bonus + 1), 1}}; });
  });
}

inline Odds limited(const Odds& counts, int limit) {
  return then(counts, [&](int count) { return Odds{{std::min(count, limit), 1}}; });
}

inline double survival(const data::LootContext& context) {
  return context.explosion_radius > 0 ? 1.0 / context.explosion_radius : 1;
}

inline Odds decayed(const Odds& counts, const data::LootContext& context) {
  const double chance = survival(context);
  return chance == 1 ? counts : then(counts, [&](int count) { return binomial(count, chance); });
}

inline Odds counts_with_fortune(const data::Drop& drop, int level) {
  Odds counts = uniform(drop.min_count, drop.max_count);
  switch (drop.fortune) {
    case data::FortuneRule::none:
      break;
    case data::FortuneRule::multiplies:
      return multiplied_by_fortune(counts, level);
    case data::FortuneRule::adds:
      return sum(counts, uniform(0, level));
    case data::FortuneRule::adds_twice:
      return sum(counts, uniform(0, 2 * level));
    case data::FortuneRule::adds_tries:
      return sum(counts, binomial(data::seed_tries + level, data::seed_chance));
  }
  return counts;
}

/// The odds that our rows state.
inline Loot stated_loot(BlockState state, const data::LootContext& context) {
  Loot loot;
  double chance = 0;
  for (const auto& drop : data::drops(state, context)) {
    const auto level = std::min<std::size_t>(context.fortune, drop.chances.size() - 1);
    chance = (drop.is_fallback ? 1 - chance : 1) * drop.chances[level];
    const Odds counts = limited(counts_with_fortune(drop, context.fortune), drop.limit > 0 ? drop.limit : INT_MAX);
    add(loot, data::name_of(drop.item),
        chance * (drop.blast_loss == data::BlastLoss::all_or_none ? survival(context) : 1),
        drop.blast_loss == data::BlastLoss::each_item ? decayed(counts, context) : counts);
  }
  return loot;
}

inline ::testing::AssertionResult agree(Loot ours, const Loot& expected, double tolerance) {
  for (const auto& [item, odds] : expected) {
    for (const auto& [count, chance] : odds) {
      ours[item][count] -= chance;
    }
  }
  for (const auto& [item, differences] : ours) {
    for (const auto& [count, difference] : differences) {
      if (count > 0 && std::abs(difference) > tolerance) {
        return ::testing::AssertionFailure() << "the chance of " << count << " " << item << " is off by " << difference;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

}  // namespace orrery::testing
