// Crafting, the recipe book and workstations.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, scenario, until, words } from './harness/scenario.js';

const station = at(2, 0, 0);

async function botAt(server, block, ...gifts) {
  const alice = await server.bot('alice');
  await server.ctl(`setblock ${words(station)} ${block}`, ...gifts.map((gift) => `give alice ${gift}`));
  await alice.sync();
  return alice;
}

async function craft({ bot }, name, times, table) {
  const [recipe] = bot.recipesFor(game.itemsByName[name].id, null, 1, table);
  await bot.craft(recipe, times, table);
}

const recipeFor = ({ view }, result) => [...view.recipes].find(([, shown]) => shown === result)?.[0];

scenario('a bot crafts in its own grid and at a table', async (server) => {
  const alice = await botAt(server, 'crafting_table', 'oak_log 2');
  await craft(alice, 'oak_planks', 2);
  await craft(alice, 'stick', 1);
  await craft(alice, 'wooden_pickaxe', 1, alice.bot.blockAt(station));
  await becomes(() => alice.view.carried.sort(), ['1 wooden_pickaxe', '2 stick', '3 oak_planks']);
});

scenario('the book learns, lays recipes out, hints at what is missing and is kept', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(station)} crafting_table`, 'give alice oak_planks 5', 'give alice birch_planks 4');
  await until(() => recipeFor(alice, '1 chest') !== undefined, 'the recipe for a chest');
  const window = await alice.open(station);
  alice.send('craft_recipe_request', { windowId: window.id, recipeId: recipeFor(alice, '1 chest'), makeAll: false });
  await becomes(() => window.slots[0], '1 chest');
  await alice.click(0, { mode: 'quickMove' });
  assert.deepEqual(alice.view.carried.sort(), ['1 birch_planks', '1 chest']);
  alice.send('craft_recipe_request', { windowId: window.id, recipeId: recipeFor(alice, '1 chest'), makeAll: true });
  await becomes(() => window.hint, '1 chest');

  await until(() => recipeFor(alice, '1 hopper') !== undefined, 'what the chest teaches');
  alice.send('recipe_book', { bookId: 1, bookOpen: true, filterActive: false });
  await alice.sync();
  await alice.quit();
  const again = await server.join('alice');
  assert.deepEqual(again.view.recipes, alice.view.recipes);
  assert.deepEqual(again.received('recipe_book_settings')[0].furnace, { open: true, filtering: false });
});

scenario('every recipe can be shown, and taken away again', async (server) => {
  const alice = await server.join('alice');
  assert.equal(alice.received('declare_recipes').length, 1);
  assert.match(await server.ctl('recipe give alice *'), /Unlocked 1\d{3} recipe/);
  await until(() => alice.view.recipes.size > 1400, 'the recipes');
  await server.ctl('recipe take alice minecraft:chest');
  await becomes(() => recipeFor(alice, '1 chest'), undefined);
  await server.ctl('recipe take alice *');
  await becomes(() => alice.view.recipes.size, 0);
});

scenario('a bot enchants a sword', async (server) => {
  const alice = await botAt(server, 'enchanting_table', 'iron_sword', 'lapis_lazuli 3');
  await server.ctl('xp set alice 30 levels');
  const table = await alice.bot.openEnchantmentTable(alice.bot.blockAt(station));
  await table.putTargetItem(table.findInventoryItem('iron_sword'));
  await table.putLapis(table.findInventoryItem('lapis_lazuli'));
  await until(() => table.enchantments[0].expected.enchant >= 0, 'an offer');
  const { enchant: id, level } = table.enchantments[0].expected;
  const sword = await table.enchant(0);
  const { enchantments } = sword.components.find(({ type }) => type === 'enchantments').data;
  assert.ok(enchantments.some((own) => own.id === id && own.level === level));
  await becomes(() => [alice.bot.experience.level, alice.view.window.slots[1]], [29, '2 lapis_lazuli']);
});

scenario('a bot renames a sword on an anvil, and a name that is too long is ignored', async (server) => {
  const alice = await botAt(server, 'anvil', 'iron_sword');
  await server.ctl('xp set alice 5 levels');
  const anvil = await alice.bot.openAnvil(alice.bot.blockAt(station));
  await anvil.rename(anvil.findInventoryItem('iron_sword'), 'Edge');
  await becomes(() => alice.bot.experience.level, 4);
  const sword = await alice.until(() => anvil.items().find(({ customName }) => customName), 'a named sword');
  assert.match(JSON.stringify(sword.customName), /Edge/);

  await alice.bot.moveSlotItem(sword.slot, 0);
  alice.send('name_item', { name: 'x'.repeat(51) });
  await alice.sync();
  assert.deepEqual([alice.view.window.slots[2], alice.view.window.properties], [null, [0]]);
});
