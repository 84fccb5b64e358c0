// What living things leave when they die. The last rule that selects a kind decides; with none, it leaves nothing.

/**
 * The fields of MobDrop in mob_loot.hpp.
 * @typedef {object} Drop
 * @property {string} item
 * @property {number} min
 * @property {number} max
 * @property {[number, number]} [looting]
 * @property {number} [weight]
 * @property {number} [limit]
 * @property {string} [cooked]
 * @property {string} [potion]
 */
/**
 * The fields of MobDraw.
 * @typedef {object} Draw
 * @property {Drop[]} drops
 * @property {string} [needs]
 * @property {number} [chance]
 * @property {number} [chancePerLooting]
 * @property {number} [maxRolls]
 */

/** @param {string} item @returns {Drop} */
const fixed = (item, min = 1, max = min) => ({ item, min, max });
/** Each level of Looting adds up to one. @param {string} item @returns {Drop} */
const some = (item, min = 0, max = 2) => ({ item, min, max, looting: [0, 1] });
/** @param {Drop} drop */
const raw = (drop, cooked = `cooked_${drop.item}`) => ({ ...drop, cooked });
/** @param {number} weight @param {Drop} drop */
const times = (weight, drop) => ({ ...drop, weight });
const nothing = fixed('air', 0);

/** @param {Drop[]} drops @returns {Draw} */
const oneOf = (...drops) => ({ drops });
/** @param {string} needs @param {Drop[]} drops @returns {Draw} */
const onlyIf = (needs, ...drops) => ({ drops, needs });
/** @param {Drop} drop */
const earned = (drop) => onlyIf('player', drop);
/** @param {number} chance @param {number} chancePerLooting @param {Drop[]} drops @returns {Draw} */
const rare = (chance, chancePerLooting, ...drops) => ({ drops, needs: 'player', chance, chancePerLooting });

const flesh = some('rotten_flesh');
const bones = [some('arrow'), some('bone')];
/** @param {string} potion */
const archer = (potion) => [...bones, earned({ ...some('tipped_arrow', 0, 1), limit: 1, potion })];
/** @param {Drop} drop */
const fish = (drop) => [drop, { ...oneOf(fixed('bone_meal')), chance: 0.05 }];
/** @param {number} codWeight */
const guardian = (codWeight) => [
  some('prismarine_shard'),
  oneOf(times(codWeight, raw(some('cod', 1, 1))), times(2, some('prismarine_crystals', 1, 1)), nothing),
];
const guardiansCatch = rare(
  0.025,
  0.01,
  times(60, raw(fixed('cod'))),
  times(25, raw(fixed('salmon'))),
  times(2, fixed('tropical_fish')),
  times(13, fixed('pufferfish')),
);
const discs = '13 cat blocks chirp far mall mellohi stal strad ward 11 wait'.split(' ');
const ingredients = 'glowstone_dust sugar spider_eye glass_bottle gunpowder'.split(' ');

