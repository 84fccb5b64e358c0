import { once } from 'node:events';
import protocol from 'minecraft-protocol';
import { version } from '../../../e2e/checker/game.js';
import { median } from '../median.js';
import { fullRate, worstTicks } from './ticks.js';

const cpu = { label: 'CPU ms/s' };
const memory = { label: 'MiB' };
const smoothTicks = { tps: fullRate, tickP99Ms: { label: 'tick p99, ms', atMost: 25 } };
const walkChecks = {
  steps: { label: 'steps sent by each a second', expected: 20 },
  kib: { label: 'KiB received by each a second' },
};

function walkFigures(report) {
  const { hold } = report;
  return {
    cpu: hold.server_cpu_ms_per_s,
    memory: hold.server_rss_mib,
    moves: hold.moves_per_pair_per_s,
    steps: hold.steps_per_client_per_s,
    kib: hold.received_kib_per_client_per_s,
    ...worstTicks(report),
  };
}

function crowd(name, size, { encrypted = false, moveInterval = 2, beside = true, note = '' }, figures) {
  return {
    name,
    title: `Crowd of ${size.toLocaleString('en')}${note}`,
    beside,
    figures: { cpu, memory, ...figures },
    checks: { moves: { label: 'moves received for each pair a second', expected: 20 / moveInterval }, ...walkChecks },
    async measure(trial) {
      const server = await trial.server({ encrypted, moveInterval });
      return walkFigures(await trial.play(server, 'crowd', trial.sized(size, 2)));
    },
  };
}

async function compressionThreshold({ port }) {
  const client = protocol.createClient({ host: '127.0.0.1', port, version, username: 'probe', auth: 'offline' });
  try {
    const [{ threshold }] = await once(client, 'compress', { signal: AbortSignal.timeout(10_000) });
    return threshold;
  } finally {
    client.on('error', () => {}).socket.destroy();
  }
}

const join = {
  name: 'join',
  title: 'One join',
  beside: true,
  figures: { cpu: { label: 'CPU ms', cuberite: 67, aim: 3 } },
  checks: {
    chunks: { label: 'chunks for each join', expected: 289 },
    threshold: { label: 'compression from, bytes', expected: 256 },
  },
  async measure(trial) {
    const server = await trial.server();
    const { ramp, total } = await trial.play(server, 'join', trial.sized(100), 1);
    const threshold = await compressionThreshold(server);
    return { cpu: ramp.server_cpu_ms_per_join, chunks: total.chunks_per_join, threshold };
  },
};

const sum = (values) => values.reduce((total, value) => total + value, 0);
const allTicksMs = (worlds) => sum(worlds.flatMap((world) => Object.values(world.phase_ms)));

function apart(size, beside, figures) {
  const count = size.toLocaleString('en');
  return {
    name: `worlds-${size}`,
    title: `${count} players in ${count} worlds`,
    beside,
    figures: { cpu, memory, ...figures },
    checks: walkChecks,
    async measure(trial) {
      const server = await trial.server({ apart: true });
      // The peer gives each player a world as they join, and needs no commands.
      const report = await trial.play(server, trial.isPeer ? 'crowd' : 'worlds', trial.sized(size));
      return { ...walkFigures(report), cycleMs: median(report.readings.map(allTicksMs)) };
    },
  };
}

/** Small before large, because the peer keeps some of the memory that it has once used. */
export const players = [
  crowd(
    'crowd-100',
    100,
    {},
    { cpu: { ...cpu, cuberite: 157, aim: 30 }, memory: { ...memory, cuberite: 221, aim: 50 } },
  ),
  join,
  crowd('crowd-200', 200, {}, { cpu: { ...cpu, cuberite: 369, aim: 50 } }),
  crowd('crowd-200-every-tick', 200, { moveInterval: 1, note: ', 20 updates a second' }),
  crowd('crowd-400', 400, {}, { cpu: { ...cpu, cuberite: 756, aim: 100 } }),
  crowd('crowd-encrypted', 200, { encrypted: true, note: ', encrypted' }),
  crowd('crowd-1000', 1000, { beside: false }, smoothTicks),
  apart(100, true),
  apart(1000, false, { ...smoothTicks, cycleMs: { label: "all worlds' mean ticks together, ms", atMost: 25 } }),
];
