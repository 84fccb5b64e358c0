#include "tests/worlds/data/reference.hpp"

#include <algorithm>
#include <set>

#include "worlds/data/attributes.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::testing {
namespace {

namespace json = boost::json;

TEST_F(GameReference, BuiltInIds) {
  const auto registries = load("registries");
  for (const std::string_view name :
       {"attribute", "block", "block_entity_type", "entity_type", "fluid", "game_event", "item", "menu",
        "point_of_interest_type", "mob_effect", "particle_type", "potion", "sound_event"}) {
    const auto& entries = registries.at(namespaced(name)).at("entries").as_object();
    EXPECT_EQ(data::find_registry(name)->size(), entries.size()) << name;
    for (const auto& entry : entries) {
      ASSERT_EQ(data::registry_id(name, entry.key()), entry.value().at("protocol_id").as_int64()) << entry.key();
    }
  }
}

TEST_F(GameReference, TagMembers) {
  const std::set<std::string_view> ordered{"in_overworld", "no_item_required", "tooltip_order"};
  const auto tags = load("tags");
  ASSERT_EQ(data::tag_lists().size(), tags.size());
  for (const auto& list : data::tag_lists()) {
    EXPECT_EQ(list.size(), tags.at(list.registry).as_object().size()) << list.registry;
    for (std::size_t index = 0; index < list.size(); ++index) {
      const auto tag = list[index];
      std::vector<int> ours{tag.members.begin(), tag.members.end()};
      std::vector<int> expected;
      for (const auto& member : tags.at(list.registry).at(namespaced(tag.name)).as_array()) {
        expected.push_back(data::registry_id(list.registry, bare(member)).value());
      }
      if (!ordered.contains(tag.name)) {
        std::sort(ours.begin(), ours.end());
        std::sort(expected.begin(), expected.end());
      }
      EXPECT_EQ(ours, expected) << list.registry << " " << tag.name;
    }
  }
}

TEST_F(GameReference, ItemFacts) {
  for (const auto& entry : load("items")) {
    SCOPED_TRACE(entry.key());
    const auto item = data::find_item(entry.key()).value();
    const auto& components = entry.value().at("components");
    const auto* max_damage = field(components, "minecraft:max_damage");
    const auto* spawns = field(components, "minecraft:entity_data");
    EXPECT_EQ(data::max_stack_size(item), number(components.at("minecraft:max_stack_size")));
    EXPECT_EQ(data::max_durability(item), max_damage != nullptr ? number(*max_damage) : 0);
    EXPECT_EQ(data::translation_key(item), bare(components.at("minecraft:item_name").at("translate")));
    EXPECT_EQ(data::spawn_egg_kind(item),
              spawns != nullptr ? data::find_entity_kind(bare(spawns->at("id"))) : std::nullopt);
  }
}

TEST_F(GameReference, EntityFacts) {
  for (const auto& entry : load("entities")) {
    SCOPED_TRACE(entry.key());
    const auto kind = data::find_entity_kind(entry.key()).value();
    const auto& facts = entry.value();
    EXPECT_FLOAT_EQ(data::width(kind), number(facts.at("dimension").at(0)));
    EXPECT_FLOAT_EQ(data::height(kind), number(facts.at("dimension").at(1)));
    EXPECT_FLOAT_EQ(data::eye_height(kind), number(facts.at("eye_height")));
    EXPECT_EQ(data::is_summonable(kind), facts.at("summonable").as_bool());
    EXPECT_EQ(data::is_living(kind), field(facts, "attributes") != nullptr || entry.key() == "player");
  }
}

TEST_F(GameReference, EntityAttributes) {
  constexpr std::array<std::string_view, 8> categories{
      "MONSTER",        "CREATURE",      "AMBIENT", "AXOLOTLS", "UNDERGROUND_WATER_CREATURE",
      "WATER_CREATURE", "WATER_AMBIENT", "MISC"};
  for (const auto& entry : load("entities")) {
    SCOPED_TRACE(entry.key());
    const auto kind = data::find_entity_kind(entry.key()).value();
    EXPECT_EQ(data::is_fire_immune(kind), entry.value().at("fire_immune").as_bool());
    EXPECT_EQ(categories.at(static_cast<std::size_t>(data::category_of(kind))), bare(entry.value().at("category")));
    const auto attributes = list(entry.value(), "attributes");
    // The reference has none for players.
    EXPECT_TRUE(data::base_values(kind).size() == attributes.size() || entry.key() == "player");
    for (const auto& attribute : attributes) {
      const auto& only = *attribute.as_object().begin();
      EXPECT_DOUBLE_EQ(data::base_value(kind, data::find_attribute(only.key()).value()).value_or(-1),
                       number(only.value()))
          << only.key();
    }
  }
}

/// `blocks` is a name, a tag or a list of names.
bool selects(const json::value& blocks, Block block) {
  if (const auto* list = blocks.if_array()) {
    return std::any_of(list->begin(), list->end(), [&](const auto& name) { return selects(name, block); });
  }
  if (blocks.as_string().starts_with('#')) {
    return data::contains(data::find_tag("block", bare(blocks)).value(), block);
  }
  return bare(blocks) == data::name_of(block);
}

/// The value of the first rule that selects the block and has the key.
const json::value* ruling(const json::value& tool, Block block, std::string_view key) {
  for (const auto& rule : tool.at("rules").as_array()) {
    if (field(rule, key) != nullptr && selects(rule.at("blocks"), block)) {
      return field(rule, key);
    }
  }
  return nullptr;
}

void expect_tool(Item item, const json::value& tool) {
  const auto* creative = field(tool, "can_destroy_blocks_in_creative");
  const auto* wear = field(tool, "damage_per_block");
  EXPECT_EQ(data::breaks_blocks_in_creative(item), creative == nullptr || creative->as_bool());
  EXPECT_EQ(data::wear_from_digging(item, *data::parse_state("stone")), wear != nullptr ? number(*wear) : 1);
  for (std::size_t id = 0; id < data::block_count; ++id) {
    const auto block = static_cast<Block>(id);
    const auto state = data::default_state(block);
    const auto* speed = ruling(tool, block, "speed");
    const auto* correct = ruling(tool, block, "correct_for_drops");
    ASSERT_FLOAT_EQ(data::tool_speed(item, state), speed != nullptr ? number(*speed) : 1) << data::name_of(block);
    ASSERT_EQ(data::harvests(item, state),
              data::harvests(Item::air, state) || (correct != nullptr && correct->as_bool()))
        << data::name_of(block);
  }
}

TEST_F(GameReference, EveryToolOnEveryBlock) {
  for (const auto& entry : load("items")) {
    SCOPED_TRACE(entry.key());
    const auto item = data::find_item(entry.key()).value();
    if (const auto* tool = field(entry.value().at("components"), "minecraft:tool")) {
      expect_tool(item, *tool);
    } else {
      EXPECT_EQ(data::wear_from_digging(item, *data::parse_state("stone")), 0);
    }
  }
}

}  // namespace
}  // namespace orrery::testing
