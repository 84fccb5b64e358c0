// A mineflayer bot, with no commands, from an empty hand to an iron pickaxe. It takes a few minutes of play.
import assert from 'node:assert/strict';
import pathfinding from 'mineflayer-pathfinder';
import { scenario, until } from './harness/scenario.js';

const { goals, Movements, pathfinder } = pathfinding;
const settings = {
  'worlds.overworld.generator': 'terrain',
  'worlds.overworld.seed': process.env.E2E_SEED ?? 1,
  'server.view-distance': 4,
  'server.simulation-distance': 4,
  skip: !process.env.E2E_FULL && 'it needs E2E_FULL',
};

class Survivor {
  constructor(player) {
    this.player = player;
    this.bot = player.bot;
    this.bot.loadPlugin(pathfinder);
    const movements = new Movements(this.bot);
    Object.assign(movements, { allowParkour: false, allowSprinting: false, maxDropDown: 3 });
    movements.scafoldingBlocks = [this.id('dirt')];
    this.bot.pathfinder.setMovements(movements);
  }

  id(name) {
    return this.bot.registry.itemsByName[name].id;
  }

  count(name) {
    return this.bot.inventory.count(this.id(name), null);
  }

  nearest(matches) {
    const matching = this.bot.registry.blocksArray.filter(({ name }) => matches(name)).map(({ id }) => id);
    return this.bot.findBlocks({ matching, maxDistance: 48, count: 64 }).map((at) => this.bot.blockAt(at));
  }

  /** False if it found no way. */
  reach(goal) {
    return this.bot.pathfinder.goto(goal).then(
      () => true,
      () => false,
    );
  }

  async fetchDrops(name) {
    await this.bot.waitForTicks(12);
    for (const drop of Object.values(this.bot.entities)) {
      if (drop.isValid && drop.name === 'item' && drop.getDroppedItem()?.name === name) {
        const { x, y, z } = drop.position.floored();
        await this.reach(new goals.GoalBlock(x, y, z));
        await this.bot.waitForTicks(4);
      }
    }
  }

  async gather(blockName, dropName, wanted) {
    const tried = new Set();
    while (this.count(dropName) < wanted) {
      assert.ok(tried.size < wanted + 15, `the bot keeps failing to get ${dropName}`);
      const { position } = this.nearest((name) => name === blockName).find((one) => !tried.has(`${one.position}`));
      tried.add(`${position}`);
      if (!(await this.reach(new goals.GoalNear(position.x, position.y, position.z, 2)))) continue;
      const block = this.bot.blockAt(position);
      if (block.name === blockName) {
        const tool = this.bot.pathfinder.bestHarvestTool(block);
        if (tool) await this.bot.equip(tool, 'hand');
        await this.bot.dig(block);
      }
      await this.fetchDrops(dropName);
    }
  }

  async craft(name, times, table) {
    const before = this.count(name);
    const [recipe] = this.bot.recipesFor(this.id(name), null, 1, table);
    assert.ok(recipe, `the bot lacks what ${name} takes`);
    for (let made = 0; made < times; ++made) {
      await this.bot.craft(recipe, 1, table);
      await this.player.sync();
    }
    assert.equal(this.count(name), before + times * recipe.result.count);
  }

  /** On a floor beside the bot, which it clears if it must. */
  async setUp(name) {
    const feet = this.bot.entity.position.floored();
    const places = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => feet.offset(x, 0, z)));
    const isFree = (at) =>
      this.bot.blockAt(at.offset(0, -1, 0)).boundingBox === 'block' &&
      !['crafting_table', 'furnace'].includes(this.bot.blockAt(at).name) &&
      Math.max(Math.abs(at.x + 0.5 - this.bot.entity.position.x), Math.abs(at.z + 0.5 - this.bot.entity.position.z)) >
        0.81;
    const place = places.find(isFree);
    if (!this.bot.blockAt(place).name.endsWith('air')) await this.bot.dig(this.bot.blockAt(place));
    await this.player.build(name, place.offset(0, -1, 0));
    return this.bot.blockAt(place);
  }
}

scenario('a bot fells a tree, mines and smelts iron, and makes an iron pickaxe', settings, async (server) => {
  // The bot cannot fight, and an animal may stand where it builds.
  await server.ctl('gamerule spawn_mobs false');
  const survivor = new Survivor(await server.bot('alex'));
  const { bot } = survivor;
  await bot.waitForChunksToLoad();
  const log = survivor.nearest((name) => name.endsWith('_log'))[0].name;
  const planks = log.replace('_log', '_planks');

  await survivor.gather(log, log, 6);
  await survivor.craft(planks, 6);
  await survivor.craft('stick', 2);
  await survivor.craft('crafting_table', 3);
  await survivor.craft('wooden_pickaxe', 1, await survivor.setUp('crafting_table'));

  await survivor.gather('stone', 'cobblestone', 11);
  const table = await survivor.setUp('crafting_table');
  await survivor.craft('stone_pickaxe', 1, table);
  await survivor.craft('furnace', 1, table);

  await survivor.gather('iron_ore', 'raw_iron', 3);
  const furnace = await bot.openFurnace(await survivor.setUp('furnace'));
  await furnace.putFuel(survivor.id(planks), null, 2);
  await furnace.putInput(survivor.id('raw_iron'), null, 3);
  await until(() => furnace.outputItem()?.count === 3, 'three ingots');
  await furnace.takeOutput();
  furnace.close();
  await survivor.player.sync();

  await survivor.craft('iron_pickaxe', 1, await survivor.setUp('crafting_table'));
  assert.match(await server.ctl('clear alex iron_pickaxe 0'), /Found 1 matching/);
});
