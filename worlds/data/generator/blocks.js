// The tables of blocks and their states.
import * as rules from '../rules/blocks.js';
import { array, float, nameTable, Pool, row, RunPool, startsOf, stringTable, tableSource } from './cpp.js';
import { itemOfBlock } from './items.js';
import { emissionOf, FaceSets, opacityOf } from './light.js';
import { assign, idsOf } from './patterns.js';
import { codeOf, propertyNames } from './properties.js';
import { blocks, items, namesOf, shapes, states, syncedEntries } from './source.js';
import { traitsOf } from './support.js';
import { selectIn } from './tags.js';

/** @typedef {import('./source.js').State} State */

const names = namesOf(blocks);

/** @param {string} rule */
function isOneOf(rule) {
  const selected = selectIn('block', rule);
  return (/** @type {State} */ state) => selected.has(state.block.name);
}

const isAlwaysWet = isOneOf(rules.alwaysWet);
const isAlwaysSolid = isOneOf(rules.alwaysSolid);
const isNeverSolid = isOneOf(rules.neverSolid);
const isOfReplaceableBlock = isOneOf('#replaceable');

/** @param {State} state */
const holdsWater = (state) => state.values.waterlogged === 'true' || isAlwaysWet(state);

/** A shape is solid if its bounds are a block high, or nearly a block on average. @param {number[][]} boxes */
function isBulky(boxes) {
  const [x, y, z] = [0, 1, 2].map(
    (axis) => Math.max(...boxes.map((box) => box[axis + 3])) - Math.min(...boxes.map((box) => box[axis])),
  );
  return y >= 1 || (x + y + z) / 3 >= rules.solidAverageSize;
}

/** In the order of StateFlag. @type {((state: State) => boolean)[]} */
const stateFlags = [
  isOneOf('#air'),
  holdsWater,
  isOneOf('lava'),
  (state) => isAlwaysSolid(state) || (!isNeverSolid(state) && isBulky(shapes[state.shape])),
  isOneOf('#leaves'),
  (state) => isOfReplaceableBlock(state) && (state.values.layers ?? '1') === '1',
  (state) => shapes[state.shape].length > 0,
  (state) => shapes[state.shape].length === 1 && shapes[state.shape][0].join() === '0,0,0,1,1,1',
];

/**
 * The package has each shape as it is at the origin, where the shift is -max.
 * @param {number[][]} boxes
 * @param {number} max
 */
const centred = (boxes, max) =>
  boxes.map((box) => box.map((value, index) => (index % 3 === 1 ? value : value + max / 16)));

function stateTables() {
  const maxShifts = assign(names, rules.maxShifts);
  /** @type {Pool<number[][]>} */
  const usedShapes = new Pool();
  const faceSets = new FaceSets();
  const rows = states.map((state) => {
    const flags = stateFlags.reduce((bits, holds, bit) => bits | (Number(holds(state)) << bit), 0);
    const light = (emissionOf(state) << 4) | opacityOf(state, holdsWater(state));
    const maxShift = maxShifts.get(state.block.name) ?? 0;
    const shape = usedShapes.add(centred(shapes[state.shape], maxShift));
    return row(state.block.id, shape, flags, light, faceSets.add(state), maxShift);
  });
  const boxes = usedShapes.values.flat().map((box) => row(row(...box.slice(0, 3)), row(...box.slice(3))));
  return [
    array('StateRow', 'states', rows),
    array('std::uint16_t', 'state_traits', states.map(traitsOf)),
    array('Box', 'shape_boxes', boxes),
    array('std::uint16_t', 'shape_starts', startsOf(usedShapes.values)),
    ...faceSets.tables(),
  ];
}

function blockTables() {
  /** @type {RunPool<string>} */
  const propertyWords = new RunPool();
  /** @type {RunPool<string>} */
  const propertyRows = new RunPool();
  const itemId = idsOf(namesOf(items));
  const frictions = assign(names, rules.frictions);
  const blockEntities = assign(
    names,
    Object.values(rules.blockEntities).map((rule, kind) => [rule, kind]),
  );
  const rows = blocks.map(({ name, minStateId, maxStateId, defaultState, properties }) => {
    const ownRows = properties.map((property) =>
      row(
        propertyWords.add([property.name]),
        propertyWords.add(property.values),
        property.values.length,
        property.stride,
        propertyNames.indexOf(property.name),
      ),
    );
    return row(
      minStateId,
      maxStateId - minStateId + 1,
      defaultState,
      propertyRows.add(ownRows),
      itemId(itemOfBlock.get(name) ?? 'air'),
      properties.length,
      blockEntities.get(name) ?? -1,
      float(frictions.get(name) ?? rules.usualFriction),
    );
  });
  return [
    array('BlockRow', 'block_rows', rows),
    array('PropertyRow', 'property_rows', propertyRows.values),
    stringTable('property_words', propertyWords.values),
    array('std::uint8_t', 'property_codes', propertyWords.values.map(codeOf)),
    nameTable('block_names', names),
    nameTable('block_entity_type_names', Object.keys(rules.blockEntities)),
  ];
}

function climateTable() {
  const climates = syncedEntries('worldgen/biome').map(({ nbt: { value } }) =>
    row(float(value.temperature.value), value.has_precipitation.value !== 0),
  );
  return array('Climate', 'climates', climates);
}

export function blockFiles() {
  return { 'worlds/data/block_tables.cpp': tableSource(['block_tables', 'climate'], [...stateTables(), ...blockTables(), climateTable()]) };
}
