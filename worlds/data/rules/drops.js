// What blocks drop without enchantments. The last rule that selects a block decides; with none, it drops its own item.

/** @typedef {{item: string, min: number, max: number, chance: number, isFallback: boolean}} Drop */
/** @typedef {Record<string, string>} Values */
/** `own` is the block's item. @typedef {(state: {name: string, own: string, values: Values}) => Drop[]} Loot */

/** @param {string} item @param {number} min @param {number} [max] @returns {Drop} */
const some = (item, min, max = min) => ({ item, min, max, chance: 1, isFallback: false });
/** @param {string} item */
const one = (item) => some(item, 1);
/** @param {number} chance @param {Drop} drop */
const maybe = (chance, drop) => ({ ...drop, chance });
/** @param {Drop} drop */
const otherwise = (drop) => ({ ...drop, isFallback: true });
/** @param {number} chance @param {string} item */
const threeTries = (chance, item) => Array(3).fill(maybe(chance, one(item)));

/** @param {Drop[]} drops @returns {Loot} */
const always =
  (...drops) =>
  () =>
    drops;
/** @type {Loot} */
export const itself = ({ own }) => [one(own)];
/** @param {string} property @param {string} value @returns {Loot} */
const itselfIf = (property, value) => (state) => (state.values[property] === value ? itself(state) : []);
/** @param {string} property @returns {Loot} */
const countedBy =
  (property) =>
  ({ own, values }) => [some(own, Number(values[property]))];
/** @type {Loot} */
const oneForEachFace = ({ own, values }) => [
  some(own, Object.keys(values).filter((key) => key !== 'waterlogged' && values[key] === 'true').length),
];

/** Its seed until it is ripe. @param {string} ripeAge @param {Drop[]} harvest @returns {Loot} */
const crop =
  (ripeAge, ...harvest) =>
  ({ own, values }) =>
    values.age === ripeAge ? [...harvest, one(own), ...threeTries(4 / 7, own)] : [one(own)];

const sticks = maybe(0.02, some('stick', 1, 2));
/** @param {number} chance @param {Drop[]} more @returns {Loot} */
const leaves =
  (chance, ...more) =>
  ({ name }) => [
    maybe(chance, one(name.replace('_leaves', name.includes('azalea') ? '' : '_sapling'))),
    sticks,
    ...more,
  ];

