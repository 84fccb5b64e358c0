// Actors that crash while players play.
import assert from 'node:assert/strict';
import { dice, seed } from '../e2e/harness/dice.js';
import { at, becomes, scenario } from '../e2e/harness/scenario.js';
import { Carrying, expectStockInGame, expectStockInStore, settings, setUp, worlds } from './harness/carriers.js';
import { chest, crashActor, faults, full, placeChest, seldomSaved } from './harness/faults.js';

const injected = /injected fault$/;
const actors = [
  ...['coordinator', 'directory', 'autosave', 'autosave-writer', 'chunk-load', 'chunk-unload', 'shared-state'],
  ...worlds.slice(0, full ? undefined : 1).flatMap((world) => [`replication/${world}`, `world/${world}`]),
];

for (const mode of full ? ['sequential', 'parallel', 'independent'] : ['sequential']) {
  const name = `each actor crashes in turn, nobody is disconnected and nothing is lost (${mode}, seed ${seed})`;
  scenario(name, { ...settings, ...faults, 'tick.mode': mode, 'save.interval': '500ms' }, async (server) => {
    server.expectedErrors.push(injected);
    const players = await setUp(server);
    const carrying = new Carrying(players, dice(seed));
    try {
      for (const actor of actors) {
        await crashActor(server, actor);
        await carrying.goesOn();
        await expectStockInStore(server);
      }
    } finally {
      await carrying.halt();
    }
    await expectStockInGame(server, players);
    assert.deepEqual(players.filter(({ closed }) => closed), []);
  });
}

/** Crashes an actor of the overworld, and waits until each player has been shown the world afresh. */
async function crashUnder(server, kind, players) {
  server.expectedErrors.push(injected);
  const levels = players.map(({ view }) => view.world);
  await crashActor(server, `${kind}/overworld`);
  for (const [index, player] of players.entries()) {
    await player.until(() => player.view.world !== levels[index], 'a new level');
    await player.arrives('overworld');
  }
}

const kindsIn = ({ view }) => [...view.entities.values()].map(({ kind }) => kind).sort();

scenario('after a world has crashed, clients forget what it has', { ...faults, ...seldomSaved }, async (server) => {
  const players = [await server.join('alice'), await server.join('bob')];
  const [alice] = players;
  await server.ctl('summon pig 4 -60 4 {NoAI:1b}', 'give alice diamond 5', 'save-all flush');
  await server.ctl('summon item 6 -60 6 {Item:{id:"apple"}}', 'setblock 1 -60 1 stone', 'give alice dirt');
  await becomes(() => kindsIn(alice), ['item', 'pig', 'player']);

  await crashUnder(server, 'world', players);

  for (const player of players) await becomes(() => kindsIn(player), ['pig', 'player']);
  assert.deepEqual([alice.view.blockAt(at(1, 0, 1)), alice.view.carried], ['air', ['5 diamond']]);
});

scenario('after replication has crashed, clients see everything once, and play on', faults, async (server) => {
  const players = [await server.join('alice'), await server.join('bob')];
  const [alice, bob] = players;
  await server.ctl('summon pig 4 -60 4 {NoAI:1b}', placeChest('overworld'), 'give alice diamond 5');
  await alice.open(chest);
  const firstHotbarSlot = 54;
  await alice.click(firstHotbarSlot);

  await crashUnder(server, 'replication', players);

  for (const player of players) await becomes(() => kindsIn(player), ['pig', 'player']);
  assert.equal(alice.view.cursor, '5 diamond');
  await alice.click(0);
  assert.equal((await bob.open(chest)).slots[0], '5 diamond');
  alice.moveTo(at(1.5, 0, 1.5));
  await becomes(() => bob.view.playerEntity('alice').position, { ...at(1.5, 0, 1.5) });
});
