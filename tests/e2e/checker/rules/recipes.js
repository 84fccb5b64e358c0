// The recipe book, and what the client is told of recipes outside it.
import { need } from '../fault.js';
import { game, plain } from '../game.js';
import { describeStack } from '../view.js';

const propertySets = /^((furnace|blast_furnace|smoker|campfire)_input|smithing_(template|base|addition))$/;

const checkItem = (id) => need(game.items[id] && game.items[id].name !== 'air', `unknown item ${id}`);

export function recipes(view) {
  const checkTag = (name) => need(view.tagged('item', name)?.size > 0, `unknown item tag ${name}`);

  function checkIngredient({ tag, ids }) {
    if (tag) return checkTag(tag);
    need(ids.length > 0, 'an ingredient has no items');
    ids.forEach(checkItem);
  }

  /** A display's fields that are slots have a `type`, and may be in a list. */
  function checkSlotsIn(fields) {
    for (const field of Object.values(fields ?? {}).flat()) if (field?.type) checkSlot(field);
  }

  function checkSlot({ type, data }) {
    if (type === 'item') checkItem(data);
    else if (type === 'item_stack') checkItem(data.itemId);
    else if (type === 'tag') checkTag(data);
    else checkSlotsIn(data);
    if (type === 'smithing_trim') need(view.entry('trim_pattern', data.pattern.id), 'unknown trim pattern');
  }

  /** Returns the result as tests write it. */
  function checkDisplay({ type, data }) {
    const { width, height, ingredients, result } = data;
    if (type === 'crafting_shaped') {
      need(ingredients.length === width * height, `a recipe of ${width} by ${height} has ${ingredients.length} cells`);
    }
    checkSlotsIn(data);
    return describeStack(result.data) ?? result.type;
  }

  return {
    declare_recipes({ recipes: sets, stoneCutterRecipes }) {
      for (const { name, items } of sets) {
        need(propertySets.test(plain(name)), `unknown property set ${name}`);
        items.forEach(checkItem);
      }
      for (const { input, slotDisplay } of stoneCutterRecipes) {
        checkIngredient(input);
        checkSlot(slotDisplay);
      }
    },
    recipe_book_add({ entries, replace }) {
      if (replace) view.recipes.clear();
      for (const { displayId: id, display, craftingRequirements } of entries.map(({ recipe }) => recipe)) {
        need(!view.recipes.has(id), `recipe ${id} is in the book already`);
        view.recipes.set(id, checkDisplay(display));
        craftingRequirements?.forEach(checkIngredient);
      }
    },
    recipe_book_remove({ recipeIds }) {
      for (const id of recipeIds) need(view.recipes.delete(id), `recipe ${id} is not in the book`);
    },
    craft_recipe_response({ recipeDisplay }) {
      const hint = checkDisplay(recipeDisplay);
      if (view.window) view.window.hint = hint;
    },
  };
}
