// What blocks drop to an ordinary tool. The last rule that selects a block decides; with none, it drops its own item.

/**
 * The fields of Drop in loot.hpp.
 * @typedef {object} Drop
 * @property {string} item
 * @property {number} min
 * @property {number} max
 * @property {number[]} [chances]
 * @property {string} [fortune]
 * @property {number} [limit]
 * @property {string} [blastLoss]
 * @property {boolean} [isFallback]
 * @property {boolean} [isPotSides]
 */
/** @typedef {Record<string, string>} Values */
/** `own` is the block's item. @typedef {(state: {name: string, own: string, values: Values}) => Drop[]} Loot */

/** @param {string} item @param {number} min @param {number} [max] @returns {Drop} */
export const some = (item, min, max = min) => ({ item, min, max });
/** @param {string} item */
export const one = (item) => some(item, 1);
/** @param {number | number[]} chance One for each level of Fortune, if that matters. @param {Drop} drop */
const maybe = (chance, drop) => ({ ...drop, chances: [chance].flat() });
/** @param {number[]} odds */
const oneIn = (...odds) => odds.map((against) => 1 / against);
/** @param {Drop} drop */
const ore = (drop) => ({ ...drop, fortune: 'multiplies' });
/** Fortune adds up to its level. @param {Drop} drop @param {number} [limit] */
const lucky = (drop, limit) => ({ ...drop, fortune: 'adds', limit });
/** An explosion leaves all or none. @param {Drop} drop */
const together = (drop) => ({ ...drop, blastLoss: 'all_or_none' });
/** @param {Drop} drop */
const otherwise = (drop) => ({ ...drop, isFallback: true });
/** @param {number} chance @param {string} item */
const threeTries = (chance, item) => Array(3).fill(maybe(chance, one(item)));

/** @param {Drop[]} drops @returns {Loot} */
export const always =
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
export const oneForEachFace = ({ own, values }) => [
  some(own, Object.keys(values).filter((key) => key !== 'waterlogged' && values[key] === 'true').length),
];

/** Its seed until it is ripe. @param {string} ripeAge @param {Drop[]} harvest @returns {Loot} */
const crop =
  (ripeAge, ...harvest) =>
  ({ own, values }) =>
    values.age === ripeAge ? [...harvest, { ...one(own), fortune: 'adds_tries' }] : [one(own)];

const flintChances = oneIn(10, 7, 4, 1);
const saplingChances = oneIn(20, 16, 12, 10);
const sticks = maybe(oneIn(50, 45, 40, 30, 10), some('stick', 1, 2));
/** @param {number[]} chance @param {Drop[]} more @returns {Loot} */
const leaves =
  (chance, ...more) =>
  ({ name }) => [
    maybe(chance, one(name.replace('_leaves', name.includes('azalea') ? '' : '_sapling'))),
    sticks,
    ...more,
  ];

export const needSilkTouch = `*glass{,_pane} -tinted_glass {,blue_,packed_}ice *_coral{,*_fan} *_amethyst_bud *sculk*
  bee_nest chiseled_bookshelf mushroom_stem turtle_egg`;

