// Light that depends on a block's state. The data package gives only the default state's.

/** @typedef {Record<string, string>} Values */
/** @typedef {[string, (values: Values) => number][]} Levels */

/** @param {number} level */
const whenLit = (level) => (/** @type {Values} */ values) => (values.lit === 'true' ? level : 0);
/** @param {Values} values */
const coversAnyFace = (values) =>
  ['down', 'up', 'north', 'south', 'west', 'east'].some((face) => values[face] === 'true');

/** @type {Levels} */
export const emissions = [
  ['{,blast_}furnace smoker', whenLit(13)],
  ['*redstone_ore', whenLit(9)],
  ['redstone_*torch', whenLit(7)],
  ['redstone_lamp campfire *copper_bulb', whenLit(15)],
  ['soul_campfire', whenLit(10)],
  ['*exposed_copper_bulb', whenLit(12)],
  ['*weathered_copper_bulb', whenLit(8)],
  ['*oxidized_copper_bulb', whenLit(4)],
  ['*candle_cake', whenLit(3)],
  ['*candle', (values) => whenLit(3 * Number(values.candles))(values)],
  ['light', ({ level }) => Number(level)],
  ['sea_pickle', ({ pickles, waterlogged }) => (waterlogged === 'true' ? 3 + 3 * Number(pickles) : 0)],
  ['respawn_anchor', ({ charges }) => Math.floor((15 * Number(charges)) / 4)],
  ['cave_vines*', ({ berries }) => (berries === 'true' ? 14 : 0)],
  ['glow_lichen', (values) => (coversAnyFace(values) ? 7 : 0)],
  ['vault', ({ vault_state: phase }) => (phase === 'inactive' ? 6 : 12)],
  [
    'trial_spawner',
    ({ trial_spawner_state: phase }) => ({ inactive: 0, cooldown: 0, waiting_for_players: 4 })[phase] ?? 8,
  ],
];

/** Without water, which raises 0 to 1. @type {Levels} */
export const opacities = [
  ['*_slab', ({ type }) => (type === 'double' ? 15 : 0)],
  ['{,sticky_}piston', ({ extended }) => (extended === 'true' ? 0 : 15)],
  ['snow', ({ layers }) => (layers === '8' ? 15 : 0)],
  // With no face at all, these have the outline of a whole block.
  ['resin_clump sculk_vein', (values) => (coversAnyFace(values) ? 0 : 1)],
  // These are waterlogged by default.
  ['*_coral{,_fan,_wall_fan} sea_pickle conduit', () => 0],
];
export const clearWhenWet = '*copper_grate';

export const stopsLightByShape = `*_slab *_stairs *_shelf snow farmland dirt_path daylight_detector enchanting_table
  end_portal_frame lectern stonecutter {,sticky_}piston piston_head *sculk_sensor sculk_shrieker`;
/** Double slabs and retracted pistons are plain opaque cubes. @param {Values} values */
export const usesShape = ({ type, extended }) => type !== 'double' && extended !== 'false';
/** Snow is one layer higher to light than to feet. @param {Values} values */
export const snowBoxes = ({ layers }) => [[0, 0, 0, 1, Number(layers) / 8, 1]];
