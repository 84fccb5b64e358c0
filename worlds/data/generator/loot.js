// The tables of what blocks drop.
import { itself, plainLoot } from '../rules/drops.js';
import * as rules from '../rules/drop_extras.js';
import { array, float, Pool, row } from './cpp.js';
import { itemOfBlock } from './items.js';
import { words } from './patterns.js';
import { itemId, itemSet, label, runsOf } from './pools.js';
import { states } from './source.js';
import { assignIn, selectIn } from './tags.js';

/** @typedef {import('../rules/drops.js').Drop} Drop */
/** @typedef {import('../rules/drops.js').Loot} Loot */

const chanceRun = runsOf('float', 'chance_pool');
const componentRun = runsOf('Label', 'component_pool');
const dropRun = runsOf('Drop', 'drop_pool');

const plainLootOf = assignIn('block', plainLoot);
const specialLootOf = assignIn('block', rules.specialLoot);
const silkLootOf = assignIn('block', rules.silkLoot);
const keptOf = assignIn('block', rules.kept);
const experienceOf = assignIn('block', rules.experience);
const blastProof = selectIn('block', rules.blastProof);
const needEntity = selectIn('block', rules.needEntity);

/** @param {Drop} drop @param {import('../rules/drop_extras.js').Kept | undefined} kept */
const dropRow = (drop, kept) =>
  row(
    itemId(drop.item),
    drop.min,
    drop.max,
    `FortuneRule::${drop.fortune ?? 'none'}`,
    drop.limit ?? 0,
    `BlastLoss::${drop.blastLoss ?? 'each_item'}`,
    drop.isFallback ?? false,
    drop.isPotSides ?? false,
    chanceRun((drop.chances ?? [1]).map(float)),
    componentRun(words(kept?.components ?? '').map((name) => label(name))),
    label(kept?.property),
  );

/** All that decides a state's LootRow. @param {import('./source.js').State} state */
function lootOf({ block: { name, hardness }, values }) {
  const own = itemOfBlock.get(name);
  const dropsBy = (/** @type {Loot | undefined} */ loot) =>
    loot && own && hardness >= 0 ? loot({ name, own, values }).filter(({ max }) => max > 0) : [];
  const lists = [plainLootOf.get(name) ?? itself, specialLootOf.get(name)?.loot, silkLootOf.get(name)].map(dropsBy);
  // Only a creaking heart has this property.
  return { name, lists, givesExperience: values.natural !== 'false' };
}

/** @param {ReturnType<lootOf>} loot */
function lootRow({ name, lists, givesExperience }) {
  const kept = keptOf.get(name);
  const runs = lists.map((drops, index) => {
    const keeps = !kept?.needsSilkTouch || index === lists.length - 1;
    const rows = drops.map((drop) =>
      dropRow(
        blastProof.has(name) ? { ...drop, blastLoss: 'none' } : drop,
        keeps && !drop.isPotSides ? kept : undefined,
      ),
    );
    return dropRun(rows);
  });
  const { min = 0, max = min, dice = 1, despiteSilkTouch = false } = (givesExperience && experienceOf.get(name)) || {};
  const experience = row(min, dice, (max - min) / dice, despiteSilkTouch);
  return row(...runs, itemSet(specialLootOf.get(name)?.tools), needEntity.has(name), experience);
}

export function lootTables() {
  /** @type {Pool<ReturnType<lootOf>>} */
  const loots = new Pool();
  const stateLoot = states.map((state) => loots.add(lootOf(state)));
  return [array('std::uint16_t', 'state_loot', stateLoot), array('LootRow', 'loot_rows', loots.values.map(lootRow))];
}