/** @type {[string, Loot][]} */
export const plainLoot = [
  // Nothing, or nothing without Silk Touch or shears.
  [
    `${needSilkTouch} infested_* suspicious_* *spawner budding_amethyst cake frogspawn frosted_ice powder_snow
     reinforced_deepslate structure_void vault *_dry_grass *seagrass bush glow_lichen hanging_roots nether_sprouts
     pale_hanging_moss small_dripleaf vine`,
    always(),
  ],

  // Ground and ores.
  ['stone', always(one('cobblestone'))],
  ['deepslate', always(one('cobbled_deepslate'))],
  ['grass_block mycelium podzol farmland dirt_path', always(one('dirt'))],
  ['*_nylium', always(one('netherrack'))],
  ['gravel', always(maybe(flintChances, one('flint')), otherwise(one('gravel')))],
  [
    'gilded_blackstone',
    always(maybe(flintChances, together(some('gold_nugget', 2, 5))), otherwise(one('gilded_blackstone'))),
  ],
  ['clay', always(some('clay_ball', 4))],
  ['snow_block', always(some('snowball', 4))],
  ['snow', ({ values }) => [some('snowball', Number(values.layers))]],
  ['*{coal,diamond,emerald,quartz}_ore', ({ name }) => [ore(one(name.replace(/^(deepslate|nether)_|_ore$/g, '')))]],
  ['*iron_ore', always(ore(one('raw_iron')))],
  ['*gold_ore', always(ore(one('raw_gold')))],
  ['nether_gold_ore', always(ore(some('gold_nugget', 2, 6)))],
  ['*copper_ore', always(ore(some('raw_copper', 2, 5)))],
  ['*lapis_ore', always(ore(some('lapis_lazuli', 4, 9)))],
  ['*redstone_ore', always(lucky(some('redstone', 4, 5)))],
  ['amethyst_cluster', always(some('amethyst_shard', 2))],
  ['glowstone', always(lucky(some('glowstone_dust', 2, 4), 4))],
  ['sea_lantern', always(lucky(some('prismarine_crystals', 2, 3), 5))],
  ['*_coral_block -dead_*', ({ name }) => [one(`dead_${name}`)]],

  // Made things.
  ['*_slab', ({ own, values }) => [some(own, values.type === 'double' ? 2 : 1)]],
  ['*_door sunflower lilac peony rose_bush pitcher_plant', itselfIf('half', 'lower')],
  ['*_bed', itselfIf('part', 'head')],
  ['tnt', itselfIf('unstable', 'false')],
  ['*candle', countedBy('candles')],
  ['*candle_cake', ({ name }) => [one(name.replace('_cake', ''))]],
  ['potted_*', ({ own }) => [one('flower_pot'), one(own)]],
  [
    'decorated_pot',
    ({ own, values }) => [values.cracked === 'true' ? { ...some('brick', 4), isPotSides: true } : one(own)],
  ],
  [
    'composter',
    ({ own, values }) => [one(own), { ...some('bone_meal', values.level === '8' ? 1 : 0), blastLoss: 'none' }],
  ],
  ['bookshelf', always(some('book', 3))],
  ['campfire', always(together(some('charcoal', 2)))],
  ['soul_campfire', always(one('soul_soil'))],
  ['ender_chest', always(some('obsidian', 8))],
  ['cobweb', always(one('string'))],

  // Wild plants.
  ['*_leaves', leaves(saplingChances)],
  ['{,dark_}oak_leaves', leaves(saplingChances, maybe(oneIn(200, 180, 160, 120, 40), one('apple')))],
  ['jungle_leaves', leaves(oneIn(40, 36, 32, 24, 10))],
  ['mangrove_leaves', always(sticks)],
  ['mangrove_propagule', itselfIf('age', '4')],
  ['short_grass fern', always(maybe(0.125, { ...one('wheat_seeds'), fortune: 'adds_twice' }))],
  ['tall_grass large_fern', always(maybe(0.125, one('wheat_seeds')))],
  ['dead_bush', always(some('stick', 0, 2))],
  ['*_mushroom_block', ({ name }) => [maybe(2 / 9, some(name.replace('_block', ''), 1, 2))]],
  ['{twisting,weeping}_vines*', ({ own }) => [maybe([0.33, 0.55, 0.77, 1], one(own))]],
  ['cave_vines*', itselfIf('berries', 'true')],
  ['chorus_plant', always(some('chorus_fruit', 0, 1))],
  ['creaking_heart', always(lucky(some('resin_clump', 1, 3), 9))],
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
  ['melon', always(lucky(some('melon_slice', 3, 7), 9))],
  ['*{melon,pumpkin}_stem', ({ own, values: { age = '7' } }) => threeTries((Number(age) + 1) / 15, own)],
  ['cocoa', ({ own, values }) => [some(own, values.age === '2' ? 3 : 1)]],
  ['nether_wart', ({ own, values }) => [values.age === '3' ? lucky(some(own, 2, 4)) : one(own)]],
  [
    'sweet_berry_bush',
    ({ own, values: { age } }) => (Number(age) < 2 ? [] : [lucky(some(own, Number(age) - 1, Number(age)))]),
  ],
  [
    'pitcher_crop',
    ({ own, values: { age, half } }) => (half === 'lower' ? [one(age === '4' ? 'pitcher_plant' : own)] : []),
  ],
];