/** @type {[string, Loot][]} */
export const plainLoot = [
  // Nothing, or nothing without Silk Touch or shears.
  [
    `*glass{,_pane} -tinted_glass *ice infested_* suspicious_* *_coral{,*_fan} *_amethyst_bud budding_amethyst *sculk*
     *spawner vault reinforced_deepslate cake chiseled_bookshelf bee_nest mushroom_stem turtle_egg frogspawn powder_snow
     structure_void bush *_dry_grass *seagrass vine glow_lichen nether_sprouts small_dripleaf hanging_roots
     pale_hanging_moss`,
    always(),
  ],

  // Ground and ores.
  ['stone', always(one('cobblestone'))],
  ['deepslate', always(one('cobbled_deepslate'))],
  ['grass_block mycelium podzol farmland dirt_path', always(one('dirt'))],
  ['*_nylium', always(one('netherrack'))],
  ['gravel', always(maybe(0.1, one('flint')), otherwise(one('gravel')))],
  ['gilded_blackstone', always(maybe(0.1, some('gold_nugget', 2, 5)), otherwise(one('gilded_blackstone')))],
  ['clay', always(some('clay_ball', 4))],
  ['snow_block', always(some('snowball', 4))],
  ['snow', ({ values }) => [some('snowball', Number(values.layers))]],
  ['*{coal,diamond,emerald,quartz}_ore', ({ name }) => [one(name.replace(/^(deepslate|nether)_|_ore$/g, ''))]],
  ['*iron_ore', always(one('raw_iron'))],
  ['*gold_ore', always(one('raw_gold'))],
  ['nether_gold_ore', always(some('gold_nugget', 2, 6))],
  ['*copper_ore', always(some('raw_copper', 2, 5))],
  ['*lapis_ore', always(some('lapis_lazuli', 4, 9))],
  ['*redstone_ore', always(some('redstone', 4, 5))],
  ['amethyst_cluster', always(some('amethyst_shard', 2))],
  ['glowstone', always(some('glowstone_dust', 2, 4))],
  ['sea_lantern', always(some('prismarine_crystals', 2, 3))],
  ['*_coral_block -dead_*', ({ name }) => [one(`dead_${name}`)]],

  // Made things.
  ['*_slab', ({ own, values }) => [some(own, values.type === 'double' ? 2 : 1)]],
  ['*_door sunflower lilac peony rose_bush pitcher_plant', itselfIf('half', 'lower')],
  ['*_bed', itselfIf('part', 'head')],
  ['tnt', itselfIf('unstable', 'false')],
  ['*candle', countedBy('candles')],
  ['*candle_cake', ({ name }) => [one(name.replace('_cake', ''))]],
  ['potted_*', ({ own }) => [one('flower_pot'), one(own)]],
  ['decorated_pot', ({ own, values }) => [values.cracked === 'true' ? some('brick', 4) : one(own)]],
  ['composter', ({ own, values }) => [one(own), some('bone_meal', values.level === '8' ? 1 : 0)]],
  ['bookshelf', always(some('book', 3))],
  ['campfire', always(some('charcoal', 2))],
  ['soul_campfire', always(one('soul_soil'))],
  ['ender_chest', always(some('obsidian', 8))],
  ['cobweb', always(one('string'))],

  // Wild plants.
  ['*_leaves', leaves(0.05)],
  ['{,dark_}oak_leaves', leaves(0.05, maybe(0.005, one('apple')))],
  ['jungle_leaves', leaves(0.025)],
  ['mangrove_leaves', always(sticks)],
  ['mangrove_propagule', itselfIf('age', '4')],
  ['{short,tall}_grass {,large_}fern', always(maybe(0.125, one('wheat_seeds')))],
  ['dead_bush', always(some('stick', 0, 2))],
  ['*_mushroom_block', ({ name }) => [maybe(2 / 9, some(name.replace('_block', ''), 1, 2))]],
  ['{twisting,weeping}_vines*', ({ own }) => [maybe(0.33, one(own))]],
  ['cave_vines*', itselfIf('berries', 'true')],
  ['chorus_plant', always(some('chorus_fruit', 0, 1))],
  ['creaking_heart', always(some('resin_clump', 1, 3))],
  ['resin_clump', oneForEachFace],
  ['pale_moss_carpet', itselfIf('bottom', 'true')],
  ['pink_petals wildflowers', countedBy('flower_amount')],
  ['leaf_litter', countedBy('segment_amount')],
  ['sea_pickle', countedBy('pickles')],

  // Crops.
  ['wheat', crop('7', one('wheat'))],
  ['beetroots', crop('3', one('beetroot'))],
  ['carrots', crop('7', one('carrot'))],
  ['potatoes', crop('7', one('potato'), maybe(0.02, one('poisonous_potato')))],
  ['melon', always(some('melon_slice', 3, 7))],
  ['*{melon,pumpkin}_stem', ({ own, values: { age = '7' } }) => threeTries((Number(age) + 1) / 15, own)],
  ['cocoa', ({ own, values }) => [some(own, values.age === '2' ? 3 : 1)]],
  ['nether_wart', ({ own, values }) => [values.age === '3' ? some(own, 2, 4) : one(own)]],
  [
    'sweet_berry_bush',
    ({ own, values: { age } }) => (Number(age) < 2 ? [] : [some(own, Number(age) - 1, Number(age))]),
  ],
  [
    'pitcher_crop',
    ({ own, values: { age, half } }) => (half === 'lower' ? [one(age === '4' ? 'pitcher_plant' : own)] : []),
  ],
];

/** Blocks that drop something else to certain tools. @type {[string, {tools: string, loot: Loot}][]} */
export const specialLoot = [
  [
    `*_leaves cobweb short_grass *_dry_grass fern {,dead_}bush seagrass vine {twisting,weeping}_vines* nether_sprouts
     small_dripleaf hanging_roots pale_hanging_moss`,
    { tools: 'shears', loot: itself },
  ],
  ['tall_grass', { tools: 'shears', loot: always(some('short_grass', 2)) }],
  ['tall_seagrass', { tools: 'shears', loot: always(some('seagrass', 2)) }],
  ['large_fern', { tools: 'shears', loot: always(some('fern', 2)) }],
  ['glow_lichen', { tools: 'shears', loot: oneForEachFace }],
  ['amethyst_cluster', { tools: '#cluster_max_harvestables', loot: always(some('amethyst_shard', 4)) }],
];
