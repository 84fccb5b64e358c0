#include <gtest/gtest.h>

#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/language.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::data {
namespace {

TEST(Items, EachHasItsNameItsEnglishAndItsBlock) {
  for (std::size_t id = 0; id < item_count; ++id) {
    const auto item = static_cast<Item>(id);
    ASSERT_EQ(find_item(name_of(item)), item);
    ASSERT_TRUE(english(translation_key(item))) << translation_key(item);
    for (const auto block : {block_placed_by(item), wall_block_placed_by(item)}) {
      ASSERT_TRUE(!block || item_of(*block) == item) << name_of(item);
    }
  }
}

TEST(Items, KnownValues) {
  EXPECT_EQ(max_stack_size(items::ender_pearl), 16);
  EXPECT_EQ(max_durability(items::iron_helmet), 165);
  EXPECT_EQ(block_placed_by(items::redstone), blocks::redstone_wire);
  EXPECT_EQ(block_placed_by(items::wheat), std::nullopt);
  EXPECT_EQ(block_placed_by(Item::air), std::nullopt);
  EXPECT_EQ(wall_block_placed_by(items::oak_hanging_sign), blocks::oak_wall_hanging_sign);
  EXPECT_EQ(spawn_egg_kind(items::pig_spawn_egg), entity_kinds::pig);
  EXPECT_EQ(spawn_egg_kind(items::egg), std::nullopt);
}

TEST(EntityData, EachHasItsNameAndItsEnglish) {
  for (std::size_t id = 0; id < entity_kind_count; ++id) {
    const auto kind = static_cast<EntityKind>(id);
    ASSERT_EQ(find_entity_kind(name_of(kind)), kind);
    ASSERT_TRUE(english(translation_key(kind))) << translation_key(kind);
  }
}

TEST(EntityData, KnownValues) {
  EXPECT_EQ(width(entity_kinds::player), 0.6F);
  EXPECT_EQ(height(entity_kinds::player), 1.8F);
  EXPECT_EQ(eye_height(entity_kinds::player), 1.62F);
  EXPECT_TRUE(is_living(entity_kinds::pig));
  EXPECT_FALSE(is_living(entity_kinds::item));
  EXPECT_FALSE(is_summonable(entity_kinds::player));
}

TEST(Registries, EverySyncedEntryIsOneWholeCompound) {
  ASSERT_EQ(synced_registries().size(), 28U);
  for (const auto& registry : synced_registries()) {
    for (std::size_t id = 0; id < registry.size(); ++id) {
      ByteReader reader{registry.nbt(id)};
      ASSERT_NE(nbt::read(reader).as<nbt::Compound>(), nullptr) << registry.name_of(id);
      ASSERT_EQ(reader.remaining(), 0U) << registry.name_of(id);
      ASSERT_EQ(registry_id(registry.name, registry.name_of(id)), id);
    }
  }
}

TEST(Registries, DimensionFactsAgreeWithWhatClientsAreSent) {
  const auto* overworld = find_dimension_type("minecraft:overworld");
  ByteReader reader{find_registry("dimension_type")->nbt(overworld->id)};
  const auto sent = *nbt::read(reader).as<nbt::Compound>();
  EXPECT_EQ(*sent.get<std::int32_t>("min_y"), -64);
  EXPECT_EQ(*sent.get<double>("coordinate_scale"), 1);
  EXPECT_EQ(overworld->min_y, -64);
  EXPECT_EQ(overworld->height, 384);
  EXPECT_EQ(overworld->default_clock, registry_id("world_clock", "overworld"));

  const auto* nether = find_dimension_type("the_nether");
  EXPECT_FALSE(nether->has_skylight);
  EXPECT_EQ(nether->coordinate_scale, 8);
  EXPECT_EQ(nether->default_clock, std::nullopt);
}

TEST(Registries, UnknownNamesFindNothing) {
  EXPECT_EQ(find_biome("plains"), biomes::plains);
  EXPECT_EQ(name_of(biomes::the_void), "the_void");
  for (const std::string_view name : {"", "minecraft:", "plain", "plainsx", "Plains", "zzz", "other:plains"}) {
    EXPECT_EQ(find_biome(name), std::nullopt) << name;
    EXPECT_EQ(find_dimension_type(name), nullptr);
    EXPECT_EQ(registry_id(name, "plains"), std::nullopt);
    EXPECT_FALSE(find_tag(name, "logs"));
    EXPECT_FALSE(find_tag("block", name));
  }
}

TEST(Tags, ThoseThatAClientNeedsHaveMembers) {
  const std::vector<std::pair<std::string_view, std::vector<std::string_view>>> required{
      {"damage_type", {"is_fire", "is_explosion", "bypasses_shield"}},
      {"banner_pattern",
       {"pattern_item/bordure_indented", "pattern_item/creeper", "pattern_item/field_masoned", "pattern_item/flow",
        "pattern_item/flower", "pattern_item/globe", "pattern_item/guster", "pattern_item/mojang",
        "pattern_item/piglin", "pattern_item/skull"}},
      {"timeline", {"in_overworld", "in_nether", "in_end"}},
      {"fluid", {"water", "lava"}},
      {"block", {"climbable", "mineable/axe", "mineable/pickaxe", "incorrect_for_wooden_tool"}}};
  for (const auto& [registry, names] : required) {
    for (const auto name : names) {
      EXPECT_FALSE(find_tag(registry, name).value().members.empty()) << name;
    }
  }
}

TEST(Tags, EveryMemberIsInItsRegistry) {
  for (const auto& list : tag_lists()) {
    for (std::size_t index = 0; index < list.size(); ++index) {
      for (const auto member : list[index].members) {
        ASSERT_LT(member, find_registry(list.registry)->size()) << list[index].name;
      }
    }
  }
}

TEST(Tags, Membership) {
  const auto climbable = find_tag("block", "minecraft:climbable").value();
  EXPECT_TRUE(contains(climbable, blocks::ladder));
  EXPECT_FALSE(contains(climbable, blocks::stone));
  EXPECT_TRUE(contains(find_tag("item", "logs").value(), items::stripped_warped_hyphae));
  EXPECT_TRUE(contains(find_tag("entity_type", "undead").value(), entity_kinds::phantom));
}

TEST(Language, HasTheServersKeysOnly) {
  EXPECT_EQ(english("commands.op.success"), "Made %s a server operator");
  EXPECT_EQ(english("multiplayer.player.joined"), "%s joined the game");
  EXPECT_EQ(english("narrator.button.language"), std::nullopt);
}

}  // namespace
}  // namespace orrery::data
