import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../median.js';
import { scatter } from './mobs.js';

const moved = /^World \S+ moved to node .* paused for (\d+) ms\. Its digest was (\w+), and is (\w+)$/;
const placed = /^World \S+ (moved to|is on|is asleep)/;
const betweenMovesMs = 200;

const costs = (nodes, trial) =>
  Promise.all(nodes.map(async ({ child }) => (await child.cost(() => sleep(trial.seconds * 1000))).cpuMsPerS));

const migration = {
  name: 'cluster-migration',
  title: 'Move a world of 50 players and 1,000 cows 100 times',
  figures: {
    typical: { label: 'median pause, ms' },
    longest: { label: 'longest pause, ms', atMost: 100 },
    differing: { label: 'digests that differ', atMost: 0 },
    disconnects: { label: 'disconnects', atMost: 0 },
    reentries: { label: 'loading screens', atMost: 0 },
  },
  checks: { corrections: { label: 'players put back' }, steps: { label: 'steps sent by each a second', expected: 20 } },
  async measure(trial) {
    const nodes = await trial.cluster('a', 'b', 'c');
    const [a, , c] = nodes;
    await scatter(trial, a, { count: trial.sized(1000) });
    await a.run('world migrate overworld a', placed);
    const moves = [];
    const moveAbout = async () => {
      while (moves.length < trial.sized(100)) {
        a.child.type([`world migrate overworld ${nodes[(moves.length + 1) % nodes.length].name}`]);
        moves.push(await a.child.prints(moved));
        await sleep(betweenMovesMs);
      }
    };
    const { report } = await trial.watched(c, moveAbout, { scenario: 'crowd', count: trial.sized(50) });
    const pauses = moves.map(([, pause]) => Number(pause));
    return {
      typical: median(pauses),
      longest: Math.max(...pauses),
      differing: moves.filter(([, , before, after]) => before !== after).length,
      disconnects: report.total.disconnects,
      reentries: report.total.world_changes,
      corrections: report.hold.corrections,
      steps: report.hold.steps_per_client_per_s,
    };
  },
};

const failover = {
  name: 'cluster-failover',
  title: 'From kill -9 until its world ticks again',
  figures: {
    host: { label: 'any node, seconds', atMost: 5 },
    seat: { label: 'the node with the directory, seconds', atMost: 5 },
  },
  async measure(trial) {
    const [a, b, c] = await trial.cluster('a', 'b', 'c');
    await scatter(trial, a, { count: trial.sized(1000) });
    const secondsAfterKilling = async (node) => {
      await a.run(`world migrate overworld ${node.name}`, placed);
      await a.save();
      // Nodes evict others only once they have themselves been members for a term.
      await sleep(3000);
      const began = performance.now();
      await node.child.kill();
      while (!(await worksOn(c))) await sleep(10);
      return (performance.now() - began) / 1000;
    };
    return { host: await secondsAfterKilling(b), seat: await secondsAfterKilling(a) };
  },
};

/** A world answers this command in one of its ticks. */
async function worksOn({ child }) {
  child.type(['forceload query 0 0']);
  return (await child.prints(/^[^[].*/))[0].includes('is marked');
}

const overheads = {
  name: 'cluster-costs',
  title: 'Three nodes',
  figures: {
    idle: { label: 'an idle node, CPU ms/s' },
    memory: { label: 'an idle node, MiB' },
    worldHost: { label: 'an awake world, on its node, CPU µs/s' },
    worldSeat: { label: 'an awake world, on the directory’s node, CPU µs/s' },
    together: { label: 'a player, all on one node, CPU µs/s' },
    gateway: { label: 'a forwarded player, on their node, CPU µs/s' },
    seat: { label: 'a forwarded player, on the directory’s node, CPU µs/s' },
    host: { label: 'a forwarded player, on their world’s node, CPU µs/s' },
  },
  async measure(trial) {
    const nodes = await trial.cluster('a', 'b', 'c');
    const [a, b, c] = nodes;
    const idle = await costs(nodes, trial);
    const memory = b.child.residentMib();
    const each = async (count) => (await costs(nodes, trial)).map((cost, index) => (1000 * (cost - idle[index])) / count);

    const players = { scenario: 'crowd', count: trial.sized(100) };
    const walking = async (home, gateway) => {
      await a.run(`world migrate overworld ${home.name}`, placed);
      return (await trial.watched(gateway, async () => ({ shares: await each(players.count) }), players)).shares;
    };
    const [together] = await walking(a, a);
    const [seat, host, gateway] = await walking(b, c);

    const names = Array.from({ length: trial.sized(200) }, (_, index) => `w${index}`);
    await a.run(names.map((name) => `world create ${name} flat`), /^Created/);
    await a.run(names.map((name) => `world migrate ${name} b`), placed);
    await a.run(names.map((name) => `execute in ${name} run forceload add 0 0`), /^Marked/);
    const [worldSeat, worldHost] = await each(names.length);
    return { idle: median(idle), memory, worldHost, worldSeat, together, gateway, seat, host };
  },
};

export const cluster = [migration, failover, overheads];
