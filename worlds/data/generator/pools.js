// The text and lists that rows refer to by place. See pools.hpp.
import { array, literal, row, RunPool, tableSource } from './cpp.js';
import { idsOf } from './patterns.js';
import { namesIn } from './registries.js';
import { withoutNamespace } from './source.js';
import { selectIn } from './tags.js';

/** @type {Map<string, (name: string) => number>} */
const lookUps = new Map();

/** @param {string} registry @param {string} name */
export function idIn(registry, name) {
  const lookUp = lookUps.get(registry) ?? idsOf(namesIn(registry));
  lookUps.set(registry, lookUp);
  return lookUp(withoutNamespace(name));
}

/** Spells the ids of a registry. @param {string} type @param {string} registry */
const typed = (type, registry) => (/** @type {string} */ name) => `${type}{${idIn(registry, name)}}`;
export const attributeId = typed('Attribute', 'attribute');
export const effectId = typed('Effect', 'mob_effect');
export const itemId = typed('Item', 'item');

/** @type {RunPool<string>} */
const letters = new RunPool();

/** @param {string} [text] */
export const label = (text = '') => row(text ? letters.add([...text]) : 0, text.length);

/** A Label that is checked to be in the registry. @param {string} registry @param {string} [name] */
export function labelIn(registry, name) {
  if (name) idIn(registry, name);
  return label(name);
}

/** @param {string} [name] */
export const sound = (name) => labelIn('sound_event', name);

/** @type {{type: string, name: string, pool: RunPool<string>}[]} */
const pools = [];

/** Makes a pool, and gives the function that spells a Run of it. @param {string} type @param {string} name */
export function runsOf(type, name) {
  /** @type {RunPool<string>} */
  const pool = new RunPool();
  pools.push({ type, name, pool });
  return (/** @type {string[]} */ values) => row(values.length > 0 ? pool.add(values) : 0, values.length);
}

/**
 * Gives the function that spells a rule as an IdSet.
 * @param {string} type
 * @param {string} registry
 * @param {string} name
 */
function setsOf(type, registry, name) {
  const run = runsOf(type, name);
  return (rule = '') => {
    const ids = [...selectIn(registry, rule)].map((member) => idIn(registry, member));
    const members = ids.sort((left, right) => left - right).map((id) => `${type}{${id}}`);
    return row(run(members), label(/^#([\w/]+)$/.exec(rule)?.[1]));
  };
}

export const itemSet = setsOf('Item', 'item', 'item_pool');
export const entityKindSet = setsOf('EntityKind', 'entity_type', 'entity_kind_pool');

/** One source for all tables that share the pools. @param {(() => string[])[]} makers */
export function factFiles(makers) {
  const tables = makers.flatMap((make) => make());
  const filled = pools.map(({ type, name, pool }) => array(type, name, pool.values));
  const words = `extern constexpr char label_pool[] = ${literal(Buffer.from(letters.values.join('')))};`;
  return {
    'worlds/data/fact_tables.cpp': tableSource(
      ['fact_tables', 'loot_tables', 'mob_loot', 'recipe_tables'],
      [words, ...filled, ...tables],
    ),
  };
}
