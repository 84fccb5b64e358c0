import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { median } from '../median.js';
import { scatter } from './mobs.js';

const tickMs = 50;
const ticksPerS = 20;
/** One more, and the handler would be switched off. */
const failuresInARow = 5;
const misdeeds = ['loop', 'string', 'recursion', 'pattern', 'inheritance', 'blocks', 'entities'];

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const withPlugins = (trial, folder) => trial.server({ settings: { 'plugins.dir': pathOf(folder) } });

/** Starts the server again, with only these files for plugins. */
async function restartWith(server, ...files) {
  const folder = join(server.data, 'plugins');
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
  for (const file of files) cpSync(pathOf(file), join(folder, basename(file)));
  await server.start();
}

async function runInIslands(server, count, line, reply) {
  server.child.type([`in-islands ${count} ${line}`]);
  await server.child.prints(new RegExp(`The last island said: ${reply}`));
}

async function settled(server, count) {
  await sleep(2000);
  const kib = (server.child.residentMib() * 1024) / count;
  const awake = (await server.awakeWorlds()).filter(({ name }) => name.startsWith('island-')).length;
  return { kib, awake: (100 * awake) / count };
}

/** The same worlds after a start without plugins, and after one with the plugin, which then runs in each of them. */
const islands = {
  name: 'plugin-islands',
  title: '1,000 awake worlds with the island plugin',
  figures: { added: { label: 'more KiB for each', atMost: 100 } },
  checks: { without: { label: 'KiB of the server for each, without' }, awake: { label: 'awake, %', expected: 100 } },
  async measure(trial) {
    const count = trial.sized(1000);
    const settler = '../plugins/settler.lua';
    const server = await trial.server();
    await restartWith(server, settler);
    await runInIslands(server, count, 'forceload add 0 0', 'Marked');
    await restartWith(server);
    const bare = await settled(server, count);
    await restartWith(server, settler, '../../../../examples/plugins/islands.lua');
    await runInIslands(server, count, 'island', 'Only a player has an island');
    const { kib, awake } = await settled(server, count);
    return { added: kib - bare.kib, without: bare.kib, awake: Math.min(awake, bare.awake) };
  },
};

/** A mob in a wall is hurt on every tick, which its resistance then makes nothing of. */
async function wallIn(trial, server) {
  const side = 64;
  await scatter(trial, server, { count: trial.sized(1000), side });
  await server.run('effect give @e resistance infinite 4 true', /^Applied/);
  await server.fill([-side, -60, -side], [side, -58, side], 'stone');
}

/** Two like servers run at once and take turns to have the plugin on, so that their own differences cancel out. */
const unhandled = {
  name: 'plugin-unhandled',
  title: '1,000 cows hurt on each tick, which no plugin handles',
  figures: { share: { label: 'more CPU than with no plugin on, %', atMost: 3 } },
  checks: { without: { label: 'CPU ms/s with none on' }, handled: { label: 'with an empty handler' } },
  async measure(trial) {
    const start = () => withPlugins(trial, '../plugins/bystander');
    const servers = [await start(), await start()];
    await Promise.all(servers.map((server) => wallIn(trial, server)));
    const costOf = async ({ child }) => (await child.cost(() => sleep(trial.seconds * 125))).cpuMsPerS;
    const turns = [servers, [...servers].reverse(), [...servers].reverse(), servers];
    let [beside, without] = [0, 0];
    for (const [on, off] of turns) {
      await on.run('plugin enable bystander overworld', /is on/);
      await off.run('plugin disable bystander overworld', /is off/);
      const costs = await Promise.all([on, off].map(costOf));
      beside += costs[0] / turns.length;
      without += costs[1] / turns.length;
    }
    await servers[0].run('plugin enable listener overworld', /is on/);
    return { share: 100 * (beside / without - 1), without, handled: await costOf(servers[0]) };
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
