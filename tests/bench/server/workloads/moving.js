import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Child } from '../child.js';
import { program } from '../orrery.js';
import { pregenerate, radiusFor, terrainWorld } from './worlds.js';

const clockTickMs = 10;
const memoryPollMs = 20;

/** Of the programs that this one has started and seen end. */
function endedCpuMs() {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13);
  return (Number(user) + Number(system)) * clockTickMs;
}

async function runToItsEnd(...args) {
  const [cpuMs, startedMs] = [endedCpuMs(), performance.now()];
  const child = new Child(program, args);
  let peakMib = 0;
  const poll = setInterval(() => {
    try {
      peakMib = Math.max(peakMib, child.residentMib());
    } catch {
      // It has just ended.
    }
  }, memoryPollMs);
  const counted = child.prints(/^\S+( as \S+)?: (\d+) chunks/);
  const [status, [, , chunks]] = await Promise.all([child.ended, counted]).finally(() => clearInterval(poll));
  if (status !== 0) throw new Error(child.lastWords);
  return { chunks: Number(chunks), cpuMs: endedCpuMs() - cpuMs, wallMs: performance.now() - startedMs, peakMib };
}

/** Imports an export of the world, once that has grown to so many chunks. */
async function importOf(server, chunks) {
  const [exported, imported] = ['exported', 'imported'].map((name) => join(server.data, name));
  await pregenerate(server, 'land', radiusFor(chunks));
  await runToItsEnd('export', 'land', exported, '--data', server.data);
  const cost = await runToItsEnd('import', exported, '--data', imported);
  for (const folder of [exported, imported]) rmSync(folder, { recursive: true });
  return cost;
}

const importing = {
  name: 'import',
  title: 'Import 20,000 chunks',
  figures: {
    rate: { label: 'chunks a second', atLeast: 1000 },
    cpu: { label: 'CPU ms for each' },
    growth: { label: 'peak memory over that of a tenth of the world', atMost: 1.1 },
  },
  checks: { chunks: { label: 'chunks' }, peakMib: { label: 'peak MiB' } },
  async measure(trial) {
    const server = await terrainWorld(trial);
    const tenth = await importOf(server, trial.sized(2000, 9));
    const { chunks, cpuMs, wallMs, peakMib } = await importOf(server, trial.sized(20_000, 9));
    return { rate: (chunks / wallMs) * 1000, cpu: cpuMs / chunks, growth: peakMib / tenth.peakMib, chunks, peakMib };
  },
};

export const moving = [importing];
