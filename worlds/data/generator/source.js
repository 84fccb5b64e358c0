// Reads the minecraft-data package. Its own entry point is slow to load, so the files are read directly.
import { readFileSync } from 'node:fs';

const release = '26.1';
const folder = new URL(`../../../node_modules/minecraft-data/minecraft-data/data/pc/${release}/`, import.meta.url);

/** @typedef {{id: number, name: string}} Named */
/** @typedef {{name: string, values: string[], stride: number}} Property */
/**
 * @typedef {object} BlockFacts
 * @property {number} hardness
 * @property {number} resistance
 * @property {string} material
 * @property {number} emitLight Of the default state only.
 * @property {number} filterLight Of the default state only.
 * @property {number} defaultState
 * @property {number} minStateId
 * @property {number} maxStateId
 * @property {Record<string, boolean>} [harvestTools]
 * @property {{name: string, values?: string[]}[]} states
 */
/** @typedef {Named & BlockFacts & {properties: Property[]}} Block */
/** @typedef {{block: Block, values: Record<string, string>, shape: number}} State */
/** @typedef {{type: string, value: any}} Nbt */

/** @param {string} name */
export function read(name) {
  return JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8'));
}

/** @param {string} name */
export const withoutNamespace = (name) => name.replace(/^minecraft:/, '');

/** @param {Named[]} entries */
export const namesOf = (entries) => entries.map((entry) => entry.name);

/** The last property changes fastest from one state to the next. @param {BlockFacts} block */
function propertiesOf(block) {
  let stride = block.maxStateId - block.minStateId + 1;
  return block.states.map(({ name, values = ['true', 'false'] }) => {
    stride /= values.length;
    return { name, values, stride };
  });
}

/** @type {{blocks: Record<string, number | number[]>, shapes: Record<number, number[][]>}} */
const collision = read('blockCollisionShapes');

/** @param {Block} block @returns {State[]} */
function statesOf(block) {
  const shape = collision.blocks[block.name];
  return Array.from({ length: block.maxStateId - block.minStateId + 1 }, (_, offset) => {
    /** @type {Record<string, string>} */
    const values = {};
    for (const property of block.properties) {
      values[property.name] = property.values[Math.floor(offset / property.stride) % property.values.length];
    }
    return { block, values, shape: Array.isArray(shape) ? shape[offset] : shape };
  });
}

/** Each box is [x, y, z] of its lowest corner, then of its highest. */
export const shapes = collision.shapes;
/** @type {Block[]} */
export const blocks = read('blocks').map((/** @type {BlockFacts} */ block) => ({
  ...block,
  properties: propertiesOf(block),
}));
export const states = blocks.flatMap(statesOf);
/** @type {(Named & {stackSize: number, maxDurability?: number, enchantCategories?: string[]})[]} */
export const items = read('items');
/** @type {(Named & {width: number, height: number, metadataKeys: string[]})[]} */
export const entities = read('entities');
/** @type {{name: string, min: number, max: number, default: number}[]} */
export const attributes = read('attributes').map((/** @type {{resource: string}} */ attribute) => ({
  ...attribute,
  name: withoutNamespace(attribute.resource),
}));

/** @type {{id: string, entries: {key: string, value: Nbt}[]}[]} */
const codec = Object.values(read('loginPacket').dimensionCodec);
export const syncedRegistries = new Map(
  codec.map(({ id, entries }) => [
    withoutNamespace(id),
    entries.map(({ key, value }, index) => ({ id: index, name: withoutNamespace(key), nbt: value })),
  ]),
);

/** @param {string} registry */
export function syncedEntries(registry) {
  const entries = syncedRegistries.get(registry);
  if (!entries) throw new Error(`there is no synced registry ${registry}`);
  return entries;
}
