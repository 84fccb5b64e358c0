// Mineflayer players who carry a fixed stock of items between the chests of several worlds.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { clickModes } from '../../e2e/harness/player.js';
import { until } from '../../e2e/harness/scenario.js';
import { chest, check, flatWorlds, placeChest, travel } from './faults.js';

export const names = ['alice', 'bob', 'carol'];
export const worlds = ['overworld', 'east', 'west'];
export const settings = flatWorlds(...worlds);
export const stock = { diamond: 64, emerald: 50, ender_pearl: 16 };
const longestPauseMs = 50;

/** On a busy machine mineflayer asks for one chunk a tick, and its players would leave each world half seen. */
const rewrite = (packet, fields) => (packet === 'chunk_batch_received' ? { chunksPerTick: 64 } : fields);

export const carrier = (server, name) => server.bot(name, { rewrite });
export const logIn = (server) => Promise.all(names.map((name) => carrier(server, name)));

/** Returns the players, once the chests, the stock and a pig are durable. */
export async function setUp(server) {
  const players = await logIn(server);
  const gifts = Object.entries(stock).map(([item, count], index) => `give ${names[index]} ${item} ${count}`);
  await server.ctl(...worlds.map(placeChest), ...gifts, ...names.map((name) => `op ${name}`));
  await server.ctl('summon pig -6 -60 -6 {NoAI:1b,Tags:["carried"]}', 'save-all flush');
  return players;
}

/** The players do not wait for the server's answers, so that a fault can come between any two steps of anything. */
export class Carrying {
  clicks = 0;
  /** The changes of world, by player. */
  trips = Object.fromEntries(names.map((name) => [name, 0]));
  #dice;
  #halted = false;
  #loops;

  constructor(players, dice) {
    this.#dice = dice;
    this.#loops = Promise.all(players.map((player) => this.#carry(player)));
  }

  get allTrips() {
    return Object.values(this.trips).reduce((sum, count) => sum + count);
  }

  async halt() {
    this.#halted = true;
    await this.#loops;
  }

  /** Waits until each player has been to another world, and items have been moved. */
  async goesOn() {
    const [trips, clicks] = [{ ...this.trips }, this.clicks];
    const hasTravelled = (name) => this.trips[name] > trips[name];
    await until(() => this.clicks > clicks && names.every(hasTravelled), 'every player to carry on');
  }

  async #carry(player) {
    let world = player.view.world.name;
    while (!this.#halted && !player.closed) {
      if (player.view.world.name !== world && worlds.includes(player.view.world.name)) {
        world = player.view.world.name;
        this.trips[player.name]++;
      }
      this.#step(player)?.catch((error) => player.errors.push(error.stack));
      await sleep(this.#dice.below(longestPauseMs));
    }
  }

  #step({ bot, view }) {
    const { below, pick } = this.#dice;
    const roll = below(20);
    if (roll < 2) return bot.chat(`/world tp @s ${pick(worlds.filter((world) => world !== view.world.name))}`);
    if (roll === 2) return bot.chat(`/execute in ${pick(worlds)} run tp @e[tag=carried] -6 -60 -6`);
    const window = bot.currentWindow;
    if (!window || window.id !== view.window?.id) {
      const block = bot.blockAt(chest);
      return block?.name === 'chest' ? bot.lookAt(chest.offset(0.5, 0.5, 0.5), true).then(() => bot.activateBlock(block)) : undefined;
    }
    if (roll < 5) return bot.closeWindow(window);
    const filled = window.slots.filter(Boolean);
    if (!window.selectedItem && filled.length === 0) return undefined;
    this.clicks++;
    if (window.selectedItem) return bot.clickWindow(below(window.slots.length), 0, clickModes.pickUp);
    const { slot } = pick(filled);
    return roll < 11 ? bot.clickWindow(slot, 1, clickModes.pickUp) : bot.clickWindow(slot, 0, clickModes.quickMove);
  }
}

export async function expectStockInStore(server) {
  const totals = await check(server);
  assert.deepEqual([totals.item, totals.entity], [stock, { pig: 1, player: names.length }]);
  return totals;
}

/** Counts what players at rest carry, and what one of them finds in each world. */
export async function expectStockInGame(server, players) {
  for (const player of players) {
    await player.sync();
    await player.arrives();
    player.send('close_window', { windowId: player.view.window?.id ?? 0 });
    await player.sync();
  }
  const stacks = players.flatMap(({ view }) => view.carried);
  const [counter] = players;
  let pigs = 0;
  for (const world of worlds) {
    await travel(server, counter, world);
    await counter.until(() => counter.bot.blockAt(chest)?.name === 'chest' && counter.view.columnAt({ x: -6, z: -6 }));
    const window = await counter.bot.openContainer(counter.bot.blockAt(chest));
    stacks.push(...counter.view.window.slots.filter(Boolean), ...counter.view.drops);
    pigs += counter.view.all('pig').length;
    window.close();
  }
  const found = {};
  for (const [count, item] of stacks.map((stack) => stack.split(' '))) found[item] = (found[item] ?? 0) + Number(count);
  assert.deepEqual([found, pigs], [stock, 1]);
}
