// Default components. Every rule that selects an item adds its facts; a function is asked with the item's name.
import { gear } from './gear.js';

/** @typedef {[items: string, facts: Record<string, any>]} Rule */
/** @typedef {import('./effects.js').Dose} Dose */

/** In the order of their ids. */
export const colors = `white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red
  black`.split(/\s+/);

/** @param {number} probability @param {Dose[]} effects */
const gives = (probability, ...effects) => ({ kind: 'apply_effects', probability, effects });
const clearsEffects = { kind: 'clear_all_effects' };
/** @param {RegExp} part */
const nameWithout = (part) => (/** @type {string} */ name) => name.replace(part, '');

/** @type {Rule[]} */
export const defaults = [
  ...gear,

  [
    `#decorated_pot_sherds #skulls *_template chainmail_* *disc_* {creeper,piglin}_banner_pattern
     {experience,ominous}_bottle conduit dragon_breath echo_shard goat_horn heart_of_the_sea nautilus_shell
     recovery_compass sniffer_egg totem_of_undying`,
    { rarity: 'uncommon' },
  ],
  [
    `{eye,spire,vex,ward}_armor_* {flow,guster,mojang,skull}_banner_pattern
     music_disc_{creator,lava_chicken,otherside,pigstep} beacon enchanted_* nether_star trident wither_skeleton_skull`,
    { rarity: 'rare' },
  ],
  [
    `*command_block* structure_* test_* barrier debug_stick dragon_{egg,head} elytra heavy_core jigsaw knowledge_book
     light mace silence_armor_*`,
    { rarity: 'epic' },
  ],
  ['enchanted_* debug_stick end_crystal experience_bottle nether_star written_book', { glint: true }],
  ['netherite_* -*_template ancient_debris', { resists: 'is_fire' }],
  ['nether_star', { resists: 'is_explosion' }],

  // Eating and drinking. The package has the nutrition; the fish in a bucket has some too, but cannot be eaten.
  ['*golden_apple chorus_fruit honey_bottle suspicious_stew', { alwaysEdible: true }],
  ['{honey,ominous}_bottle milk_bucket potion', { consumeSound: 'entity.generic.drink', drunk: true }],
  ['honey_bottle', { consumeTicks: 40, consumeSound: 'item.honey_bottle.drink' }],
  ['dried_kelp', { consumeTicks: 16 }],
  ['*_stew *_soup', { useRemainder: 'bowl' }],
  ['honey_bottle potion', { useRemainder: 'glass_bottle' }],
  ['milk_bucket', { useRemainder: 'bucket', onConsume: [clearsEffects] }],
  ['honey_bottle', { onConsume: [{ kind: 'remove_effects', effects: [['poison', 0]] }] }],
  ['ominous_bottle', { onConsume: [{ kind: 'play_sound', sound: 'item.ominous_bottle.dispose' }] }],
  ['chorus_fruit', { onConsume: [{ kind: 'teleport_randomly', diameter: 16 }] }],
  ['chicken', { onConsume: [gives(0.3, ['hunger', 600])] }],
  ['rotten_flesh', { onConsume: [gives(0.8, ['hunger', 600])] }],
  ['poisonous_potato', { onConsume: [gives(0.6, ['poison', 100])] }],
  ['spider_eye', { onConsume: [gives(1, ['poison', 100])] }],
  ['pufferfish', { onConsume: [gives(1, ['poison', 1200, 1], ['hunger', 300, 2], ['nausea', 300])] }],
  ['golden_apple', { onConsume: [gives(1, ['regeneration', 100, 1], ['absorption', 2400])] }],
  [
    'enchanted_golden_apple',
    {
      onConsume: [
        gives(1, ['regeneration', 400, 1], ['resistance', 6000], ['fire_resistance', 6000], ['absorption', 2400, 3]),
      ],
    },
  ],
  [
    'totem_of_undying',
    { onDeath: [clearsEffects, gives(1, ['regeneration', 900, 1], ['absorption', 100, 1], ['fire_resistance', 800])] },
  ],

  ['chorus_fruit ender_pearl', { cooldownTicks: 20 }],
  ['wind_charge', { cooldownTicks: 10 }],
  ['lingering_potion', { durationScale: 0.25 }],
  ['tipped_arrow', { durationScale: 0.125 }],
  ['firework_rocket', { flightDuration: 1 }],
  ['goat_horn', { instrument: 'ponder_goat_horn' }],
  ['egg', { chickenVariant: 'temperate' }],
  ['blue_egg', { chickenVariant: 'cold' }],
  ['brown_egg', { chickenVariant: 'warm' }],
  ['#dyes', { dye: nameWithout(/_dye/) }],
  ['music_disc_*', { song: nameWithout(/music_disc_/) }],
  ['#trim_materials', { trimMaterial: nameWithout(/_.*/) }],
  [
    '#loom_patterns',
    { bannerPatterns: (/** @type {string} */ name) => `pattern_item/${name.replace('_banner_pattern', '')}` },
  ],
];

export const inedibleFood = '*_bucket -milk_bucket';
export const usualConsumeTicks = 32;
