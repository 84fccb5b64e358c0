// What tools, Silk Touch, explosions and block entities change in blocks' drops, and the experience that blocks give.
import { always, itself, needSilkTouch, one, oneForEachFace, some } from './drops.js';

/** @typedef {import('./drops.js').Loot} Loot */
/** @typedef {{components: string, property?: string, needsSilkTouch?: boolean}} Kept */

const cutOrSilk = '#leaves *_dry_grass {twisting,weeping}_vines* bush cobweb pale_hanging_moss';

/** Blocks that drop something else to certain tools. @type {[string, {tools: string, loot: Loot}][]} */
export const specialLoot = [
  [
    `${cutOrSilk} dead_bush fern hanging_roots nether_sprouts seagrass short_grass small_dripleaf vine`,
    { tools: 'shears', loot: itself },
  ],
  ['tall_grass', { tools: 'shears', loot: always(some('short_grass', 2)) }],
  ['tall_seagrass', { tools: 'shears', loot: always(some('seagrass', 2)) }],
  ['large_fern', { tools: 'shears', loot: always(some('fern', 2)) }],
  ['glow_lichen', { tools: 'shears', loot: oneForEachFace }],
  [
    'amethyst_cluster',
    { tools: '#cluster_max_harvestables', loot: always({ ...some('amethyst_shard', 4), fortune: 'multiplies' }) },
  ],
];

/** @type {[string, Loot][]} */
export const silkLoot = [
  [
    `${needSilkTouch} ${cutOrSilk} *_ore *_mushroom_block #campfires #coral_blocks #grass_blocks #nylium
     amethyst_cluster beehive bookshelf clay creaking_heart deepslate ender_chest gilded_blackstone glowstone gravel
     melon sea_lantern snow_block stone`,
    itself,
  ],
  ['infested_*', ({ name }) => [one(name.replace('infested_', ''))]],
  ['sculk_vein', oneForEachFace],
  ['snow', ({ values: { layers } }) => [layers === '8' ? one('snow_block') : some('snow', Number(layers))]],
];

/** An explosion loses none of their drops. */
export const blastProof = `#shulker_boxes #candle_cakes #cave_vines *_skull *_head {twisting,weeping}_vines* beacon
  beehive conduit decorated_pot dragon_egg snow`;

export const needEntity = 'chorus_flower snow';

/** What the dropped item takes from the block. @type {[string, Kept][]} */
export const kept = [
  [
    `{,trapped_}chest #copper_chests *furnace *_skull *_head barrel beacon brewing_stand dispenser dropper
     enchanting_table hopper smoker`,
    { components: 'custom_name' },
  ],
  ['player_*head', { components: 'profile note_block_sound custom_name' }],
  ['#banners', { components: 'custom_name item_name tooltip_display banner_patterns rarity' }],
  ['#shulker_boxes', { components: 'custom_name container lock container_loot' }],
  ['#copper_golem_statues', { components: 'custom_name', property: 'copper_golem_pose' }],
  ['#beehives', { components: 'bees', property: 'honey_level', needsSilkTouch: true }],
  ['decorated_pot', { components: 'pot_decorations' }],
];

/** @type {[string, {min?: number, max?: number, dice?: number, despiteSilkTouch?: boolean}][]} */
export const experience = [
  ['nether_gold_ore', { max: 1 }],
  ['#coal_ores', { max: 2 }],
  ['#redstone_ores', { min: 1, max: 5 }],
  ['#lapis_ores nether_quartz_ore', { min: 2, max: 5 }],
  ['#{diamond,emerald}_ores', { min: 3, max: 7 }],
  ['sculk', { min: 1 }],
  ['*sculk_sensor sculk_{catalyst,shrieker}', { min: 5 }],
  ['spawner', { min: 15, max: 43, dice: 2, despiteSilkTouch: true }],
  ['creaking_heart', { min: 20, max: 24, despiteSilkTouch: true }],
];
