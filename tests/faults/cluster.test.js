// Real nodes and a real PostgreSQL are killed, frozen and cut off, under players who carry items between the nodes.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { clusterScenarios } from '../e2e/harness/cluster.js';
import { dice, seed } from '../e2e/harness/dice.js';
import { at, becomes, until, words } from '../e2e/harness/scenario.js';
import { Carrying, carrier, expectStockInGame, expectStockInStore, settings, setUp, worlds } from './harness/carriers.js';
import { full } from './harness/faults.js';
import { expectOneWriterEach, watchWriters } from './harness/writers.js';

const scenario = clusterScenarios({ fsync: 'on' });
const leaseMs = 2000;
const stormy = { ...settings, 'cluster.lease': `${leaseMs}ms`, 'save.interval': '500ms' };
const clusterErrors = [/renew its lease|was evicted|save of this node was refused|Saving failed|Reading failed|cannot keep the|from its last save/];

/** Brings those who are not connected back, each at another node. */
function logInAgain(cluster, players) {
  const { running } = cluster;
  return Promise.all(players.map((old, index) => (old.closed ? carrier(running[index % running.length], old.name) : old)));
}

async function start(cluster) {
  cluster.expectedErrors.push(...clusterErrors);
  const [first] = await cluster.add('a', 'b', 'c');
  await watchWriters(cluster);
  const players = await setUp(first);
  await first.script(worlds.map((world) => `execute in ${world} run forceload add 0 0`));
  await Promise.all(players.map((player) => player.quit()));
  return logInAgain(cluster, players);
}

/** A move may fail, since the cluster may still be recovering. */
async function spreadWorlds(cluster, offset) {
  const { running } = cluster;
  const move = (world, index) => `world migrate ${world} ${running[(index + offset) % running.length].name}`;
  await Promise.all(worlds.map(move).map((command) => running[0].tryCtl(command)));
}

/** The commands that they typed during a fault have all had their turn. */
const atRest = (players) => Promise.all(players.map((player) => player.command('help list', /list/)));

/** Each lasts for `ms`, and is over when it returns. */
const faults = {
  async kill(cluster, node, ms) {
    await node.crash();
    await sleep(ms);
    await node.start();
  },
  async freeze(cluster, node, ms) {
    node.program.signal('SIGSTOP');
    await sleep(ms);
    node.program.signal('SIGCONT');
  },
  'cut from peers': (cluster, node, ms) => breakFor(node.fromPeers, 'cut', ms),
  'cut from the database': (cluster, node, ms) => breakFor(node.toDatabase, 'silence', ms),
  async 'database restart'({ postgres }, node, ms) {
    await postgres.stop({ crash: true });
    await sleep(ms);
    await postgres.restart();
  },
  'silence between all nodes': ({ nodes }, node, ms) => Promise.all(nodes.map((one) => breakFor(one.fromPeers, 'silence', ms))),
};

async function breakFor(proxy, how, ms) {
  proxy[how]();
  await sleep(ms);
  proxy.heal();
}

const kinds = Object.keys(faults);
const rounds = full ? 10 * kinds.length : kinds.length;

scenario(`${rounds} faults leave the exact count, and one writer for each world (seed ${seed})`, stormy, async (cluster, context) => {
  const random = dice(seed);
  let players = await start(cluster);
  const seen = { clicks: 0, trips: 0 };
  for (let round = 0; round < rounds; round++) {
    await spreadWorlds(cluster, round);
    const carrying = new Carrying(players, random);
    const [kind, node] = [kinds[round % kinds.length], random.pick(cluster.nodes)];
    try {
      await until(() => carrying.allTrips > 0 && carrying.clicks > 0, 'the players to move items and travel');
      node.program.input.write(`world migrate ${random.pick(worlds)} ${random.pick(cluster.nodes).name}\n`);
      await sleep(random.below(100));
      await faults[kind](cluster, node, random.below((full ? 4 : 2) * leaseMs));
      await cluster.whole();
    } finally {
      await carrying.halt();
    }
    seen.clicks += carrying.clicks;
    seen.trips += carrying.allTrips;
    const lost = players.filter(({ closed }, index) => closed && !(kind === 'kill' && cluster.nodes[index] === node));
    assert.deepEqual(lost.map(({ name }) => name), [], `${kind} of ${node.name} disconnected others`);
    await expectStockInStore(node);
    players = await logInAgain(cluster, players);
  }
  await atRest(players);
  await expectStockInGame(cluster.running[0], players);
  seen.saves = await expectOneWriterEach(cluster);
  seen.evictions = cluster.nodes.flatMap((node) => node.allLines).filter((line) => /was evicted|was refused|gives up/.test(line)).length;
  context.diagnostic(JSON.stringify(seen));
});

scenario('an owner that is frozen past its lease writes nothing more, and a rolling restart loses nothing', stormy, async (cluster) => {
  let players = await start(cluster);
  const [a, b] = cluster.nodes;
  const mark = at(5, 0, 5);
  await a.ctl('world migrate overworld b', 'save-all flush');
  b.toDatabase.silence();
  await a.tryCtl(`setblock ${words(mark)} gold_block`);
  b.program.signal('SIGSTOP');
  await until(async () => (await cluster.holderOf(1)) !== b, 'another node to take the world');
  await a.ctl(`setblock ${words(mark)} diamond_block`, 'save-all flush');
  b.toDatabase.heal();
  b.program.signal('SIGCONT');
  await b.program.prints(/was evicted|was refused/);
  await cluster.whole();
  for (const player of players) await becomes(() => player.view.blockAt(mark), 'diamond_block');

  for (const node of cluster.nodes) {
    await spreadWorlds(cluster, 0);
    const carrying = new Carrying(players, dice(seed));
    await until(() => carrying.allTrips > 0).then(() => node.stop()).finally(() => carrying.halt());
    for (const player of players.filter(({ closed }) => closed)) assert.equal(player.received('transfer').length, 1);
    for (const lease of [1, 4, 5]) assert.notEqual(await cluster.holderOf(lease), node);
    players = await Promise.all(players.map((old) => (old.closed ? followTransfer(cluster, old) : old)));
    await node.start();
    await cluster.whole();
  }
  await atRest(players);
  await expectStockInGame(a, players);
  await cluster.stop();
  await expectStockInStore(a);
  await expectOneWriterEach(cluster);
});

function followTransfer({ running }, player) {
  const [{ port }] = player.received('transfer');
  return carrier(running.find((node) => node.port === port), player.name);
}
