// Reads the lines of rules/recipes/, and writes the tables of recipes and of what each item is good for.
import { building } from '../rules/recipes/building.js';
import { goods } from '../rules/recipes/goods.js';
import { namedShapes } from '../rules/recipes/notation.js';
import * as rules from '../rules/recipes/stations.js';
import { array, float, nameTable, row } from './cpp.js';
import { doses } from './effects.js';
import { words } from './patterns.js';
import { itemId, itemSet, runsOf, label, labelIn } from './pools.js';
import { items } from './source.js';
import { assignIn, selectIn } from './tags.js';

/**
 * @typedef {object} Recipe
 * @property {string} name
 * @property {string} kind
 * @property {string} section
 * @property {string} result
 * @property {number} count
 * @property {string[]} ingredients Rules; an empty one for an empty cell.
 * @property {string[]} shape Its rows.
 * @property {Record<string, string>} options
 */

/** In the order of RecipeKind. */
const kinds = words(`shaped shapeless transmute dye imbue decorated_pot banner_duplicate book_cloning firework_rocket
  firework_star firework_star_fade map_extending repair_item shield_decoration smelting blasting smoking
  campfire_cooking stonecutting smithing_transform smithing_trim`);

const ingredientRun = runsOf('ItemSet', 'ingredient_pool');
const idRun = runsOf('RecipeId', 'recipe_id_pool');

/** @param {string} text */
const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** "stick*4" is four sticks. @param {string} text @returns {[string, number]} */
function counted(text) {
  const [, name, count = 1] = /^(.*?)(?:\*(\d+))?$/.exec(text) ?? [];
  return [name, Number(count)];
}

/** @param {string} line @param {string} section @returns {Recipe} */
function parseLine(line, section) {
  const [result, count] = counted(words(line.split(':')[0])[0]);
  const [[, ...marks], body] = line.replaceAll('~', result).split(':').map(words);
  const options = Object.fromEntries(
    marks.map((mark) =>
      mark.startsWith('@') ? ['group', mark.slice(1) || result] : mark.replace(/^=/, 'name=').split('='),
    ),
  );
  const isShaped = /^[A-Z./]+$/.test(body[0]);
  const shape = isShaped ? (namedShapes[body[0]] ?? body[0]).split('/') : [];
  if (isShaped && [/^\./, /\.$/].some((edge) => shape.every((cells) => edge.test(cells)))) {
    throw new Error(`"${line}" has an empty column at one side, so no grid would match it`);
  }
  const listed = body
    .slice(Number(isShaped))
    .map(counted)
    .flatMap(([rule, times]) => Array(times).fill(rule.replaceAll('|', ' ')));
  const cells = [...shape.join('')].map((letter) => (letter === '.' ? '' : listed['ABCD'.indexOf(letter)]));
  const kind = options.kind ?? (isShaped ? 'shaped' : 'shapeless');
  return {
    name: options.name ?? result,
    kind,
    section,
    result,
    count,
    ingredients: isShaped ? cells : listed,
    shape,
    options,
  };
}

/** @param {string} text */
function parse(text) {
  let section = '';
  return linesOf(text).flatMap((line) => {
    if (!line.startsWith('[')) return [parseLine(line, section)];
    section = line.slice(1, -1);
    return [];
  });
}

function stonecutting() {
  const steps = linesOf(rules.cuts).flatMap((line) => {
    const [from, products] = line.split(':');
    return words(products).map((product) => ({ from, product: counted(product) }));
  });
  /** @type {(block: string, times: number) => [string, number][]} */
  const productsOf = (block, times) =>
    steps
      .filter(({ from }) => from === block)
      .flatMap(({ product: [name, count] }) => [[name, count * times], ...productsOf(name, count * times)]);
  return [...new Set(steps.map(({ from }) => from))].flatMap((block) =>
    productsOf(block, 1).map(([name, count]) =>
      parseLine(`${name}*${count} =~_from_${block}_stonecutting kind=stonecutting: ${block}`, ''),
    ),
  );
}

/** @param {Recipe} recipe */
function categoryOf({ kind, section }) {
  /** @type {Record<string, string>} */
  const byKind = {
    smelting: `furnace_${section}`,
    blasting: `blast_furnace_${section}`,
    smoking: 'smoker_food',
    campfire_cooking: 'campfire',
    stonecutting: 'stonecutter',
    smithing_transform: 'smithing',
    smithing_trim: 'smithing',
  };
  return byKind[kind] ?? `crafting_${section.replace('building', 'building_blocks')}`;
}

/** @param {Recipe} recipe */
function recipeRow(recipe) {
  const { name, kind, shape, options } = recipe;
  return row(
    label(name),
    label(options.group),
    `RecipeKind::${kind}`,
    `BookCategory::${categoryOf(recipe)}`,
    shape[0]?.length ?? 0,
    shape.length,
    ingredientRun(recipe.ingredients.map((rule) => itemSet(rule))),
    itemId(recipe.result),
    recipe.count,
    options.materials ?? Number(kind === 'transmute'),
    !rules.unannounced.includes(name),
    rules.cookingTicks[kind] ?? 0,
    float(Number(options.experience ?? 0)),
    doses(options.effect ? [[options.effect, Number(options.ticks)]] : []),
    labelIn('trim_pattern', options.trim),
  );
}

/** Every item that a recipe takes. Matching relies on the check. @param {Recipe} recipe */
function itemsOf({ name, kind, ingredients }) {
  const members = [...new Set(ingredients)].flatMap((rule) => [...selectIn('item', rule)]);
  const distinct = new Set(members);
  if (kind === 'shapeless' && distinct.size < members.length) throw new Error(`two ingredients of ${name} overlap`);
  return distinct;
}

/** @param {Recipe[]} recipes */
function ingredientRows(recipes) {
  /** @type {Map<string, string[]>} */
  const uses = new Map(items.map(({ name }) => [name, []]));
  recipes.forEach((recipe, id) => itemsOf(recipe).forEach((item) => uses.get(item)?.push(`RecipeId{${id}}`)));
  const fuels = assignIn('item', rules.fuels);
  const remainders = assignIn('item', rules.remainders);
  return [...uses].map(([name, ids]) => row(idRun(ids), fuels.get(name) ?? 0, itemId(remainders.get(name) ?? 'air')));
}

export function allRecipes() {
  return [...[building, goods, rules.stations].flatMap(parse), ...stonecutting()].sort(
    (left, right) => kinds.indexOf(left.kind) - kinds.indexOf(right.kind) || (left.name < right.name ? -1 : 1),
  );
}

export function recipeTables() {
  const recipes = allRecipes();
  const names = recipes.map(({ name }) => name);
  const twice = names.find((name, id) => names.indexOf(name) !== id);
  if (twice) throw new Error(`two recipes are named ${twice}`);
  return [
    array('Recipe', 'recipe_rows', recipes.map(recipeRow)),
    nameTable('recipe_names', names),
    array('IngredientRow', 'ingredient_rows', ingredientRows(recipes)),
  ];
}
