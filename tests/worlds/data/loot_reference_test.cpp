// Runs the game's loot tables, and compares the chance of each count of each item with that of our drops.

#include <algorithm>
#include <set>

#include <boost/json/serialize.hpp>

#include "tests/worlds/data/odds.hpp"
#include "tests/worlds/data/reference.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/loot_tables.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::testing {
namespace {

namespace json = boost::json;

Odds odds_of(const json::value& count) {
  if (count.is_number()) {
    return uniform(number(count), number(count));
  }
  if (field(count, "n") != nullptr) {
    return binomial(number(count.at("n")), number(count.at("p")));
  }
  return uniform(number(count.at("min")), number(count.at("max")));
}

/// One breaking of one block.
struct Dig {
  BlockState state;
  data::LootContext context;
  const json::value& table;
  Loot loot;
  std::set<std::string_view> kept;

  bool tool_matches(const json::value& predicate) const {
    const auto* wanted = field(predicate, "items");
    if (wanted != nullptr && wanted->as_string().starts_with('#')) {
      return data::contains(data::find_tag("item", bare(*wanted)).value(), context.tool);
    }
    // The only enchantment that a table asks the tool for is Silk Touch.
    return wanted != nullptr ? bare(*wanted) == data::name_of(context.tool) : context.silk_touch;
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
      const auto chances = list(condition, "chances");
      return number(chances[std::min<std::size_t>(context.fortune, chances.size() - 1)]);
    }
    if (kind == "survives_explosion") {
      return survival(context);
    }
    if (kind == "entity_properties") {
      return context.cause != data::BrokenBy::world;
    }
    // A check of the location asks whether a tall plant is whole.
    return kind == "location_check" ? 1 : number(condition.at("chance"));
  }

  double chance_to_apply(const json::value& owner) const {
    double chance = 1;
    for (const auto& condition : list(owner, "conditions")) {
      chance *= chance_of(condition);
    }
    return chance;
  }

  Odds with_bonus(const json::value& function, const Odds& counts) const {
    const auto formula = bare(function.at("formula"));
    if (formula == "ore_drops") {
      return multiplied_by_fortune(counts, context.fortune);
    }
    const auto& given = function.at("parameters");
    if (formula == "uniform_bonus_count") {
      return sum(counts, uniform(0, number(given.at("bonusMultiplier")) * context.fortune));
    }
    return sum(counts, binomial(number(given.at("extra")) + context.fortune, number(given.at("probability"))));
  }

  Odds after_functions(const json::value& owner, Odds counts) {
    for (const auto& function : list(owner, "functions")) {
      const auto kind = chance_to_apply(function) == 1 ? bare(function.at("function")) : "";
      if (kind == "set_count") {
        counts = sum(flag(function, "add", false) ? counts : uniform(0, 0), odds_of(function.at("count")));
      } else if (kind == "apply_bonus") {
        counts = with_bonus(function, counts);
      } else if (kind == "limit_count") {
        counts = limited(counts, number_or(function.at("limit"), "max", INT_MAX));
      } else if (kind == "explosion_decay") {
        counts = decayed(counts, context);
      } else if (!kind.empty()) {
        for (const auto& name : list(function, kind == "copy_state" ? "properties" : "include")) {
          kept.insert(bare(name));
        }
      }
    }
    return counts;
  }

  /// Tries an entry with probability `reached`, and returns the probability that it was taken.
  double roll(const json::value& pool, const json::value& entry, double reached) {
    const double chance = reached * chance_to_apply(entry);
    const auto kind = bare(entry.at("type"));
    if (kind == "alternatives") {
      double taken = 0;
      for (const auto& child : list(entry, "children")) {
        taken += roll(pool, child, chance - taken);
      }
      return taken;
    }
    if (chance > 0 && kind == "dynamic") {
      add(loot, "brick", chance, uniform(4, 4));  // The sides of a cracked, plain pot.
    } else if (chance > 0) {
      add(loot, bare(entry.at("name")), chance,
          after_functions(table, after_functions(pool, after_functions(entry, uniform(1, 1)))));
    }
    return chance;
  }

  void run() {
    for (const auto& pool : list(table, "pools")) {
      roll(pool, pool.at("entries").at(0), chance_to_apply(pool));
    }
  }
};

/// A block on a wall shares the table of the one that stands.
std::string_view table_name(Block block) {
  const auto item = data::item_of(block);
  return data::name_of(data::wall_block_placed_by(item) == block ? data::block_placed_by(item).value() : block);
}

std::vector<data::LootContext> every_context() {
  using data::BrokenBy;
  std::vector<data::LootContext> all{{}, {.cause = BrokenBy::entity, .explosion_radius = 3}};
  for (const auto tool : {Item::air, items::shears, items::netherite_pickaxe, items::netherite_shovel}) {
    all.push_back({.cause = BrokenBy::player, .tool = tool, .silk_touch = true});
    for (int fortune = 0; fortune <= 4; ++fortune) {
      all.push_back({.cause = BrokenBy::player, .tool = tool, .fortune = fortune});
    }
  }
  return all;
}

void expect_drops(BlockState state, const data::LootContext& context, const json::value& table) {
  Dig dig{state, context, table};
  if (context.cause != data::BrokenBy::player || data::harvests(context.tool, state)) {
    dig.run();
  }
  std::set<std::string_view> kept;
  for (const auto& drop : data::drops(state, context)) {
    kept.insert(drop.kept_components.begin(), drop.kept_components.end());
    kept.insert(drop.kept_property);
  }
  kept.erase("");
  ASSERT_TRUE(agree(stated_loot(state, context), dig.loot, 1e-6))
      << data::state_text(state) << " with " << data::name_of(context.tool) << ", Silk Touch " << context.silk_touch
      << ", Fortune " << context.fortune << ", radius " << context.explosion_radius;
  ASSERT_EQ(kept, dig.kept) << data::state_text(state);
}

/// One of each kind of the block's states that either the table or our rows tell apart.
std::vector<BlockState> differing_states(Block block, const json::value& table) {
  const auto text = json::serialize(table);
  auto named = data::properties_of(block);
  std::erase_if(named, [&](const auto& property) { return text.find(property.name) == std::string::npos; });
  std::set<std::pair<std::string, std::uint16_t>> seen;
  std::vector<BlockState> states;
  const auto first = static_cast<std::size_t>(data::first_state(block));
  for (auto id = first; id < first + data::state_count(block); ++id) {
    std::string values;
    for (const auto& property : named) {
      values.append(data::property(static_cast<BlockState>(id), property.name).value()).append(",");
    }
    if (seen.emplace(values, data::tables::state_loot[id]).second) {
      states.push_back(static_cast<BlockState>(id));
    }
  }
  return states;
}

TEST_F(GameReference, DropsOfEveryState) {
  const auto tables = load("block_loot_26.2");
  const json::value no_table = json::object{};
  const auto contexts = every_context();
  for (std::size_t id = 0; id < data::block_count; ++id) {
    const auto* found = tables.if_contains(table_name(static_cast<Block>(id)));
    const auto& table = found != nullptr ? *found : no_table;
    for (const BlockState state : differing_states(static_cast<Block>(id), table)) {
      for (const auto& context : contexts) {
        ASSERT_NO_FATAL_FAILURE(expect_drops(state, context, table));
      }
    }
  }
}

}  // namespace
}  // namespace orrery::testing
