// The tables of what tools do to blocks, and of what blocks drop.
import { itself, plainLoot, specialLoot } from '../rules/drops.js';
import { tools } from '../rules/tools.js';
import { array, float, Pool, row, RunPool, tableSource } from './cpp.js';
import { itemOfBlock } from './items.js';
import { assign, idsOf } from './patterns.js';
import { blocks, items, namesOf, states } from './source.js';
import { selectIn } from './tags.js';

/** @typedef {import('../rules/tools.js').Tool} Tool */

const blockNames = namesOf(blocks);
const plainLootOf = assign(blockNames, plainLoot);
const specialLootOf = assign(blockNames, specialLoot);

/** Stands for every item that is no tool. @type {Tool} */
const hand = { items: 'air', rules: [], wear: 0 };

/** The ToolEffect of one item on each block. @param {string} item @param {Tool} tool */
function effectsOf(item, tool) {
  const rules = tool.rules.map((rule) => ({ ...rule, selected: selectIn('block', rule.blocks) }));
  const wornBy = tool.wornBy === undefined ? undefined : selectIn('block', tool.wornBy);
  const ownSpecialLoot = specialLoot
    .map(([, special]) => special)
    .filter((special) => selectIn('item', special.tools).has(item));
  return blocks.map(({ name, hardness, harvestTools }) => {
    const applying = rules.filter(({ selected }) => selected.has(name));
    const speed = applying.find((rule) => rule.speed !== undefined)?.speed ?? 1;
    const harvests = !harvestTools || (applying.find((rule) => rule.harvests !== undefined)?.harvests ?? false);
    const wears = wornBy?.has(name) ?? hardness !== 0;
    const isSpecial = ownSpecialLoot.some((special) => special === specialLootOf.get(name));
    return row(float(speed), harvests, wears ? tool.wear : 0, isSpecial);
  });
}

function toolTables() {
  const known = [hand, ...tools].flatMap((tool) =>
    [...selectIn('item', tool.items)].map((item) => ({ item, tool, effects: effectsOf(item, tool) })),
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

function lootTables() {
  const itemId = idsOf(namesOf(items));
  /** @type {RunPool<string>} */
  const dropRows = new RunPool();
  /** @type {Pool<string>} */
  const lootRows = new Pool();
  const stateLoot = states.map(({ block: { name, hardness }, values }) => {
    const own = itemOfBlock.get(name);
    const runs = [plainLootOf.get(name) ?? itself, specialLootOf.get(name)?.loot].map((loot) => {
      const drops = loot && own && hardness >= 0 ? loot({ name, own, values }).filter(({ max }) => max > 0) : [];
      const rows = drops.map(({ item, min, max, chance, isFallback }) =>
        row(`Item{${itemId(item)}}`, min, max, float(chance), isFallback),
      );
      return [dropRows.add(rows), rows.length];
    });
    return lootRows.add(row(...runs.flat()));
  });
  return [
    array('std::uint16_t', 'state_loot', stateLoot),
    array('LootRow', 'loot_rows', lootRows.values),
    array('Drop', 'drop_rows', dropRows.values),
  ];
}

export function diggingFiles() {
  return { 'worlds/data/digging_tables.cpp': tableSource(['tables'], [...toolTables(), ...lootTables()]) };
}
