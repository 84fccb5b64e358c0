// The tables of what tools do to blocks.
import { tools } from '../rules/tools.js';
import { array, float, Pool, row, tableSource } from './cpp.js';
import { blocks, items } from './source.js';
import { selectIn } from './tags.js';

/** @typedef {import('../rules/tools.js').Tool} Tool */

/** Stands for every item that is no tool. @type {Tool} */
const hand = { items: 'air', rules: [], wear: 0 };

/** The ToolEffect of a tool on each block. @param {Tool} tool */
function effectsOf(tool) {
  const rules = tool.rules.map((rule) => ({ ...rule, selected: selectIn('block', rule.blocks) }));
  const wornBy = tool.wornBy === undefined ? undefined : selectIn('block', tool.wornBy);
  return blocks.map(({ name, hardness, harvestTools }) => {
    const applying = rules.filter(({ selected }) => selected.has(name));
    const speed = applying.find((rule) => rule.speed !== undefined)?.speed ?? 1;
    const harvests = !harvestTools || (applying.find((rule) => rule.harvests !== undefined)?.harvests ?? false);
    const wears = wornBy?.has(name) ?? hardness !== 0;
    return row(float(speed), harvests, wears ? tool.wear : 0);
  });
}

function toolTables() {
  const known = [hand, ...tools].flatMap((tool) =>
    [...selectIn('item', tool.items)].map((item) => ({ item, tool, effects: effectsOf(tool) })),
  );
  /** A material is the effect of each known tool. @type {Pool<string[]>} */
  const materials = new Pool();
  const blockRows = blocks.map(({ id, hardness }) =>
    row(float(hardness), materials.add(known.map(({ effects }) => effects[id]))),
  );
  const itemRows = items.map(({ name }) => {
    const index = Math.max(
      known.findIndex(({ item }) => item === name),
      0,
    );
    return row(index * materials.values.length, !known[index].tool.isWeapon);
  });
  const effects = known.flatMap((_, index) => materials.values.map((material) => material[index]));
  return [
    array('DiggingRow', 'digging_rows', blockRows),
    array('ToolRow', 'tool_rows', itemRows),
    array('ToolEffect', 'tool_effects', effects),
  ];
}

export function diggingFiles() {
  return { 'worlds/data/digging_tables.cpp': tableSource(['tables'], toolTables()) };
}
