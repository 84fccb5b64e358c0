import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../median.js';

const timedCommands = 9;

/** Gives the number of chunks. */
export async function pregenerate(server, world, radius) {
  server.child.type([`world pregenerate ${world} ${radius}`]);
  const [, ending, made] = await server.child.prints(/Pregeneration of world \S+ has (\w+).*, (\d+) of them new/);
  if (ending !== 'finished') throw new Error(server.child.lastWords);
  return Number(made);
}

export async function terrainWorld(trial) {
  const server = await trial.server();
  await server.run(`world create land terrain ${trial.seed}`, /^Created/);
  return server;
}

/** The median time from typing a command to its reply. */
async function replyMs(server, commandNumbered, reply) {
  const times = [];
  for (let number = 1; number <= timedCommands; number++) {
    const startedMs = performance.now();
    await server.run(commandNumbered(number), reply);
    times.push(performance.now() - startedMs);
    // So that the commands do not all meet the same moment of a tick.
    await sleep(7 * number);
  }
  return median(times);
}

export const radiusFor = (chunks) => Math.ceil((Math.sqrt(chunks) - 1) / 2);

const terrain = {
  name: 'terrain',
  title: 'Generate, light and save a chunk',
  figures: { cpu: { label: 'CPU ms', cuberite: 4.8, aim: 1.5 } },
  checks: { chunks: { label: 'chunks' } },
  async measure(trial) {
    const server = await terrainWorld(trial);
    let chunks;
    const { cpuMs } = await server.child.cost(async () => {
      chunks = await pregenerate(server, 'land', radiusFor(trial.sized(4000, 9)));
      await server.save();
    });
    return { cpu: cpuMs / chunks, chunks };
  },
};

const idle = (count, seconds, memory, cpu) => ({
  name: `idle-${count}`,
  title: `${count.toLocaleString('en')} idle worlds`,
  figures: {
    seconds: { label: 'seconds to restart', ...seconds },
    memory: { label: 'MiB', ...memory },
    cpu: { label: 'CPU ms/s', ...cpu },
    wakeMs: { label: 'ms to wake one', atMost: 100 },
  },
  async measure(trial) {
    const server = await trial.server();
    const create = (_, index) => `world create idle-${index + 1} flat`;
    await server.run(Array.from({ length: trial.sized(count, timedCommands) }, create), /^Created/);
    await server.stop();
    const startedMs = performance.now();
    await server.start();
    const restartMs = performance.now() - startedMs;
    await sleep(1000);
    const { cpuMsPerS } = await server.child.cost(() => sleep(trial.seconds * 500));
    const residentMib = server.child.residentMib();
    const wakeMs = await replyMs(server, (number) => `execute in idle-${number} if block 0 0 0 air`, /^Test passed/);
    return { seconds: restartMs / 1000, memory: residentMib, cpu: cpuMsPerS, wakeMs };
  },
});

const clone = {
  name: 'clone',
  title: 'Clone a world of 1,024 chunks',
  figures: {
    ms: { label: 'ms to the reply', atMost: 5 },
    // A page of the store, which is less than two chunks.
    addedKib: { label: 'KiB added to the store', atMost: 4 },
  },
  checks: { chunks: { label: 'chunks' }, storeKib: { label: 'KiB of the store before' } },
  async measure(trial) {
    const server = await terrainWorld(trial);
    const chunks = await pregenerate(server, 'land', radiusFor(trial.sized(1024, 9)));
    await server.stop();
    const storeKib = server.storeKib();
    await server.start();
    const ms = await replyMs(server, (number) => `world clone land copy-${number}`, /^Cloned/);
    await server.stop();
    return { ms, addedKib: (server.storeKib() - storeKib) / timedCommands, chunks, storeKib };
  },
};

export const worlds = [
  terrain,
  idle(100, { cuberite: 12.6, aim: 0.2 }, { cuberite: 636, aim: 30 }, { cuberite: 46, aim: 3 }),
  idle(10_000, { atMost: 1 }, { atMost: 64 }, { atMost: 5 }),
  clone,
];
