// What the recipe files share. docs/game-data.md explains their lines.
import { expand, words } from '../../generator/patterns.js';
import { copperStages } from '../block_facts.js';
import { colors } from '../item_defaults.js';

/** The lines once for each choice, which "%" stands for. @param {string} choices @param {string} lines */
export const each = (choices, lines) =>
  words(choices)
    .flatMap(expand)
    .map((choice) => lines.replaceAll('%', choice))
    .join('\n');

/** @param {string} lines */
export const eachColor = (lines) => each(colors.join(' '), lines);

/** "%" is a stage's prefix, and "%BLOCK" its plain block. @param {string} wax A prefix. @param {string} lines */
export const eachCopper = (wax, lines) =>
  copperStages
    .map((stage) => lines.replaceAll('%BLOCK', stage ? '%copper' : '%copper_block').replaceAll('%', wax + stage))
    .join('\n');

export const trees = 'acacia birch cherry dark_oak jungle mangrove oak pale_oak spruce';
export const fungi = 'crimson warped';

/** The blocks that slabs, stairs and walls are made of. */
export const stones = {
  wall: `andesite blackstone bricks cobbled_deepslate {,mossy_}{cobblestone,stone_bricks} deepslate_{bricks,tiles}
    diorite {end_stone,mud,nether,red_nether,resin,tuff}_bricks granite polished_{blackstone{,_bricks},deepslate,tuff}
    prismarine {,red_}sandstone tuff`,
  stairs: `dark_prismarine polished_{andesite,diorite,granite} prismarine_bricks {purpur,quartz}_block
    smooth_{quartz,sandstone,red_sandstone} stone`,
  slab: 'cut_{,red_}sandstone smooth_stone',
};

/**
 * Each stone with the name of that shape of it. One that has a wall has all three.
 * @param {'wall' | 'stairs' | 'slab'} shape
 */
export function shapesOfStone(shape) {
  const lists = Object.values(stones).slice(0, Object.keys(stones).indexOf(shape) + 1);
  return words(lists.join(' '))
    .flatMap(expand)
    .map((stone) => ({ stone, shaped: `${stone.replace(/(?<=brick|tile)s$|_block$/, '')}_${shape}` }));
}

/** Shapes that lines may name. The letters are the ingredients in their order. @type {Record<string, string>} */
export const namedShapes = {
  COLUMN: 'A/B',
  CROSS: '.A./ABA/.A.',
  CUP: 'A.A/.A.',
  DOOR: 'AA/AA/AA',
  FULL: 'AAA/AAA/AAA',
  PILE: 'A/A',
  RING: 'AAA/ABA/AAA',
  SQUARE: 'AA/AA',
  STAIRS: 'A../AA./AAA',
  WALL: 'AAA/AAA',
};
