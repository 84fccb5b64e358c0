// The table of items, and which item goes with which block.
import * as rules from '../rules/items.js';
import { array, nameTable, row, tableSource } from './cpp.js';
import { assign, idsOf, select } from './patterns.js';
import { blocks, entities, items, namesOf } from './source.js';

const itemNames = namesOf(items);
const blockNames = namesOf(blocks);
const sharedItems = assign(blockNames, rules.sharedItems);

/** The name of the block that each item places. */
const placed = new Map([
  ...itemNames
    .filter((name) => name !== 'air' && blockNames.includes(name))
    .map((name) => /** @type {const} */ ([name, name])),
  ...Object.entries(rules.placesOtherBlock),
]);
placed.delete(rules.placesNothing);

/** The name of the block that each item places on a wall. */
const placedOnWall = new Map(
  [...select(blockNames, rules.wallBlocks)].map((name) => [name.replace('wall_', ''), name]),
);

/** The name of each block's item. */
export const itemOfBlock = new Map([
  ...[...placed, ...placedOnWall].map(([item, block]) => /** @type {const} */ ([block, item])),
  ...sharedItems,
  ...[...select(blockNames, 'potted_*')].map((name) => /** @type {const} */ ([name, rules.pottedPlant(name)])),
]);

export function itemFiles() {
  const blockId = idsOf(blockNames);
  const entityId = idsOf(namesOf(entities));
  const namedAsItem = select(itemNames, rules.namedAsItem);
  /** @param {string | undefined} name @param {(name: string) => number} idOf */
  const optional = (name, idOf) => (name === undefined ? -1 : idOf(name));
  const rows = items.map(({ name, maxDurability = 0, stackSize }) =>
    row(
      optional(placed.get(name), blockId),
      optional(placedOnWall.get(name), blockId),
      optional(/^(.*)_spawn_egg$/.exec(name)?.[1], entityId),
      maxDurability,
      stackSize,
      blockNames.includes(name) && !namedAsItem.has(name),
    ),
  );
  return {
    'worlds/data/item_tables.cpp': tableSource(
      ['tables'],
      [array('ItemRow', 'item_rows', rows), nameTable('item_names', itemNames)],
    ),
  };
}
