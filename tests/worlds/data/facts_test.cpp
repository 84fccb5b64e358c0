// Known values of recipes, default components, effects, enchantments and block facts.

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "runtime/base/bytes.hpp"
#include "runtime/base/random.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/format/saved_names.hpp"

namespace orrery::data {
namespace {

std::string_view crafted(int width, const std::vector<Item>& grid) {
  const Recipe* found = match_crafting(grid, width, static_cast<int>(grid.size()) / width);
  return found != nullptr ? found->name.view() : "";
}

TEST(Recipes, GridsMatch) {
  using namespace items;
  EXPECT_EQ(crafted(2, {oak_planks, birch_planks, warped_planks, oak_planks}), "crafting_table");
  EXPECT_EQ(crafted(2, {air, air, air, oak_log}), "oak_planks");
  EXPECT_EQ(crafted(2, {flint, air, air, iron_ingot}), "flint_and_steel");
  EXPECT_EQ(crafted(2, {red_dye, blue_shulker_box}), "red_shulker_box");
  EXPECT_EQ(crafted(3, {map, filled_map, map}), "map_cloning");
}

TEST(Recipes, NearMissesMakeNothing) {
  using namespace items;
  EXPECT_EQ(crafted(2, {air, air, air, air}), "");
  EXPECT_EQ(crafted(1, {stick, coal}), "");
  EXPECT_EQ(crafted(1, {coal, air, stick}), "");
  EXPECT_EQ(crafted(2, {coal, air, stick, dirt}), "");
  EXPECT_EQ(crafted(2, {paper, paper, leather, leather}), "");
  EXPECT_EQ(crafted(2, {red_dye, red_shulker_box}), "");
  EXPECT_EQ(crafted(3, {red_dye, red_dye, shulker_box}), "");
  EXPECT_EQ(crafted(4, {oak_log, air, air, air}), "");
  EXPECT_EQ(match_crafting(std::vector{oak_log}, 2, 2), nullptr);
}

/// A 3 by 3 grid with any of the recipe's items, anywhere that they fit.
std::vector<Item> laid_out(const Recipe& recipe, Random& random) {
  std::vector<Item> grid(9);
  const bool shaped = recipe.kind == RecipeKind::shaped;
  const int width = shaped ? recipe.width : 3;
  const int corner = shaped ? random.between(0, 3 - width) + 3 * random.between(0, 3 - recipe.height) : 0;
  const bool mirrored = random.below(2) == 1;
  int index = 0;
  for (const ItemSet& set : recipe.ingredients) {
    const int column = mirrored ? width - 1 - index % width : index % width;
    grid.at(corner + index / width * 3 + column) = set.empty() ? Item::air : set[random.below(set.count)];
    ++index;
  }
  for (int last = 8; !shaped && last > 0; --last) {
    std::swap(grid.at(last), grid.at(random.between(0, last)));
  }
  return grid;
}

TEST(Recipes, EachIsFoundByItsOwnIngredientsAndName) {
  Random random(1);
  for (const Recipe& one : recipes()) {
    ASSERT_EQ(find_recipe(one.name), &recipe(id_of(one)));
    const auto& needed = one.ingredients;
    if (one.kind <= RecipeKind::shapeless) {
      for (int attempt = 0; attempt < 8; ++attempt) {
        ASSERT_EQ(crafted(3, laid_out(one, random)), one.name.view());
      }
    } else if (one.cooking_ticks > 0) {
      ASSERT_TRUE(std::all_of(needed[0].begin(), needed[0].end(),
                              [&](Item input) { return cooking_recipe(one.kind, input) == &one; }));
    } else if (one.category == BookCategory::smithing) {
      ASSERT_EQ(smithing_recipe(needed[0][0], needed[1][0], needed[2][0]), &one);
    }
  }
}

TEST(Recipes, StationsFuelsAndRemainders) {
  EXPECT_EQ(cooking_recipe(RecipeKind::blasting, items::raw_iron)->result, items::iron_ingot);
  EXPECT_EQ(cooking_recipe(RecipeKind::smoking, items::raw_iron), nullptr);
  EXPECT_EQ(recipes_using(items::cobblestone, RecipeKind::stonecutting).size(), 3U);
  EXPECT_EQ(find_recipe("minecraft:cut_copper_slab_from_copper_block_stonecutting")->count, 8);
  EXPECT_EQ(recipes_of(RecipeKind::smithing_trim).size(), 18U);
  EXPECT_EQ(smithing_recipe(items::netherite_upgrade_smithing_template, items::iron_axe, items::netherite_ingot),
            nullptr);
  EXPECT_EQ(find_recipe("stick")->ingredients[0].tag.view(), "planks");
  EXPECT_EQ(fuel_ticks(items::coal), 1600);
  EXPECT_EQ(fuel_ticks(items::crimson_planks), 0);
  EXPECT_EQ(crafting_remainder(items::lava_bucket), items::bucket);
  EXPECT_EQ(crafting_remainder(items::mushroom_stew), std::nullopt);
}

TEST(ItemDefaults, KnownValues) {
  EXPECT_EQ(food_of(items::bread)->nutrition, 5);
  EXPECT_EQ(food_of(items::stone), nullptr);
  EXPECT_EQ(consumable_of(items::cod_bucket), nullptr);
  EXPECT_EQ(consumable_of(items::rotten_flesh)->effects[0].effects[0].effect, effects::hunger);
  EXPECT_EQ(defaults_of(items::diamond_sword).modifiers[0].amount, 6);
  EXPECT_TRUE(defaults_of(items::shield).repaired_by.contains(items::birch_planks));
  EXPECT_FALSE(defaults_of(items::shield).repaired_by.contains(items::iron_ingot));
  EXPECT_EQ(defaults_of(items::netherite_axe).resists, DamageTag::is_fire);
  EXPECT_TRUE(equippable_of(items::saddle)->wearers.contains(entity_kinds::pig));
}

TEST(Enchantments, KnownValues) {
  const auto& sharpness = facts_of(enchantments::sharpness);
  EXPECT_EQ(sharpness.max_level, 5);
  EXPECT_EQ(sharpness.min_cost.at(3), 23);
  EXPECT_TRUE(sharpness.supported_items.contains(items::iron_axe));
  EXPECT_FALSE(sharpness.primary_items.contains(items::iron_axe));
  EXPECT_FALSE(are_compatible(enchantments::fortune, enchantments::silk_touch));
  EXPECT_FALSE(are_compatible(enchantments::loyalty, enchantments::riptide));
  EXPECT_TRUE(are_compatible(enchantments::loyalty, enchantments::channeling));
  EXPECT_EQ(facts_of(enchantments::efficiency).modifiers[0].amount(5), 26);
  EXPECT_EQ(facts_of(enchantments::sweeping_edge).modifiers[0].amount(3), 0.75);
  EXPECT_TRUE(contains(facts_of(enchantments::protection).slots, EquipmentSlot::legs));
  EXPECT_FALSE(contains(sharpness.slots, EquipmentSlot::off_hand));
  EXPECT_TRUE(contains(find_tag("enchantment", "treasure").value(), enchantments::mending));
}

TEST(Effects, KnownValues) {
  EXPECT_TRUE(facts_of(effects::instant_health).instant);
  EXPECT_EQ(facts_of(effects::poison).category, EffectCategory::harmful);
  EXPECT_EQ(facts_of(effects::speed).modifiers[0].attribute, attributes::movement_speed);
  EXPECT_EQ(facts_of(potions::strong_slowness).effects[0].amplifier, 3);
  EXPECT_EQ(facts_of(potions::healing).color, facts_of(effects::instant_health).color);
  EXPECT_EQ(brewed_potion(potions::swiftness, items::redstone), potions::long_swiftness);
  EXPECT_EQ(brewed_potion(potions::healing, items::redstone), std::nullopt);
  EXPECT_EQ(brewed_bottle(items::potion, items::gunpowder), items::splash_potion);
  EXPECT_TRUE(is_brewing_ingredient(items::dragon_breath));
  EXPECT_FALSE(is_brewing_ingredient(items::dirt));
}

TEST(Effects, EveryPotionButLuckCanBeBrewedFromWater) {
  std::vector<Potion> reached{potions::water};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (std::size_t item = 0; item < item_count; ++item) {
      const auto brewed = brewed_potion(reached[next], static_cast<Item>(item));
      if (brewed && std::count(reached.begin(), reached.end(), *brewed) == 0) {
        reached.push_back(*brewed);
      }
    }
  }
  EXPECT_EQ(reached.size(), potion_count - 1);
  const auto is_plain = [](Potion potion) { return facts_of(potion).effects.empty(); };
  EXPECT_EQ(std::count_if(reached.begin(), reached.end(), is_plain), 4);
}

TEST(DamageTypesAndAttributes, KnownValues) {
  EXPECT_EQ(facts_of(damage_types::in_fire).message_id.view(), "inFire");
  EXPECT_EQ(facts_of(damage_types::explosion).scaling, DamageScaling::always);
  EXPECT_TRUE(has_tag(damage_types::fall, DamageTag::bypasses_armor));
  EXPECT_FALSE(has_tag(damage_types::cactus, DamageTag::bypasses_armor));
  EXPECT_EQ(base_value(entity_kinds::player, attributes::attack_damage), 1);
  EXPECT_EQ(base_value(entity_kinds::pig, attributes::max_health), 10);
  EXPECT_EQ(base_value(entity_kinds::pig, attributes::attack_damage), std::nullopt);
  EXPECT_TRUE(base_values(entity_kinds::arrow).empty());
}

template <saved::Named Id>
void expect_saved_by_name(std::size_t count) {
  Id read{};
  for (std::size_t id = 0; id < count; ++id) {
    saved::parse_name(saved::name_of(static_cast<Id>(id)), read);
    EXPECT_EQ(read, static_cast<Id>(id));
  }
  EXPECT_THROW(saved::parse_name("unheard_of", read), MalformedData);
}

TEST(GameplayIds, AreSavedByName) {
  expect_saved_by_name<Attribute>(attribute_count);
  expect_saved_by_name<DamageType>(damage_type_count);
  expect_saved_by_name<Effect>(effect_count);
  expect_saved_by_name<Enchantment>(enchantment_count);
  expect_saved_by_name<Potion>(potion_count);
}

TEST(BlockFacts, KnownValues) {
  EXPECT_EQ(facts_of(blocks::obsidian).blast_resistance, 1200);
  EXPECT_EQ(facts_of(blocks::bedrock).push_reaction, PushReaction::block);
  EXPECT_EQ(facts_of(blocks::torch).push_reaction, PushReaction::destroy);
  EXPECT_EQ(facts_of(blocks::rail).push_reaction, PushReaction::normal);
  EXPECT_EQ(facts_of(blocks::oak_leaves).burn_odds, 60);
  EXPECT_EQ(facts_of(blocks::crimson_planks).burn_odds, 0);
  EXPECT_TRUE(facts_of(blocks::chest).ignited_by_lava);
  EXPECT_EQ(facts_of(blocks::stone).instrument.view(), "basedrum");
  EXPECT_EQ(sounds_of(blocks::dirt).place_sound.view(), "block.gravel.place");
  EXPECT_EQ(sounds_of(blocks::wheat).step_sound.view(), "block.grass.step");
  EXPECT_EQ(stripped(blocks::oak_log), blocks::stripped_oak_log);
  EXPECT_EQ(oxidized(blocks::copper_block), blocks::exposed_copper);
  EXPECT_EQ(oxidized(blocks::waxed_copper_block), std::nullopt);
  EXPECT_EQ(oxidized(blocks::oxidized_copper), std::nullopt);
  EXPECT_EQ(compost_chance(items::cake), 1);
}

TEST(BlockFacts, ChangesHaveInversesAndKeepTheStates) {
  for (std::size_t id = 0; id < block_count; ++id) {
    const auto block = static_cast<Block>(id);
    SCOPED_TRACE(name_of(block));
    for (const auto changed : {stripped(block), oxidized(block), waxed(block)}) {
      ASSERT_EQ(state_count(changed.value_or(block)), state_count(block));
    }
    ASSERT_TRUE(!oxidized(block) || scraped(*oxidized(block)) == block);
    ASSERT_TRUE(!waxed(block) || unwaxed(*waxed(block)) == block);
    ASSERT_TRUE(with_property(default_state(blocks::note_block), "instrument", facts_of(block).instrument));
  }
}

}  // namespace
}  // namespace orrery::data
