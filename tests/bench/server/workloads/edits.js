import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../median.js';

const settleMs = 1000;
const quietMs = 400;
/** A server that uses less than this beyond its idle rate has finished lighting and sending. */
const busyMsPerS = 50;
const longestLightingMs = 30_000;
const measuredFills = 3;
const peerWarmUpFills = 2;
const chunkBlocks = 16;
const telemetryWindowMs = 5000;

async function untilQuiet({ child }, idle) {
  for (let waitedMs = 0; waitedMs < longestLightingMs; waitedMs += quietMs) {
    const { cpuMsPerS } = await child.cost(() => sleep(quietMs));
    if (cpuMsPerS < idle.cpuMsPerS + busyMsPerS) return;
  }
  throw new Error('the server stayed busy after a fill');
}

const fill = {
  name: 'fill',
  title: '`fill` a million blocks, lit and sent',
  beside: true,
  figures: { cpu: { label: 'CPU ms', atMost: 100 } },
  checks: { kib: { label: 'KiB received for each fill' }, packets: { label: 'packets' } },
  async measure(trial) {
    const server = await trial.server();
    const side = Math.round(Math.cbrt(trial.sized(1_000_000)));
    const from = [-Math.floor(side / 2), -50, -Math.floor(side / 2)];
    const to = from.map((start) => start + side - 1);
    const rounds = measuredFills + (trial.isPeer ? peerWarmUpFills : 0);
    const { cpu, report } = await trial.watched(server, async () => {
      const idle = await server.child.cost(() => sleep(settleMs));
      const fillWith = (block) => server.fill(from, to, block).then(() => untilQuiet(server, idle));
      const costs = [];
      for (let round = 0; round < rounds; round++) {
        const { cpuMs, wallMs } = await server.child.cost(() => fillWith('stone'));
        costs.push(cpuMs - (idle.cpuMsPerS * wallMs) / 1000);
        await fillWith('air');
      }
      return { cpu: median(costs.slice(-measuredFills)) };
    });
    const fills = 2 * rounds;
    return { cpu, kib: report.hold.bytes_received / 1024 / fills, packets: report.hold.packets / fills };
  },
};

const save = {
  name: 'save',
  title: 'Save 10,000 changed chunks',
  figures: { heldMs: { label: 'longest tick above the median, ms', atMost: 2 }, ms: { label: 'ms until durable' } },
  checks: { chunks: { label: 'chunks loaded' }, jitterMs: { label: 'longest tick above the median with no save, ms' } },
  async measure(trial) {
    const server = await trial.server({ settings: { 'save.interval': '60m' } });
    const side = Math.round(Math.sqrt(trial.sized(10_000)));
    const lastX = side * chunkBlocks - 1;
    const rows = Array.from({ length: side }, (_, row) => row * chunkBlocks);
    const load = (z) => `forceload add 0 ${z} ${lastX} ${z}`;
    const change = (z) => `fill 0 -61 ${z} ${lastX} -61 ${z} stone`;
    // Random ticks in so many chunks vary from tick to tick by more than the goal, save or no save.
    await server.run('gamerule random_tick_speed 0', /is now set/);
    await server.run('tick rate 1000', /tick rate/);
    await server.run([...rows.map(load), ...rows.map(change)], /^Marked|^Successfully filled/);
    await server.run('tick rate 20', /tick rate/);
    await sleep(telemetryWindowMs + settleMs);
    const aboveMedian = (world) => world.tick_max_ms - world.tick_ms.p50;
    const jitterMs = aboveMedian((await server.awakeWorlds())[0]);
    const { wallMs } = await server.child.cost(() => server.save());
    await sleep(settleMs);
    const [world] = await server.awakeWorlds();
    if (wallMs + settleMs > telemetryWindowMs) trial.doubts.push("the save outlasted telemetry's five seconds");
    return { heldMs: aboveMedian(world), jitterMs, ms: wallMs, chunks: world.chunks };
  },
};

export const edits = [fill, save];
