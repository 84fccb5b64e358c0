// Real nodes and a real PostgreSQL are killed, frozen and cut off, under players who carry items between the nodes.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { clusterScenarios } from '../e2e/harness/cluster.js';
import { dice, seed } from '../e2e/harness/dice.js';
import { at, becomes, until, words } from '../e2e/harness/scenario.js';
import { Carrying, carrier, expectStockInGame, expectStockInStore, settings, worlds } from './harness/carriers.js';
import { atRest, clusterFaults, logInAgain, spreadWorlds, startCarriers } from './harness/cluster_faults.js';
import { full } from './harness/faults.js';
import { expectOneWriterEach } from './harness/writers.js';

const scenario = clusterScenarios({ fsync: 'on' });
const leaseMs = 2000;
const stormy = { ...settings, 'cluster.lease': `${leaseMs}ms`, 'save.interval': '500ms' };

const kinds = Object.keys(clusterFaults);
const rounds = full ? 10 * kinds.length : kinds.length;

scenario(`${rounds} faults leave the exact count, and one writer for each world (seed ${seed})`, stormy, async (cluster, context) => {
  const random = dice(seed);
  let players = await startCarriers(cluster);
  const seen = { clicks: 0, trips: 0 };
  for (let round = 0; round < rounds; round++) {
    await spreadWorlds(cluster, round);
    const carrying = new Carrying(players, random);
    const [kind, node] = [kinds[round % kinds.length], random.pick(cluster.nodes)];
    try {
      await until(() => carrying.allTrips > 0 && carrying.clicks > 0, 'the players to move items and travel');
      node.program.input.write(`world migrate ${random.pick(worlds)} ${random.pick(cluster.nodes).name}\n`);
      await sleep(random.below(100));
      await clusterFaults[kind](cluster, node, random.below((full ? 4 : 2) * leaseMs));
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
  let players = await startCarriers(cluster);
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
