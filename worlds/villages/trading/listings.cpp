#include "worlds/villages/trading/listings.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/base/words.hpp"
#include "worlds/crafting/colors.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"

namespace orrery {
namespace {

// The game's trades, but for explorer maps. A line `= MERCHANT LEVEL DRAWS` starts a set. Any other is
//   buy|sell EMERALDS COUNT ITEMS MAX_USES EXPERIENCE [OPTION...]
// and makes one trade for each of the ITEMS, where `*` stands for each colour. The options are a Finish; `dear`, whose
// price moves four times as far; `COUNT+ITEM`, a second cost; and `@TYPES`.
constexpr std::string_view catalogue = R"(
= armorer 1 2
buy 1 15 coal 16 2
sell 7 1 iron_leggings 12 1 dear
sell 4 1 iron_boots 12 1 dear
sell 5 1 iron_helmet 12 1 dear
sell 9 1 iron_chestplate 12 1 dear
= armorer 2 2
buy 1 4 iron_ingot 12 10
sell 36 1 bell 12 5 dear
sell 1 1 chainmail_boots 12 5 dear
sell 3 1 chainmail_leggings 12 5 dear
= armorer 3 2
buy 1 1 lava_bucket,diamond 12 20
sell 1 1 chainmail_helmet 12 10 dear
sell 4 1 chainmail_chestplate 12 10 dear
sell 5 1 shield 12 10 dear
= armorer 4 2
sell 14 1 diamond_leggings 3 15 dear enchanted
sell 8 1 diamond_boots 3 15 dear enchanted
= armorer 5 2
sell 8 1 diamond_helmet 3 30 dear enchanted
sell 16 1 diamond_chestplate 3 30 dear enchanted
= butcher 1 2
buy 1 14 chicken 16 2
buy 1 7 porkchop 16 2
buy 1 4 rabbit 16 2
sell 1 1 rabbit_stew 12 1
= butcher 2 2
buy 1 15 coal 16 2
sell 1 5 cooked_porkchop 16 5
sell 1 8 cooked_chicken 16 5
= butcher 3 2
buy 1 7 mutton 16 20
buy 1 10 beef 16 20
= butcher 4 2
buy 1 10 dried_kelp_block 12 30
= butcher 5 2
buy 1 10 sweet_berries 12 30
= cartographer 1 2
buy 1 24 paper 12 2
sell 7 1 map 12 1
= cartographer 2 2
buy 1 11 glass_pane 12 10
= cartographer 3 2
buy 1 1 compass 12 20
= cartographer 4 2
sell 7 1 item_frame 12 15
sell 2 1 white_banner 12 15 @snow,plains
sell 2 1 orange_banner 12 15 @savanna,desert
sell 2 1 magenta_banner 12 15 @savanna
sell 2 1 blue_banner 12 15 @snow,taiga
sell 2 1 light_blue_banner 12 15 @snow,swamp
sell 2 1 yellow_banner,brown_banner 12 15 @plains,jungle
sell 2 1 lime_banner 12 15 @desert,taiga
sell 2 1 pink_banner 12 15 @taiga,plains
sell 2 1 gray_banner 12 15 @desert
sell 2 1 cyan_banner 12 15 @desert,snow
sell 2 1 purple_banner 12 15 @taiga,swamp
sell 2 1 green_banner 12 15 @desert,savanna,jungle
sell 2 1 red_banner 12 15 @snow,savanna
sell 2 1 black_banner 12 15 @swamp
= cartographer 5 2
sell 8 1 globe_banner_pattern 12 30
= cleric 1 2
buy 1 32 rotten_flesh 16 2
sell 1 2 redstone 12 1
= cleric 2 2
buy 1 3 gold_ingot 12 10
sell 1 1 lapis_lazuli 12 5
= cleric 3 2
buy 1 2 rabbit_foot 12 20
sell 4 1 glowstone 12 10
= cleric 4 2
buy 1 4 turtle_scute 12 30
buy 1 9 glass_bottle 12 30
sell 5 1 ender_pearl 12 15
= cleric 5 2
buy 1 22 nether_wart 12 30
sell 3 1 experience_bottle 12 30
= farmer 1 2
buy 1 20 wheat 16 2
buy 1 26 potato 16 2
buy 1 22 carrot 16 2
buy 1 15 beetroot 16 2
sell 1 6 bread 16 1
= farmer 2 2
buy 1 6 pumpkin 12 10
sell 1 4 pumpkin_pie 12 5
sell 1 4 apple 16 5
= farmer 3 2
sell 3 18 cookie 12 10
buy 1 4 melon 12 20
= farmer 4 2
sell 3 1 cake 12 15
sell 1 1 suspicious_stew 12 15 stew
= farmer 5 2
sell 3 3 golden_carrot 12 30
sell 4 3 glistering_melon_slice 12 30
= fisherman 1 2
buy 1 20 string 16 2
buy 1 10 coal 16 2
sell 1 6 cooked_cod 16 1 6+cod
sell 3 1 cod_bucket 16 1
= fisherman 2 2
buy 1 15 cod 16 10
sell 1 6 cooked_salmon 16 5 6+salmon
sell 2 1 campfire 12 5
= fisherman 3 2
buy 1 13 salmon 16 20
sell 3 1 fishing_rod 3 10 dear enchanted
= fisherman 4 2
buy 1 6 tropical_fish 12 30
= fisherman 5 2
buy 1 4 pufferfish 12 30
buy 1 1 oak_boat 12 30 @plains
buy 1 1 spruce_boat 12 30 @taiga,snow
buy 1 1 jungle_boat 12 30 @desert,jungle
buy 1 1 acacia_boat 12 30 @savanna
buy 1 1 dark_oak_boat 12 30 @swamp
= fletcher 1 2
buy 1 32 stick 16 2
sell 1 16 arrow 12 1
sell 1 10 flint 12 1 10+gravel
= fletcher 2 2
buy 1 26 flint 12 10
sell 2 1 bow 12 5
= fletcher 3 2
buy 1 14 string 16 20
sell 3 1 crossbow 12 10
= fletcher 4 2
buy 1 24 feather 16 30
sell 2 1 bow 3 15 enchanted
= fletcher 5 2
buy 1 8 tripwire_hook 12 30
sell 3 1 crossbow 3 15 enchanted
sell 2 5 tipped_arrow 12 30 5+arrow tipped
= leatherworker 1 2
buy 1 6 leather 16 2
sell 3 1 leather_leggings 12 1 dear dyed
sell 7 1 leather_chestplate 12 1 dear dyed
= leatherworker 2 2
buy 1 26 flint 12 10
sell 5 1 leather_helmet 12 5 dear dyed
sell 4 1 leather_boots 12 5 dear dyed
= leatherworker 3 2
buy 1 9 rabbit_hide 12 20
sell 7 1 leather_chestplate 12 1 dear dyed
= leatherworker 4 2
buy 1 4 turtle_scute 12 30
sell 6 1 leather_horse_armor 12 15 dear dyed
= leatherworker 5 2
sell 6 1 saddle 12 30 dear
sell 5 1 leather_helmet 12 5 dear dyed
= librarian 1 2
buy 1 24 paper 16 2
sell 0 1 enchanted_book 12 1 dear 1+book book
sell 9 1 bookshelf 12 1
= librarian 2 2
buy 1 4 book 12 10
sell 0 1 enchanted_book 12 5 dear 1+book book
sell 1 1 lantern 12 5
= librarian 3 2
buy 1 5 ink_sac 12 20
sell 0 1 enchanted_book 12 10 dear 1+book book
sell 1 4 glass 12 10
= librarian 4 2
buy 1 2 writable_book 12 30
sell 0 1 enchanted_book 12 15 dear 1+book book
sell 5 1 clock 12 15
sell 4 1 compass 12 15
= librarian 5 3
sell 3 1 yellow_candle,red_candle 12 30
= mason 1 2
buy 1 10 clay_ball 16 2
sell 1 10 brick 16 1
= mason 2 2
buy 1 20 stone 16 10
sell 1 4 chiseled_stone_bricks 16 5
= mason 3 2
buy 1 16 granite,andesite,diorite 16 20
sell 1 4 dripstone_block,polished_andesite,polished_diorite,polished_granite 16 10
= mason 4 2
buy 1 12 quartz 12 30
sell 1 1 *_terracotta,*_glazed_terracotta 12 15
= mason 5 2
sell 1 1 quartz_pillar,quartz_block 12 30
= shepherd 1 2
buy 1 18 white_wool,brown_wool,gray_wool,black_wool 16 2
sell 2 1 shears 12 1
= shepherd 2 2
buy 1 12 white_dye,gray_dye,black_dye,light_blue_dye,lime_dye 16 10
sell 1 1 *_wool 16 5
sell 1 4 *_carpet 16 5
= shepherd 3 2
buy 1 12 yellow_dye,light_gray_dye,orange_dye,red_dye,pink_dye 16 20
sell 3 1 *_bed 12 10
= shepherd 4 2
buy 1 12 brown_dye,purple_dye,blue_dye,green_dye,magenta_dye,cyan_dye 16 30
sell 3 1 *_banner 12 15
= shepherd 5 2
sell 2 3 painting 12 30
= toolsmith 1 2
buy 1 15 coal 16 2
sell 1 1 stone_axe,stone_shovel,stone_pickaxe,stone_hoe 12 1 dear
= toolsmith 2 2
buy 1 4 iron_ingot 12 10
sell 36 1 bell 12 5 dear
= toolsmith 3 2
buy 1 30 flint 12 20
sell 1 1 iron_axe 3 10 dear enchanted
sell 2 1 iron_shovel 3 10 dear enchanted
sell 3 1 iron_pickaxe 3 10 dear enchanted
sell 4 1 diamond_hoe 3 10 dear
= toolsmith 4 2
buy 1 1 diamond 12 30
sell 12 1 diamond_axe 3 15 dear enchanted
sell 5 1 diamond_shovel 3 15 dear enchanted
= toolsmith 5 2
sell 13 1 diamond_pickaxe 3 30 dear enchanted
= weaponsmith 1 2
buy 1 15 coal 16 2
sell 3 1 iron_axe 12 1 dear
sell 2 1 iron_sword 12 1 dear enchanted
= weaponsmith 2 2
buy 1 4 iron_ingot 12 10
sell 36 1 bell 12 5 dear
= weaponsmith 3 2
buy 1 24 flint 12 20
= weaponsmith 4 2
buy 1 1 diamond 12 30
sell 12 1 diamond_axe 3 15 dear enchanted
= weaponsmith 5 2
sell 8 1 diamond_sword 3 30 dear enchanted
= wandering_trader 0 2
buy 1 1 potion 2 1 water_bottle
buy 2 1 water_bucket,milk_bucket 2 1
buy 3 1 fermented_spider_eye 2 1
buy 1 4 baked_potato 2 1
buy 1 1 hay_block 2 1
= wandering_trader 0 2
sell 1 1 packed_ice 6 1
sell 6 1 blue_ice 6 1
sell 1 4 gunpowder 2 1
sell 3 3 podzol 6 1
sell 1 8 acacia_log,birch_log,dark_oak_log,jungle_log,oak_log,spruce_log,cherry_log,mangrove_log,pale_oak_log 4 1
sell 1 1 iron_pickaxe 1 1 dear enchanted
sell 5 1 potion 1 1 invisibility
= wandering_trader 0 5
sell 3 1 tropical_fish_bucket,pufferfish_bucket 4 1
sell 2 1 sea_pickle,glowstone 5 1
sell 4 1 slime_ball 5 1
sell 5 1 nautilus_shell 5 1
sell 1 1 fern,dandelion,poppy,allium,azure_bluet,oxeye_daisy,cornflower,wildflowers,tall_dry_grass 12 1
sell 1 1 red_tulip,orange_tulip,white_tulip,pink_tulip,wheat_seeds,beetroot_seeds,pumpkin_seeds,melon_seeds 12 1
sell 1 1 sugar_cane,blue_orchid 8 1
sell 1 1 lily_of_the_valley,open_eyeblossom 7 1
sell 2 1 golden_dandelion 12 1
sell 1 1 pumpkin 4 1
sell 3 1 kelp,firefly_bush 12 1
sell 3 1 cactus,brain_coral_block,bubble_coral_block,fire_coral_block,horn_coral_block,tube_coral_block 8 1
sell 5 1 acacia_sapling,birch_sapling,dark_oak_sapling,jungle_sapling,oak_sapling,spruce_sapling 8 1
sell 5 1 cherry_sapling,pale_oak_sapling,mangrove_propagule 8 1
sell 1 3 *_dye 12 1
sell 1 3 vine,pale_hanging_moss,brown_mushroom,red_mushroom 4 1
sell 1 5 lily_pad 2 1
sell 1 2 small_dripleaf,pointed_dripstone,rooted_dirt,moss_block,pale_moss_block 5 1
sell 1 8 sand 8 1
sell 1 4 red_sand 6 1
sell 1 1 name_tag 5 1
)";

constexpr float usual_multiplier = 0.05F;
constexpr float dear_multiplier = 0.2F;
/// In the order of Finish.
constexpr std::array<std::string_view, 8> finish_names{"plain", "enchanted", "book",         "dyed",
                                                       "stew",  "tipped",    "water_bottle", "invisibility"};

int take_number(std::string_view& words) {
  return std::stoi(std::string(take_word(words)));
}

std::vector<Item> items_named(std::string_view names) {
  std::vector<Item> named;
  while (!names.empty()) {
    const std::string name(take_word(names, ','));
    if (!name.starts_with('*')) {
      named.push_back(data::find_item(name).value());
      continue;
    }
    for (const DyeColor& color : dye_colors) {
      named.push_back(data::find_item(std::string(color.name) + name.substr(1)).value());
    }
  }
  return named;
}

void apply_option(Listing& listing, const std::string& option) {
  if (option == "dear") {
    listing.trade.price_multiplier = dear_multiplier;
  } else if (option.starts_with('@')) {
    listing.types = option.substr(1);
  } else if (const std::size_t plus = option.find('+'); plus != std::string::npos) {
    listing.trade.second_cost = {data::find_item(option.substr(plus + 1)).value(), std::stoi(option)};
  } else {
    listing.finish = static_cast<Finish>(std::ranges::find(finish_names, option) - finish_names.begin());
  }
}

void add_listings(TradeSet& set, bool sells, std::string_view words) {
  Listing listing{.trade = {.price_multiplier = usual_multiplier}};
  Trade& trade = listing.trade;
  const ItemStack money{items::emerald, take_number(words)};
  const std::int32_t count = take_number(words);
  const std::string_view names = take_word(words);
  trade.max_uses = take_number(words);
  trade.experience = take_number(words);
  while (!words.empty()) {
    apply_option(listing, std::string(take_word(words)));
  }
  const ItemStack material = trade.second_cost;
  for (const Item item : items_named(names)) {
    trade.cost = sells ? money : ItemStack{item, count};
    trade.result = sells ? ItemStack{item, count} : money;
    // Where the merchant only works the customer's material, that comes first, and so is what demand raises.
    if (!material.empty() && listing.finish == Finish::plain) {
      trade.cost = material;
      trade.second_cost = money;
    }
    set.listings.push_back(listing);
  }
}

std::vector<TradeSet> read_catalogue() {
  std::vector<TradeSet> sets;
  for (std::string_view lines = catalogue; !lines.empty();) {
    std::string_view words = take_word(lines, '\n');
    const std::string_view verb = take_word(words);
    if (verb == "=") {
      TradeSet& set = sets.emplace_back();
      set.merchant = take_word(words);
      set.level = take_number(words);
      set.draws = take_number(words);
    } else if (!verb.empty()) {
      add_listings(sets.back(), verb == "sell", words);
    }
  }
  return sets;
}

}  // namespace

std::span<const TradeSet> trade_sets() {
  static const std::vector<TradeSet> sets = read_catalogue();
  return sets;
}

}  // namespace orrery
