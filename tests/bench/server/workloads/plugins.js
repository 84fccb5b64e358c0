import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { median } from '../median.js';
import { scatter } from './mobs.js';

const tickMs = 50;
const ticksPerS = 20;
/** One more, and the handler would be switched off. */
const failuresInARow = 5;
const misdeeds = ['loop', 'string', 'recursion', 'pattern', 'inheritance', 'blocks', 'entities'];

const withPlugins = (trial, folder) =>
  trial.server({ settings: { 'plugins.dir': fileURLToPath(new URL(folder, import.meta.url)) } });

/** The resident KiB that the server gains for each island that it keeps awake. */
async function kibPerIsland(server, count, work) {
  const inEach = (command) => Array.from({ length: count }, (_, index) => command(`island-${index}`));
  await server.run('tick rate 1000', /tick rate/);
  const beforeMib = server.child.residentMib();
  await server.run(inEach((world) => `world create ${world} void`), /^Created/);
  await server.run(inEach((world) => `execute in ${world} run forceload add 0 0`), /^Marked/);
  await work?.(inEach);
  await server.run('tick rate 20', /tick rate/);
  await server.save();
  const awake = (await server.awakeWorlds()).filter(({ name }) => name.startsWith('island-')).length;
  const kib = ((server.child.residentMib() - beforeMib) * 1024) / count;
  await server.stop();
  return { kib, awake: (100 * awake) / count };
}

const islands = {
  name: 'plugin-islands',
  title: '1,000 awake worlds with the example plugins',
  figures: { added: { label: 'more KiB for each', atMost: 100 } },
  checks: { without: { label: 'KiB for each without' }, awake: { label: 'awake, %', expected: 100 } },
  async measure(trial) {
    const count = trial.sized(1000);
    const bare = await kibPerIsland(await trial.server(), count);
    const server = await withPlugins(trial, '../../../../examples/plugins');
    const runHandlers = (inEach) =>
      server.run(inEach((world) => `execute in ${world} run island`), /Only a player has an island/);
    const { kib, awake } = await kibPerIsland(server, count, runHandlers);
    return { added: kib - bare.kib, without: bare.kib, awake: Math.min(awake, bare.awake) };
  },
};

/** A mob in a wall is hurt on every tick, which its resistance then makes nothing of. */
async function wallIn(trial, server) {
  const side = 64;
  await scatter(trial, server, { count: trial.sized(2000), side });
  await server.run('effect give @e resistance infinite 4 true', /^Applied/);
  await server.fill([-side, -60, -side], [side, -58, side], 'stone');
}

/** The two servers run at once, so that the machine's drift cancels out. */
const unhandled = {
  name: 'plugin-unhandled',
  title: '2,000 cows hurt on each tick, which no plugin handles',
  figures: { share: { label: 'more CPU than without plugins, %', atMost: 3 } },
  checks: { without: { label: 'CPU ms/s without' }, present: { label: 'cows still there, %', expected: 100 } },
  async measure(trial) {
    const servers = [await trial.server(), await withPlugins(trial, '../plugins/bystander')];
    await Promise.all(servers.map((server) => wallIn(trial, server)));
    const costs = await Promise.all(servers.map(({ child }) => child.cost(() => sleep(trial.seconds * 500))));
    const [without, beside] = costs.map(({ cpuMsPerS }) => cpuMsPerS);
    const [world] = await servers[1].awakeWorlds();
    return { share: 100 * (beside / without - 1), without, present: (100 * world.entities) / trial.sized(2000) };
  },
};

/** The CPU time of the whole server while it runs, undoes and reports one such handler. */
async function msOf(server, misdeed) {
  const times = [];
  for (let count = 0; count < failuresInARow; count++) {
    const run = () => server.run(`endless-${misdeed}`, /it took more than|it allocated more than|nested more than/);
    times.push((await server.child.cost(run)).cpuMs);
  }
  return median(times);
}

const partOfATick = (label) => ({ label, atMost: tickMs / 2 });

const hostile = {
  name: 'plugin-hostile',
  title: 'A handler that never ends',
  figures: {
    ...Object.fromEntries(misdeeds.map((misdeed) => [misdeed, partOfATick(`${misdeed}, CPU ms`)])),
    flood: partOfATick('a flood of timers, CPU ms for each tick'),
  },
  async measure(trial) {
    const server = await withPlugins(trial, '../plugins/hostile');
    await server.run('forceload add -16 -16 16 16', /^Marked/);
    const figures = {};
    for (const misdeed of misdeeds) figures[misdeed] = await msOf(server, misdeed);
    await server.run('flood', /^Flooding/);
    const { cpuMsPerS } = await server.child.cost(() => sleep(2000));
    return { ...figures, flood: cpuMsPerS / ticksPerS };
  },
};

export const plugins = [islands, unhandled, hostile];
