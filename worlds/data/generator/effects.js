// The tables of status effects, potions and brewing.
import * as rules from '../rules/effects.js';
import { modifiers } from './attributes.js';
import { array, row } from './cpp.js';
import { expand } from './patterns.js';
import { effectId, idIn, itemId, runsOf } from './pools.js';
import { namesIn } from './registries.js';
import { read } from './source.js';
import { selectIn } from './tags.js';

/** @typedef {import('../rules/effects.js').Dose} Dose */

const doseRun = runsOf('EffectDose', 'dose_pool');

/** @param {Dose[]} list */
export const doses = (list = []) =>
  doseRun(list.map(([effect, ticks, amplifier = 0]) => row(effectId(effect), amplifier, ticks)));

function effectRows() {
  const neutral = selectIn('mob_effect', rules.neutral);
  const instant = selectIn('mob_effect', rules.instant);
  const known = read('effects');
  return namesIn('mob_effect').map((name, id) => {
    const leaning = known[id].type === 'good' ? 'beneficial' : 'harmful';
    const own = name in rules.modifiers ? [{ id: `effect.${name}`, ...rules.modifiers[name] }] : [];
    const category = `EffectCategory::${neutral.has(name) ? 'neutral' : leaning}`;
    return row(category, instant.has(name), rules.colors[name], modifiers(own));
  });
}

/** The mean of the effects' colours, weighted by level. @param {Dose[]} list */
function colorOf(list = []) {
  const colors = list.flatMap(([effect, , amplifier = 0]) => Array(amplifier + 1).fill(rules.colors[effect]));
  if (colors.length === 0) return rules.waterColor;
  const mean = (/** @type {number} */ shift) =>
    Math.floor(colors.reduce((sum, color) => sum + ((color >> shift) & 255), 0) / colors.length) << shift;
  return mean(16) | mean(8) | mean(0);
}

function potionBrews() {
  const potions = namesIn('potion');
  return [
    ...Object.entries(rules.startingIngredients).flatMap(([ingredient, to]) => [
      ['water', ingredient, 'mundane'],
      ['awkward', ingredient, to],
    ]),
    ...Object.entries(rules.formIngredients).flatMap(([ingredient, prefix]) =>
      potions.filter((name) => potions.includes(prefix + name)).map((name) => [name, ingredient, prefix + name]),
    ),
    ...rules.otherBrews.flatMap(([from, ...rest]) => expand(from).map((name) => [name, ...rest])),
  ];
}

/** @param {string} name @param {string} registry @param {string[][]} brews */
function brewTable(name, registry, brews) {
  const rows = brews.map(([from, ingredient, to]) => row(idIn(registry, from), itemId(ingredient), idIn(registry, to)));
  return `${array('BrewRow', `${name}_rows`, rows)}\nextern constexpr std::span<const BrewRow> ${name}{${name}_rows};`;
}

export function effectTables() {
  const potionRows = namesIn('potion').map((name) => row(doses(rules.potions[name]), colorOf(rules.potions[name])));
  return [
    array('EffectFacts', 'effect_rows', effectRows()),
    array('PotionFacts', 'potion_rows', potionRows),
    brewTable('potion_brews', 'potion', potionBrews()),
    brewTable('bottle_brews', 'item', rules.bottleBrews),
  ];
}
