#include "worlds/generation/overworld/scenery.hpp"

#include <array>

#include "worlds/data/biome_names.hpp"
#include "worlds/data/counts.hpp"

namespace orrery::generation {
namespace {

using Sceneries = std::array<Scenery, data::biome_count>;
using Tree = TreeKind;

/// Fills in one biome's entry.
class Entry {
 public:
  Entry(Sceneries& all, Biome biome) : scenery_(&all[static_cast<std::size_t>(biome)]) {}

  Entry& ground(Block top, Block soil) {
    scenery_->top = top;
    scenery_->soil = soil;
    return *this;
  }
  Entry& patches(Block block) {
    scenery_->patches = block;
    return *this;
  }
  Entry& frozen() {
    scenery_->frozen = true;
    return *this;
  }
  Entry& vines() {
    scenery_->vines = true;
    return *this;
  }
  Entry& trees(float percent, std::vector<TreeKind> kinds) {
    scenery_->tree_percent = percent;
    scenery_->trees = std::move(kinds);
    return *this;
  }
  Entry& plants(float percent, std::vector<Block> kinds) {
    scenery_->plant_percent = percent;
    scenery_->plants = std::move(kinds);
    return *this;
  }
  Entry& clumps(float percent, std::vector<Block> kinds) {
    scenery_->clump_percent = percent;
    scenery_->clumps = std::move(kinds);
    return *this;
  }

