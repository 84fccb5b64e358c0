// The table of what living things leave when they die.
import { animalExperience, fixedExperience, mobLoot } from '../rules/mob_drops.js';
import { array, float, row } from './cpp.js';
import { assign } from './patterns.js';
import { itemId, labelIn, runsOf } from './pools.js';
import { entities, namesOf } from './source.js';

const dropRun = runsOf('MobDrop', 'mob_drop_pool');
const drawRun = runsOf('MobDraw', 'mob_draw_pool');

/** @param {import('../rules/mob_drops.js').Drop} drop */
const dropRow = ({ item, cooked = item, weight = 1, min, max, looting = [0, 0], limit = 0, potion }) =>
  row(itemId(item), itemId(cooked), weight, min, max, ...looting, limit, labelIn('potion', potion));

/** @param {import('../rules/mob_drops.js').Draw} draw */
const drawRow = ({ drops, needs = 'any', maxRolls = 1, chance = 1, chancePerLooting = 0 }) =>
  row(dropRun(drops.map(dropRow)), `Circumstance::${needs}`, maxRolls, float(chance), float(chancePerLooting));

export function mobLootTables() {
  const lootOf = assign(namesOf(entities), mobLoot);
  const experienceOf = assign(namesOf(entities), fixedExperience);
  const rows = entities.map(({ name, metadataKeys }) => {
    const draws = (lootOf.get(name) ?? []).map((part) => drawRow('drops' in part ? part : { drops: [part] }));
    const points = metadataKeys.includes('health') ? experienceOf.get(name) : 0;
    const isAnimal = points === undefined;
    return row(drawRun(draws), ...(isAnimal ? animalExperience : [points, points]), isAnimal);
  });
  return [array('MobLoot', 'mob_loot_rows', rows)];
}
