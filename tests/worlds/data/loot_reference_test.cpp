// Runs the game's loot tables, and compares the chance of each count of each item with that of our drops.

#include <algorithm>
#include <map>

#include "tests/worlds/data/reference.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::testing {
namespace {

namespace json = boost::json;

/// The chance of each count.
using Odds = std::map<int, double>;
using Loot = std::map<std::string_view, Odds>;

Odds uniform(int min, int max) {
  Odds odds;
  for (int count = min; count <= max; ++count) {
    odds[count] = 1.0 / (max - min + 1);
  }
  return odds;
}

Odds sum(const Odds& left, const Odds& right) {
  Odds odds;
  for (const auto& [left_count, left_chance] : left) {
    for (const auto& [right_count, right_chance] : right) {
      odds[left_count + right_count] += left_chance * right_chance;
    }
  }
  return odds;
}

Odds binomial(int tries, double chance) {
  return tries == 0 ? uniform(0, 0) : sum(binomial(tries - 1, chance), {{0, 1 - chance}, {1, chance}});
}

/// Adds a drop that is tried with the given chance. A count below 0 gives nothing.
void add(Loot& loot, std::string_view item, double chance, const Odds& counts) {
  Odds odds{{0, 1 - chance}};
  for (const auto& [count, share] : counts) {
    odds[std::max(count, 0)] += chance * share;
  }
  loot[item] = loot.contains(item) ? sum(loot[item], odds) : odds;
}

Odds odds_of(const json::value& count) {
  if (count.is_number()) {
    return uniform(number(count), number(count));
  }
  if (field(count, "n") != nullptr) {
    return binomial(number(count.at("n")), number(count.at("p")));
  }
  return uniform(number(count.at("min")), number(count.at("max")));
}

std::span<const json::value> list(const json::value& owner, std::string_view key) {
  const auto* found = field(owner, key);
  return found != nullptr ? std::span{found->as_array()} : std::span<const json::value>{};
}

/// A player breaks one block with an unenchanted tool.
struct Dig {
  BlockState state;
  Item tool;

  bool tool_matches(const json::value& predicate) const {
    const auto* wanted = field(predicate, "items");
    if (wanted != nullptr && wanted->as_string().starts_with('#')) {
      return data::contains(data::find_tag("item", bare(*wanted)).value(), tool);
    }
    return wanted != nullptr && bare(*wanted) == data::name_of(tool);
  }

  double chance_of(const json::value& condition) const {
    const auto kind = bare(condition.at("condition"));
    if (kind == "block_state_property") {
      const auto& wanted = condition.at("properties").as_object();
      return std::all_of(wanted.begin(), wanted.end(),
                         [&](const auto& entry) { return data::property(state, entry.key()) == bare(entry.value()); });
    }
    if (kind == "match_tool") {
      return tool_matches(condition.at("predicate"));
    }
    if (kind == "any_of") {
      const auto terms = list(condition, "terms");
      return std::any_of(terms.begin(), terms.end(), [&](const auto& term) { return chance_of(term) == 1; });
    }
    if (kind == "inverted") {
      return 1 - chance_of(condition.at("term"));
    }
    if (kind == "table_bonus") {
      return number(condition.at("chances").at(0));
    }
    // The rest ask whether a player digs, without an explosion, at a whole plant.
    return kind == "random_chance" ? number(condition.at("chance")) : 1;
  }

  double chance_to_apply(const json::value& owner) const {
    double chance = 1;
    for (const auto& condition : list(owner, "conditions")) {
      chance *= chance_of(condition);
    }
    return chance;
  }

  /// Without Fortune, `limit_count` never lowers a count.
  Odds after_functions(const json::value& owner, Odds counts) const {
    for (const auto& function : list(owner, "functions")) {
      const auto* formula = field(function, "formula");
      if (bare(function.at("function")) == "set_count" && chance_to_apply(function) == 1) {
        const auto* adds = field(function, "add");
        counts = sum(adds != nullptr && adds->as_bool() ? counts : uniform(0, 0), odds_of(function.at("count")));
      } else if (formula != nullptr && bare(*formula) == "binomial_with_bonus_count") {
        const auto& parameters = function.at("parameters");
        counts = sum(counts, binomial(number(parameters.at("extra")), number(parameters.at("probability"))));
      }
    }
    return counts;
  }

  /// Tries an entry with probability `reached`, and returns the probability that it was taken.
  double roll(const json::value& pool, const json::value& entry, double reached, Loot& loot) const {
    const double chance = reached * chance_to_apply(entry);
    const auto kind = bare(entry.at("type"));
    if (kind == "alternatives") {
      double taken = 0;
      for (const auto& child : list(entry, "children")) {
        taken += roll(pool, child, chance - taken, loot);
      }
      return taken;
    }
    if (chance > 0 && kind == "dynamic") {
      add(loot, "brick", chance, uniform(4, 4));  // The sides of a cracked, plain pot.
    } else if (chance > 0) {
      add(loot, bare(entry.at("name")), chance, after_functions(pool, after_functions(entry, uniform(1, 1))));
    }
    return chance;
  }

  Loot by_table(const json::value& table) const {
    Loot loot;
    for (const auto& pool : list(table, "pools")) {
      roll(pool, pool.at("entries").at(0), chance_to_apply(pool), loot);
    }
    return loot;
  }

  Loot by_our_drops() const {
    Loot loot;
    double chance = 0;
    for (const auto& drop : data::drops(state, tool)) {
      chance = (drop.is_fallback ? 1 - chance : 1) * drop.chance;
      add(loot, data::name_of(drop.item), chance, uniform(drop.min_count, drop.max_count));
    }
    return loot;
  }
};

::testing::AssertionResult agree(Loot ours, const Loot& expected) {
  for (const auto& [item, odds] : expected) {
    for (const auto& [count, chance] : odds) {
      ours[item][count] -= chance;
    }
  }
  for (const auto& [item, differences] : ours) {
    for (const auto& [count, difference] : differences) {
      if (count > 0 && std::abs(difference) > 1e-6) {
        return ::testing::AssertionFailure() << "the chance of " << count << " " << item << " is off by " << difference;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

/// A block on a wall shares the table of the one that stands.
std::string_view table_name(Block block) {
  const auto item = data::item_of(block);
  return data::name_of(data::wall_block_placed_by(item) == block ? data::block_placed_by(item).value() : block);
}

TEST_F(GameReference, DropsOfEveryState) {
  const auto tables = load("block_loot_26.2");
  for (std::size_t id = 0; id < data::block_state_count; ++id) {
    const auto state = static_cast<BlockState>(id);
    const auto* table = tables.if_contains(table_name(data::block_of(state)));
    for (const auto tool : {items::shears, items::netherite_pickaxe, items::netherite_shovel}) {
      const Dig dig{state, tool};
      const auto expected = table != nullptr && data::harvests(tool, state) ? dig.by_table(*table) : Loot{};
      ASSERT_TRUE(agree(dig.by_our_drops(), expected)) << data::state_text(state) << " with " << data::name_of(tool);
    }
  }
}

}  // namespace
}  // namespace orrery::testing
