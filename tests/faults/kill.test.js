// kill -9 at seeded random moments, all on one store.
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { dice, seed } from '../e2e/harness/dice.js';
import { runScenario, until } from '../e2e/harness/scenario.js';
import { Carrying, expectStockInGame, expectStockInStore, logIn, names, settings, setUp } from './harness/carriers.js';
import { full } from './harness/faults.js';

const killsInPlay = full ? 200 : 2;
const killsBetweenCounts = full ? 10 : 2;

/** Before it listens, while it examines the store and folds in the write-ahead log. */
async function killInStartUp(server, { below }, startUpMs) {
  server.program = server.launch(server.serveArguments());
  await sleep(below(startUpMs));
  await server.crash();
}

/** While worlds wake, give up the players that they held and send their travellers again. */
async function killInRecovery(server, { below }) {
  await server.start();
  const players = names.map((name) => server.connect(name));
  await Promise.all(players.map(({ client }) => once(client, 'connect')));
  await sleep(below(400));
  await server.crash();
}

async function killInPlay(server, random, players) {
  const carrying = new Carrying(players, random);
  try {
    const clicks = 1 + random.below(20);
    await until(() => carrying.clicks >= clicks && carrying.allTrips > 0, 'the players to move items and travel');
    if (random.below(4) === 0) random.pick(players).bot.quit();
    await sleep(random.below(300));
    await server.crash();
  } finally {
    await carrying.halt();
  }
  await Promise.all(players.map((player) => player.disconnected()));
  return carrying;
}

test(`${killsInPlay} kills in play, and others between them, leave the exact count (seed ${seed})`, (context) =>
  runScenario({ ...settings, 'save.interval': '100ms' }, async (server) => {
    const random = dice(seed);
    const seen = { 'kills in start-up': 0, 'kills in recovery': 0, 'with a traveller saved': 0, clicks: 0, trips: 0 };
    let players = await setUp(server);
    let startUpMs = 50;
    for (let kill = 1; kill <= killsInPlay; kill++) {
      const { clicks, allTrips } = await killInPlay(server, random, players);
      seen.clicks += clicks;
      seen.trips += allTrips;
      if ((await expectStockInStore(server)).travellers > 0) seen['with a traveller saved']++;
      if (kill % 2 === 0) {
        await killInStartUp(server, random, startUpMs);
        seen['kills in start-up']++;
      } else {
        await killInRecovery(server, random);
        seen['kills in recovery']++;
      }
      await expectStockInStore(server);
      server.forgetClosed();

      const began = Date.now();
      await server.start();
      startUpMs = Date.now() - began;
      players = await logIn(server);
      if (kill % killsBetweenCounts === 0) await expectStockInGame(server, players);
    }
    context.diagnostic(JSON.stringify(seen));
  }));