/** A sheep's wool is not here, since its colour is the sheep's own. @type {[string, (Drop | Draw)[]][]} */
export const mobLoot = [
  ['cow mooshroom', [some('leather'), raw(some('beef', 1, 3))]],
  ['pig', [raw(some('porkchop', 1, 3))]],
  ['sheep', [raw(some('mutton', 1, 2))]],
  ['chicken', [some('feather'), raw(some('chicken', 1, 1))]],
  ['rabbit', [some('rabbit_hide', 0, 1), raw(some('rabbit', 1, 1)), rare(0.1, 0.03, fixed('rabbit_foot'))]],
  ['horse donkey mule *llama', [some('leather')]],
  ['cat', [fixed('string', 0, 2)]],
  ['panda', [fixed('bamboo')]],
  ['parrot', [some('feather', 1, 2)]],
  ['polar_bear', [oneOf(times(3, raw(some('cod'))), raw(some('salmon')))]],
  ['strider', [some('string', 2, 5)]],
  ['turtle', [times(3, some('seagrass')), onlyIf('lightning', fixed('bowl'))]],

  ['cod', fish(raw(fixed('cod')))],
  ['salmon', fish(raw(fixed('salmon')))],
  ['pufferfish', fish(fixed('pufferfish'))],
  ['tropical_fish', fish(fixed('tropical_fish'))],
  ['dolphin', [raw(some('cod', 0, 1))]],
  ['squid', [some('ink_sac', 1, 3)]],
  ['glow_squid', [some('glow_ink_sac', 1, 3)]],
  ['nautilus', [rare(0.05, 0.01, fixed('nautilus_shell'))]],

  ['copper_golem', [some('copper_ingot', 1, 3)]],
  ['iron_golem', [fixed('poppy', 0, 2), fixed('iron_ingot', 3, 5)]],
  ['snow_golem', [fixed('snowball', 0, 15)]],

  [
    'zombie{,_villager} husk',
    [flesh, rare(0.025, 0.01, fixed('iron_ingot'), fixed('carrot'), raw(fixed('potato'), 'baked_potato'))],
  ],
  ['drowned', [flesh, rare(0.11, 0.02, fixed('copper_ingot'))]],
  ['zombified_piglin', [some('rotten_flesh', 0, 1), some('gold_nugget', 0, 1), rare(0.025, 0.01, fixed('gold_ingot'))]],
  ['zombie_horse camel_husk', [some('rotten_flesh', 2, 3)]],
  ['zombie_nautilus', [earned(some('rotten_flesh', 0, 3))]],
  ['zoglin', [some('rotten_flesh', 1, 3)]],
  ['skeleton', bones],
  ['bogged', archer('poison')],
  ['parched', archer('weakness')],
  ['stray', archer('slowness')],
  ['skeleton_horse', [some('bone')]],
  ['wither_skeleton', [some('coal', -1, 1), some('bone'), rare(0.025, 0.01, fixed('wither_skeleton_skull'))]],
  ['phantom', [earned(some('phantom_membrane', 0, 1))]],
  ['wither', [fixed('nether_star')]],

  ['blaze', [earned(some('blaze_rod', 0, 1))]],
  ['breeze', [earned({ ...fixed('breeze_rod', 1, 2), looting: [1, 2] })]],
  ['creeper', [some('gunpowder'), onlyIf('skeleton', ...discs.map((disc) => fixed(`music_disc_${disc}`)))]],
  ['enderman', [some('ender_pearl', 0, 1)]],
  ['ghast', [some('ghast_tear', 0, 1), some('gunpowder')]],
  ['guardian', [...guardian(2), guardiansCatch]],
  [
    'elder_guardian',
    [
      ...guardian(3),
      earned(fixed('wet_sponge')),
      guardiansCatch,
      oneOf(times(4, nothing), fixed('tide_armor_trim_smithing_template')),
    ],
  ],
  ['hoglin', [raw(some('porkchop', 2, 4)), some('leather', 0, 1)]],
  ['shulker', [{ ...oneOf(fixed('shulker_shell')), chance: 0.5, chancePerLooting: 0.0625 }]],
  ['slime', [onlyIf('small', some('slime_ball'))]],
  ['magma_cube', [onlyIf('large', some('magma_cream', -2, 1))]],
  ['*spider', [some('string'), earned(some('spider_eye', -1, 1))]],
  ['warden', [fixed('sculk_catalyst')]],

  ['evoker', [fixed('totem_of_undying'), earned(some('emerald', 0, 1))]],
  ['vindicator', [earned(some('emerald', 0, 1))]],
  ['ravager', [fixed('saddle')]],
  [
    'witch',
    [
      { ...oneOf(...ingredients.map((item) => some(item)), times(2, some('stick'))), maxRolls: 3 },
      some('redstone', 4, 8),
    ],
  ],
];

/** The least and the most points, for every living kind that is not listed below. Its young leave nothing at all. */
export const animalExperience = [1, 3];
/** @type {[string, number][]} */
export const fixedExperience = [
  ['*skeleton bogged parched stray zombie{,_villager} drowned husk giant zoglin phantom *piglin hoglin', 5],
  ['creeper enderman ghast shulker silverfish *spider warden illusioner pillager vindicator witch', 5],
  ['allay armor_stand bat creaking ender_dragon *_golem mannequin player tadpole villager wandering_trader', 0],
  ['slime magma_cube', 1],
  ['endermite vex', 3],
  ['blaze breeze *guardian evoker', 10],
  ['piglin_brute ravager', 20],
  ['wither', 50],
];
