#include "worlds/generation/contents/chest_loot.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/base/weighted.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/workstations/enchanting.hpp"

namespace orrery::generation {
namespace {

struct Find {
  /// Air for nothing. An enchanted book has any one enchantment.
  Item item{};
  int weight = 0;
  int min_count = 1;
  int max_count = 1;
  /// It is enchanted as by a table.
  int levels = 0;
};

struct LootPool {
  int min_rolls = 0;
  int max_rolls = 0;
  std::vector<Find> finds;
};

// clang-format off
std::vector<LootPool> pools_of(ChestLoot table) {
  using namespace items;
  const LootPool bundles{1, 1, {{bundle, 1}, {air, 2}}};
  switch (table) {
    case ChestLoot::dungeon:
      return {{1, 3, {{leather, 20, 1, 5}, {golden_apple, 15}, {enchanted_golden_apple, 2}, {music_disc_otherside, 2},
                      {music_disc_13, 15}, {music_disc_cat, 15}, {name_tag, 20}, {golden_horse_armor, 10},
                      {copper_horse_armor, 15}, {iron_horse_armor, 15}, {diamond_horse_armor, 5},
                      {enchanted_book, 10}}},
              {1, 4, {{iron_ingot, 10, 1, 4}, {gold_ingot, 5, 1, 4}, {bread, 20}, {wheat, 20, 1, 4}, {bucket, 10},
                      {redstone, 15, 1, 4}, {coal, 15, 1, 4}, {melon_seeds, 10, 2, 4}, {pumpkin_seeds, 10, 2, 4},
                      {beetroot_seeds, 10, 2, 4}}},
              {3, 3, {{bone, 10, 1, 8}, {gunpowder, 10, 1, 8}, {rotten_flesh, 10, 1, 8}, {string, 10, 1, 8}}}};
    case ChestLoot::plains_house:
      return {{3, 8, {{gold_nugget, 1, 1, 3}, {dandelion, 2}, {poppy, 1}, {potato, 10, 1, 7}, {bread, 10, 1, 4},
                      {apple, 10, 1, 5}, {book, 1}, {feather, 1}, {emerald, 2, 1, 4}, {oak_sapling, 5, 1, 2}}},
              bundles};
    case ChestLoot::desert_house:
      return {{3, 8, {{clay_ball, 1}, {green_dye, 1}, {cactus, 10, 1, 4}, {wheat, 10, 1, 7}, {bread, 10, 1, 4},
                      {book, 1}, {dead_bush, 2, 1, 3}, {emerald, 1, 1, 3}}}, bundles};
    case ChestLoot::savanna_house:
      return {{3, 8, {{gold_nugget, 1, 1, 3}, {short_grass, 5}, {tall_grass, 5}, {bread, 10, 1, 4},
                      {wheat_seeds, 10, 1, 5}, {emerald, 2, 1, 4}, {acacia_sapling, 10, 1, 2}, {saddle, 1},
                      {torch, 1, 1, 2}, {bucket, 1}}}, bundles};
    case ChestLoot::taiga_house:
      return {{3, 8, {{iron_nugget, 1, 1, 5}, {fern, 2}, {large_fern, 2}, {potato, 10, 1, 7}, {sweet_berries, 5, 1, 7},
                      {bread, 10, 1, 4}, {pumpkin_seeds, 5, 1, 5}, {pumpkin_pie, 1}, {emerald, 2, 1, 4},
                      {spruce_sapling, 5, 1, 5}, {spruce_sign, 1}, {spruce_log, 10, 1, 5}}}, bundles};
    case ChestLoot::snowy_house:
      return {{3, 8, {{blue_ice, 1}, {snow_block, 4}, {potato, 10, 1, 7}, {bread, 10, 1, 4}, {beetroot_seeds, 10, 1, 5},
                      {beetroot_soup, 1}, {furnace, 1}, {emerald, 1, 1, 4}, {snowball, 10, 1, 7}, {coal, 5, 1, 4}}},
              bundles};
    case ChestLoot::smithy:
      return {{3, 8, {{diamond, 3, 1, 3}, {iron_ingot, 10, 1, 5}, {gold_ingot, 5, 1, 3}, {bread, 15, 1, 3},
                      {apple, 15, 1, 3}, {iron_pickaxe, 5}, {iron_sword, 5}, {iron_chestplate, 5}, {iron_helmet, 5},
                      {iron_leggings, 5}, {iron_boots, 5}, {obsidian, 5, 3, 7}, {oak_sapling, 5, 3, 7}, {saddle, 3},
                      {iron_horse_armor, 1}, {golden_horse_armor, 1}, {diamond_horse_armor, 1}}}, bundles};
    case ChestLoot::outpost:
      return {{0, 1, {{crossbow, 1}}},
              {2, 3, {{wheat, 7, 3, 5}, {potato, 5, 2, 5}, {carrot, 5, 3, 5}}},
              {1, 3, {{dark_oak_log, 1, 2, 3}}},
              {2, 3, {{experience_bottle, 7}, {string, 4, 1, 6}, {arrow, 4, 2, 7}, {tripwire_hook, 3, 1, 3},
                      {iron_ingot, 3, 1, 3}, {enchanted_book, 1}}},
              {0, 1, {{goat_horn, 1}}},
              {1, 1, {{air, 3}, {sentry_armor_trim_smithing_template, 1, 2, 2}}}};
    case ChestLoot::fortress:
      return {{2, 4, {{diamond, 5, 1, 3}, {iron_ingot, 5, 1, 5}, {gold_ingot, 15, 1, 3}, {golden_sword, 5},
                      {golden_chestplate, 5}, {flint_and_steel, 5}, {nether_wart, 5, 3, 7}, {saddle, 10},
                      {golden_horse_armor, 8}, {copper_horse_armor, 5}, {iron_horse_armor, 5}, {diamond_horse_armor, 3},
                      {obsidian, 2, 2, 4}}},
              {1, 1, {{air, 14}, {rib_armor_trim_smithing_template, 1}}}};
    case ChestLoot::stronghold_corridor:
      return {{2, 3, {{ender_pearl, 10}, {diamond, 3, 1, 3}, {iron_ingot, 10, 1, 5}, {gold_ingot, 5, 1, 3},
                      {redstone, 5, 4, 9}, {bread, 15, 1, 3}, {apple, 15, 1, 3}, {iron_pickaxe, 5}, {iron_sword, 5},
                      {iron_chestplate, 5}, {iron_helmet, 5}, {iron_leggings, 5}, {iron_boots, 5}, {golden_apple, 1},
                      {leather, 1, 1, 5}, {iron_horse_armor, 1}, {golden_horse_armor, 1}, {diamond_horse_armor, 1},
                      {music_disc_otherside, 1}, {book, 1, 1, 1, 30}}},
              {1, 1, {{air, 9}, {eye_armor_trim_smithing_template, 1}}}};
    case ChestLoot::stronghold_store:
      return {{1, 4, {{iron_ingot, 10, 1, 5}, {gold_ingot, 5, 1, 3}, {redstone, 5, 4, 9}, {coal, 10, 3, 8},
                      {bread, 15, 1, 3}, {apple, 15, 1, 3}, {iron_pickaxe, 1}, {book, 1, 1, 1, 30}}}};
    case ChestLoot::stronghold_library:
      return {{2, 10, {{book, 20, 1, 3}, {paper, 20, 2, 7}, {map, 1}, {compass, 1}, {book, 10, 1, 1, 30}}},
              {1, 1, {{eye_armor_trim_smithing_template, 1}}}};
  }
  return {};
}
// clang-format on

ItemStack any_enchanted_book(Random& random) {
  static const data::Tag allowed = data::find_tag("enchantment", "on_random_loot").value();
  const auto any = [&] { return static_cast<Enchantment>(random.below(data::enchantment_count)); };
  Enchantment enchantment = any();
  while (!data::contains(allowed, enchantment)) {
    enchantment = any();
  }
  return enchanted_with({items::book, 1}, {{enchantment, random.between(1, data::facts_of(enchantment).max_level)}});
}

ItemStack stack_of(const Find& find, Random& random) {
  if (find.item == items::enchanted_book) {
    return any_enchanted_book(random);
  }
  const ItemStack stack = ItemStack{find.item}.with_count(random.between(find.min_count, find.max_count));
  return find.levels > 0 ? enchanted_with(stack, draw_enchantments(random, stack, find.levels)) : stack;
}

}  // namespace

void stock_chest(std::span<ItemStack> slots, ChestLoot table, Random& random) {
  std::vector<ItemStack> stacks;
  for (const LootPool& pool : pools_of(table)) {
    for (int rolls = random.between(pool.min_rolls, pool.max_rolls); rolls > 0; --rolls) {
      stacks.push_back(stack_of(*pick_by_weight(pool.finds, random), random));
    }
  }
  // Some stacks are split, so that the chest looks used.
  for (std::size_t index = 0; index < stacks.size() && stacks.size() < slots.size(); ++index) {
    if (const ItemStack whole = stacks[index]; whole.count > 1 && random.below(2) == 0) {
      const int part = random.between(1, whole.count / 2);
      stacks[index] = whole.with_count(part);
      stacks.push_back(whole.with_count(whole.count - part));
    }
  }
  stacks.resize(slots.size());
  for (std::size_t index = 0; index < slots.size(); ++index) {
    slots[index] = stacks[index];
    std::swap(slots[index], slots[random.below(static_cast<int>(index) + 1)]);
  }
}

}  // namespace orrery::generation