 private:
  Scenery* scenery_;
};

void describe_open_land(Sceneries& all) {
  using namespace blocks;
  const std::vector grasses{short_grass, short_grass, short_grass, short_grass, short_grass, short_grass, tall_grass};
  Entry(all, biomes::plains)
      .trees(0.6F, {Tree::oak, Tree::oak, Tree::fancy_oak})
      .plants(18, grasses)
      .clumps(14, {dandelion, dandelion, poppy, poppy, azure_bluet, oxeye_daisy, cornflower, red_tulip, white_tulip,
                   bush, pumpkin});
  Entry(all, biomes::sunflower_plains).trees(0.5F, {Tree::oak}).plants(18, grasses).clumps(50, {sunflower});
  Entry(all, biomes::meadow)
      .trees(0.3F, {Tree::tall_birch, Tree::fancy_oak})
      .plants(35, grasses)
      .clumps(70, {allium, azure_bluet, cornflower, oxeye_daisy, dandelion, poppy, wildflowers});
  for (const Biome biome : {biomes::savanna, biomes::savanna_plateau}) {
    Entry(all, biome).trees(7, {Tree::acacia, Tree::acacia, Tree::acacia, Tree::oak}).plants(32, grasses);
  }
  Entry(all, biomes::desert).ground(sand, sand).plants(2.5F, {cactus, cactus, dead_bush, short_dry_grass});
  Entry(all, biomes::badlands)
      .ground(red_sand, terracotta)
      .plants(2.5F, {cactus, dead_bush, dead_bush, tall_dry_grass});
  Entry(all, biomes::wooded_badlands)
      .ground(coarse_dirt, terracotta)
      .patches(grass_block)
      .trees(22, {Tree::oak})
      .plants(5, {short_grass});
  Entry(all, biomes::snowy_plains).frozen().trees(0.8F, {Tree::spruce}).plants(1, {short_grass});
  Entry(all, biomes::mushroom_fields)
      .ground(mycelium, dirt)
      .trees(7, {Tree::brown_mushroom, Tree::red_mushroom})
      .plants(2, {brown_mushroom, red_mushroom});
}

void describe_temperate_woods(Sceneries& all) {
  using namespace blocks;
  Entry(all, biomes::forest)
      .trees(46, {Tree::oak, Tree::oak, Tree::oak, Tree::oak, Tree::oak, Tree::birch, Tree::birch, Tree::fancy_oak})
      .plants(12, {short_grass, short_grass, leaf_litter})
      .clumps(14, {dandelion, poppy, lilac, rose_bush, peony, lily_of_the_valley, bush, pumpkin});
  Entry(all, biomes::flower_forest)
      .trees(20, {Tree::oak, Tree::oak, Tree::birch, Tree::fancy_oak})
      .plants(8, {short_grass})
      .clumps(95, {allium, red_tulip, orange_tulip, white_tulip, pink_tulip, lilac, rose_bush, peony, cornflower});
  Entry(all, biomes::birch_forest).trees(46, {Tree::birch}).plants(10, {short_grass}).clumps(25, {wildflowers, peony});
  Entry(all, biomes::old_growth_birch_forest)
      .trees(48, {Tree::tall_birch, Tree::tall_birch, Tree::birch})
      .plants(10, {short_grass})
      .clumps(25, {wildflowers, lilac});
  Entry(all, biomes::dark_forest)
      .trees(55, {Tree::dark_oak, Tree::dark_oak, Tree::dark_oak, Tree::dark_oak, Tree::dark_oak, Tree::dark_oak,
                  Tree::dark_oak, Tree::dark_oak, Tree::oak, Tree::birch, Tree::brown_mushroom, Tree::red_mushroom})
      .plants(12, {short_grass, leaf_litter})
      .clumps(6, {rose_bush, lily_of_the_valley});
  Entry(all, biomes::pale_garden).patches(pale_moss_block).trees(48, {Tree::pale_oak}).plants(8, {short_grass});
  Entry(all, biomes::cherry_grove).trees(14, {Tree::cherry}).plants(35, {short_grass, pink_petals, pink_petals});
}

void describe_cold_woods(Sceneries& all) {
  using namespace blocks;
  const std::vector ferns{fern, fern, fern, short_grass, short_grass, large_fern};
  const std::vector conifers{Tree::spruce, Tree::spruce, Tree::pine};
  Entry(all, biomes::taiga)
      .trees(44, conifers)
      .plants(12, ferns)
      .clumps(6, {sweet_berry_bush, sweet_berry_bush, sweet_berry_bush, pumpkin});
  Entry(all, biomes::snowy_taiga).frozen().trees(36, conifers).plants(4, ferns).clumps(2, {sweet_berry_bush});
  for (const Biome biome : {biomes::old_growth_pine_taiga, biomes::old_growth_spruce_taiga}) {
    Entry(all, biome)
        .ground(podzol, dirt)
        .patches(coarse_dirt)
        .trees(38,
               {Tree::mega_spruce, Tree::spruce, biome == biomes::old_growth_pine_taiga ? Tree::pine : Tree::spruce})
        .plants(14, ferns)
        .clumps(20, {brown_mushroom, red_mushroom, sweet_berry_bush});
  }
}

void describe_wetlands(Sceneries& all) {
  using namespace blocks;
  const std::vector undergrowth{short_grass, short_grass, short_grass, fern};
  Entry(all, biomes::jungle)
      .vines()
      .trees(78, {Tree::jungle, Tree::jungle, Tree::jungle, Tree::jungle_bush, Tree::jungle_bush, Tree::jungle_bush,
                  Tree::jungle_bush, Tree::mega_jungle, Tree::fancy_oak})
      .plants(35, undergrowth)
      .clumps(14, {melon, melon, bamboo});
  Entry(all, biomes::sparse_jungle)
      .vines()
      .trees(14, {Tree::jungle, Tree::jungle, Tree::jungle_bush})
      .plants(35, undergrowth)
      .clumps(6, {melon});
  Entry(all, biomes::bamboo_jungle)
      .patches(podzol)
      .vines()
      .trees(14, {Tree::jungle_bush, Tree::jungle_bush, Tree::mega_jungle})
      .plants(35, {bamboo, short_grass, fern})
      .clumps(6, {melon});
  Entry(all, biomes::swamp)
      .vines()
      .trees(13, {Tree::swamp_oak})
      .plants(12, {short_grass})
      .clumps(16, {blue_orchid, blue_orchid, firefly_bush});
  Entry(all, biomes::mangrove_swamp).ground(mud, mud).vines().trees(42, {Tree::mangrove}).plants(4, {short_grass});
}

void describe_heights_and_shores(Sceneries& all) {
  using namespace blocks;
  Entry(all, biomes::windswept_hills).patches(stone).trees(2, {Tree::spruce, Tree::oak}).plants(6, {short_grass});
  Entry(all, biomes::windswept_forest).trees(26, {Tree::spruce, Tree::spruce, Tree::oak}).plants(6, {short_grass});
  Entry(all, biomes::grove).frozen().trees(30, {Tree::spruce, Tree::pine});
  Entry(all, biomes::snowy_slopes).ground(snow_block, snow_block).frozen();
  Entry(all, biomes::jagged_peaks).ground(snow_block, stone).frozen();
  Entry(all, biomes::frozen_peaks).ground(snow_block, packed_ice).patches(packed_ice).frozen();
  Entry(all, biomes::stony_peaks).ground(stone, stone).patches(andesite);
  Entry(all, biomes::stony_shore).ground(stone, stone).patches(gravel);
  Entry(all, biomes::river).patches(sand).plants(10, {short_grass});
  Entry(all, biomes::frozen_river).patches(gravel).frozen();
  for (const Biome biome :
       {biomes::beach, biomes::ocean, biomes::cold_ocean, biomes::lukewarm_ocean, biomes::warm_ocean}) {
    Entry(all, biome).ground(sand, sand);
  }
  for (const Biome biome : {biomes::snowy_beach, biomes::frozen_ocean, biomes::deep_frozen_ocean}) {
    Entry(all, biome).ground(sand, sand).frozen();
  }
}

}  // namespace

const Scenery& scenery_of(Biome biome) {
  static const Sceneries all = [] {
    Sceneries described;
    describe_open_land(described);
    describe_temperate_woods(described);
    describe_cold_woods(described);
    describe_wetlands(described);
    describe_heights_and_shores(described);
    return described;
  }();
  return all[static_cast<std::size_t>(biome)];
}

}  // namespace orrery::generation
