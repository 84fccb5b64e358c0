// The sounds of blocks. A group's sounds are "block.GROUP.break" and so on.

/** Each of these blocks has the group of its own name. */
export const ownGroups = `ancient_debris azalea azalea_leaves bamboo bamboo_sapling basalt big_dripleaf bone_block
  calcite cactus_flower cherry_leaves cherry_sapling cobweb creaking_heart decorated_pot dried_ghast dripstone_block
  flowering_azalea frogspawn gilded_blackstone hanging_roots heavy_core honey_block ladder leaf_litter lily_pad
  lodestone mangrove_roots moss_carpet mud muddy_mangrove_roots nether_gold_ore nether_sprouts nether_wart
  netherite_block netherrack packed_mud pink_petals pointed_dripstone powder_snow rooted_dirt scaffolding sculk
  sculk_{catalyst,shrieker,vein} shroomlight slime_block small_dripleaf soul_{sand,soil} spawner {,wet_}sponge
  spore_blossom suspicious_* sweet_berry_bush trial_spawner vault vine amethyst_cluster small_amethyst_bud glow_lichen`;

/** @param {string} woods */
const madeOf = (woods) => `${woods}_{planks,slab,stairs,fence*,*door,button,pressure_plate,*sign}`;

/** The last rule that selects a block decides; with none, it sounds of stone. @type {[string, string][]} */
export const groups = [
  ['#mineable/axe #beds *torch *_mushroom_block end_rod tripwire_hook {,attached_}{melon,pumpkin}_stem', 'wood'],
  [
    `#flowers #leaves #saplings {short,tall}_{,dry_}grass {,large_}fern {,dead_}bush {brown,red}_mushroom grass_block
     mycelium dirt_path dried_kelp_block hay_block sugar_cane target tnt`,
    'grass',
  ],
  ['chorus_*', 'wood'],
  ['{,coarse_}dirt clay farmland gravel podzol', 'gravel'],
  ['{,red_}sand #concrete_powder', 'sand'],
  ['snow{,_block}', 'snow'],
  ['#wool #wool_carpets #fire *cake cactus', 'wool'],
  ['*glass{,_pane} #ice end_portal_frame glowstone nether_portal redstone_lamp sea_lantern', 'glass'],
  ['#rails {diamond,emerald,gold,redstone}_block *_weighted_* hopper {turtle,sniffer}_egg', 'metal'],
  ['iron_{block,bars,door,trapdoor} heavy_weighted_*', 'iron'],
  ['*copper* -*_ore -raw_* -*torch #lightning_rods', 'copper'],
  ['*copper_bulb', 'copper_bulb'],
  ['*copper_grate', 'copper_grate'],
  ['#copper_golem_statues', 'copper_golem_statue'],
  ['#chains', 'chain'],
  ['#lanterns', 'lantern'],
  ['#anvil bell', 'anvil'],
  ['#candles', 'candle'],
  ['#all_hanging_signs', 'hanging_sign'],
  ['#wooden_shelves', 'shelf'],
  ['chiseled_bookshelf', 'chiseled_bookshelf'],
  [madeOf('{crimson,warped}'), 'nether_wood'],
  [`${madeOf('bamboo')} #bamboo_blocks bamboo_mosaic*`, 'bamboo_wood'],
  [`${madeOf('cherry')} #cherry_logs`, 'cherry_wood'],
  ['{crimson,warped}_*hanging_sign', 'nether_wood_hanging_sign'],
  ['bamboo_*hanging_sign', 'bamboo_wood_hanging_sign'],
  ['cherry_*hanging_sign', 'cherry_wood_hanging_sign'],
  ['#{crimson,warped}_stems', 'stem'],
  ['#nylium', 'nylium'],
  ['#wart_blocks', 'wart_block'],
  ['{crimson,warped}_fungus', 'fungus'],
  ['{crimson,warped}_roots', 'roots'],
  ['{twisting,weeping}_vines*', 'weeping_vines'],
  ['#cave_vines', 'cave_vines'],
  ['#crops pitcher_plant', 'crop'],
  ['{melon,pumpkin}_stem', 'hard_crop'],
  ['#corals #wall_corals *seagrass kelp*', 'wet_grass'],
  ['#coral_blocks honeycomb_block', 'coral_block'],
  ['*nether_brick*', 'nether_bricks'],
  ['nether_quartz_ore', 'nether_ore'],
  ['*_basalt', 'basalt'],
  ['*deepslate*', 'deepslate'],
  ['{polished,cobbled}_deepslate_* polished_deepslate', 'polished_deepslate'],
  ['cobbled_deepslate*', 'deepslate'],
  ['*deepslate_brick* chiseled_deepslate', 'deepslate_bricks'],
  ['*deepslate_tile*', 'deepslate_tiles'],
  ['*tuff*', 'tuff'],
  ['polished_tuff*', 'polished_tuff'],
  ['*tuff_brick*', 'tuff_bricks'],
  ['mud_brick*', 'mud_bricks'],
  ['resin_{block,clump}', 'resin'],
  ['*resin_brick*', 'resin_bricks'],
  ['amethyst_block budding_amethyst', 'amethyst_block'],
  ['*moss_block', 'moss'],
  ['pale_moss_carpet pale_hanging_moss', 'moss_carpet'],
  ['*_froglight', 'froglight'],
  ['*sculk_sensor', 'sculk_sensor'],
  ['big_dripleaf_stem', 'big_dripleaf'],
  ['flowering_azalea_leaves', 'azalea_leaves'],
  ['firefly_bush', 'sweet_berry_bush'],
  ['water lava bubble_column', 'silent'],
  // The game has these two the wrong way round.
  ['large_amethyst_bud', 'medium_amethyst_bud'],
  ['medium_amethyst_bud', 'large_amethyst_bud'],
  ['sea_pickle', 'slime_block'],
  ['wildflowers', 'pink_petals'],
];

/** Where a group finds the sounds that it lacks, if not in stone. @type {Record<string, string>} */
export const fallbacks = {
  bamboo_sapling: 'bamboo',
  cactus_flower: 'silent',
  dried_ghast: 'silent',
  glow_lichen: 'grass',
  resin: 'silent',
  silent: 'silent',
  crop: 'grass',
  hard_crop: 'wood',
  large_amethyst_bud: 'amethyst_cluster',
  lily_pad: 'big_dripleaf',
  medium_amethyst_bud: 'amethyst_cluster',
  small_amethyst_bud: 'amethyst_cluster',
  sweet_berry_bush: 'grass',
};

/** By group and event. @type {Record<string, string>} */
export const oddSounds = {
  'crop.place': 'item.crop.plant',
  'glow_lichen.step': 'block.vine.step',
  'hard_crop.place': 'item.crop.plant',
  'nether_wart.place': 'item.nether_wart.plant',
};

/** Both are 1 for the other groups. @type {Record<string, number>} */
export const volumes = { anvil: 0.3 };
/** @type {Record<string, number>} */
export const pitches = { metal: 1.5 };
