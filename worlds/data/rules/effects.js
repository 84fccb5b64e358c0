// Status effects, potions and brewing.

/** @typedef {[effect: string, ticks: number, amplifier?: number]} Dose */

/** The package knows only good and bad. */
export const neutral = 'glowing *_omen';
export const instant = 'instant_* saturation';

/** @type {Record<string, number>} */
export const colors = {
  absorption: 0x2552a5,
  bad_omen: 0x0b6138,
  blindness: 0x1f1f23,
  breath_of_the_nautilus: 0x00ffee,
  conduit_power: 0x1dc2d1,
  darkness: 0x292721,
  dolphins_grace: 0x88a3be,
  fire_resistance: 0xff9900,
  glowing: 0x94a061,
  haste: 0xd9c043,
  health_boost: 0xf87d23,
  hero_of_the_village: 0x44ff44,
  hunger: 0x587653,
  infested: 0x8c9b8c,
  instant_damage: 0xa9656a,
  instant_health: 0xf82423,
  invisibility: 0xf6f6f6,
  jump_boost: 0xfdff84,
  levitation: 0xceffff,
  luck: 0x59c106,
  mining_fatigue: 0x4a4217,
  nausea: 0x551d4a,
  night_vision: 0xc2ff66,
  oozing: 0x99ffa3,
  poison: 0x87a363,
  raid_omen: 0xde4058,
  regeneration: 0xcd5cab,
  resistance: 0x9146f0,
  saturation: 0xf82423,
  slow_falling: 0xf3cfb9,
  slowness: 0x8bafe0,
  speed: 0x33ebff,
  strength: 0xffc700,
  trial_omen: 0x16a6a6,
  unluck: 0xc0a44d,
  water_breathing: 0x98dac0,
  weakness: 0x484d48,
  weaving: 0x78695a,
  wind_charged: 0xbdc9ff,
  wither: 0x736156,
};
export const waterColor = 0x385dc6;

/** @param {string} attribute @param {number} amount */
const adds = (attribute, amount) => ({ attribute, amount });
/** @param {string} attribute @param {number} share */
const scales = (attribute, share) => ({ attribute, amount: Math.fround(share), operation: 'add_multiplied_total' });

/** For each level. @type {Record<string, {attribute: string, amount: number, operation?: string, id?: string}>} */
export const modifiers = {
  absorption: adds('max_absorption', 4),
  haste: scales('attack_speed', 0.1),
  health_boost: adds('max_health', 4),
  invisibility: { ...scales('waypoint_transmit_range', -1), id: 'effect.waypoint_transmit_range_hide' },
  jump_boost: adds('safe_fall_distance', 1),
  luck: adds('luck', 1),
  mining_fatigue: scales('attack_speed', -0.1),
  slowness: scales('movement_speed', -0.15),
  speed: scales('movement_speed', 0.2),
  strength: adds('attack_damage', 3),
  unluck: adds('luck', -1),
  weakness: adds('attack_damage', -4),
};

/**
 * A potion with its long and strong forms, where the game has them.
 * @type {(name: string, effect: string, ticks: number[], strength?: number) => Record<string, Dose[]>}
 */
const family = (name, effect, [plain, long, strong], strength = 1) => ({
  [name]: [[effect, plain]],
  [`long_${name}`]: [[effect, long]],
  [`strong_${name}`]: [[effect, strong, strength]],
});
const lasting = [3600, 9600, 1800];
const brief = [1800, 4800, 400];
/** @param {string[]} effects @param {number[]} ticks */
const namedForEffects = (effects, ticks) => Object.assign({}, ...effects.map((name) => family(name, name, ticks)));

/** @type {Record<string, Dose[]>} */
export const potions = {
  ...namedForEffects(['fire_resistance', 'invisibility', 'night_vision', 'strength', 'water_breathing'], lasting),
  ...namedForEffects(['infested', 'oozing', 'weaving', 'wind_charged'], lasting),
  ...namedForEffects(['slow_falling', 'weakness'], brief),
  ...family('harming', 'instant_damage', [1, 1, 1]),
  ...family('healing', 'instant_health', [1, 1, 1]),
  ...family('leaping', 'jump_boost', lasting),
  ...family('poison', 'poison', [900, 1800, 432]),
  ...family('regeneration', 'regeneration', [900, 1800, 450]),
  ...family('slowness', 'slowness', brief, 3),
  ...family('swiftness', 'speed', lasting),
  luck: [['luck', 6000]],
  turtle_master: [
    ['slowness', 400, 3],
    ['resistance', 400, 2],
  ],
  long_turtle_master: [
    ['slowness', 800, 3],
    ['resistance', 800, 2],
  ],
  strong_turtle_master: [
    ['slowness', 400, 5],
    ['resistance', 400, 3],
  ],
};

/** What each makes of an awkward potion. They make water mundane. */
export const startingIngredients = {
  blaze_powder: 'strength',
  breeze_rod: 'wind_charged',
  cobweb: 'weaving',
  ghast_tear: 'regeneration',
  glistering_melon_slice: 'healing',
  magma_cream: 'fire_resistance',
  rabbit_foot: 'leaping',
  slime_block: 'oozing',
  spider_eye: 'poison',
  stone: 'infested',
  sugar: 'swiftness',
};

/** The prefix that each gives to any potion that has such a form. */
export const formIngredients = { redstone: 'long_', glowstone_dust: 'strong_' };

/** From, ingredient, to. */
export const otherBrews = [
  ['water', 'nether_wart', 'awkward'],
  ['water', 'redstone', 'mundane'],
  ['water', 'glowstone_dust', 'thick'],
  ['awkward', 'golden_carrot', 'night_vision'],
  ['awkward', 'phantom_membrane', 'slow_falling'],
  ['awkward', 'pufferfish', 'water_breathing'],
  ['awkward', 'turtle_helmet', 'turtle_master'],
  ...[
    ['water', 'weakness'],
    ['night_vision', 'invisibility'],
    ['long_night_vision', 'long_invisibility'],
    ['{leaping,swiftness}', 'slowness'],
    ['long_{leaping,swiftness}', 'long_slowness'],
    ['{healing,poison,long_poison}', 'harming'],
    ['strong_{healing,poison}', 'strong_harming'],
  ].map(([from, to]) => [from, 'fermented_spider_eye', to]),
];

export const bottleBrews = [
  ['potion', 'gunpowder', 'splash_potion'],
  ['splash_potion', 'dragon_breath', 'lingering_potion'],
];
