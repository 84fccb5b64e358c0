import { setTimeout as sleep } from 'node:timers/promises';
import { fullRate, worstTicks } from './ticks.js';

const groundY = -60;
const pastureBlocks = 96;
/** Zombies see players from 35 blocks, and may despawn further than 32 from any. */
const huntingGroundBlocks = 64;
const busyWorlds = 16;
const scrapeGapMs = 20;
/** A busy world is saved this often, so each span of a multiple of it holds as many saves. */
const saveGapS = 4.55;

/** Spreads mobs evenly over a square around the spawn, by a low-discrepancy sequence, and keeps it loaded. */
export async function scatter(trial, server, { kind = 'cow', count, side = pastureBlocks, world = 'overworld' }) {
  const along = (index, step) => (((((index + trial.seed * count) * step) % 1) - 0.5) * side).toFixed(2);
  const inWorld = world === 'overworld' ? '' : `execute in ${world} run `;
  const summon = (_, index) =>
    `${inWorld}summon ${kind} ${along(index, 0.7548777)} ${groundY} ${along(index, 0.5698403)}`;
  await server.run(`${inWorld}forceload add ${-side / 2} ${-side / 2} ${side / 2} ${side / 2}`, /^Marked/);
  await server.run(Array.from({ length: count }, summon), /^Summoned/);
}

async function pasture(trial, cows) {
  const server = await trial.server();
  await scatter(trial, server, { count: trial.sized(cows) });
  return server;
}

function mobFigures(report, summoned) {
  const [world] = report.readings.at(-1);
  return {
    cpu: report.hold.server_cpu_ms_per_s,
    present: (100 * (world.entities - world.players)) / summoned,
    hits: report.hold.hits_taken / report.hold.seconds,
    ...worstTicks(report),
  };
}

const present = { label: 'mobs still there at the end, %', expected: 100 };

const cows = (count, cpu) => ({
  name: `cows-${count}`,
  title: `${count.toLocaleString('en')} cows`,
  figures: { cpu: { label: 'CPU ms/s', ...cpu }, tps: fullRate },
  checks: { present },
  async measure(trial) {
    return mobFigures(await trial.play(await pasture(trial, count), 'watcher', 1), trial.sized(count));
  },
});

const zombies = {
  name: 'zombies',
  title: '1,000 zombies chase 20 players',
  figures: { cpu: { label: 'CPU ms/s' }, tps: fullRate, tickP99Ms: { label: 'tick p99, ms' } },
  checks: { present, hits: { label: 'blows that land, a second' } },
  async measure(trial) {
    const server = await trial.server();
    const count = trial.sized(1000);
    await server.run(['time set midnight', 'gamerule max_entity_cramming 0'], /^Set |is now set/);
    await scatter(trial, server, { kind: 'zombie', count, side: huntingGroundBlocks });
    return mobFigures(await trial.play(server, 'hunted', trial.sized(20)), count);
  },
};

/** Of all worlds together, when they tick as fast as they can. */
async function sprintTicksPerS(server, seconds) {
  const ticks = async () => (await server.awakeWorlds()).reduce((sum, { tick }) => sum + tick, 0);
  await server.run('tick sprint 100d', /sprinting/);
  await sleep(1000);
  const [before, startedMs] = [await ticks(), performance.now()];
  await sleep(seconds * 1000);
  return ((await ticks()) - before) / ((performance.now() - startedMs) / 1000);
}

const parallel = {
  name: 'parallel',
  title: `${busyWorlds} busy worlds`,
  figures: { gain: { label: '`parallel` against `sequential`, times', atLeast: 1.8 } },
  checks: { sequential: { label: 'world ticks a second, `sequential`' }, together: { label: '`parallel`' } },
  async measure(trial) {
    const inMode = (mode) => ({ settings: { 'tick.mode': mode, 'tick.detach': false } });
    const server = await trial.server(inMode('sequential'));
    for (let number = 1; number <= busyWorlds; number++) {
      await server.run(`world create busy-${number} flat`, /^Created/);
      await scatter(trial, server, { count: trial.sized(1000), world: `busy-${number}` });
    }
    const sequential = await sprintTicksPerS(server, trial.seconds / 2);
    await server.stop();
    await server.start(inMode('parallel'));
    const together = await sprintTicksPerS(server, trial.seconds / 2);
    return { gain: together / sequential, sequential, together };
  },
};

const overheadChecks = { without: { label: 'CPU ms/s without' }, added: { label: 'added' } };

/** The CPU ms/s of `recorder` while it records, and of `other` over the same seconds. */
async function recordBeside(trial, recorder, other, file) {
  await recorder.run(`replay start overworld ${file}`, /^Recording/);
  // The starting state is written once, however long the recording.
  await sleep(1000);
  const seconds = Math.ceil(trial.seconds / 2 / saveGapS) * saveGapS;
  const costs = await Promise.all([recorder, other].map(({ child }) => child.cost(() => sleep(seconds * 1000))));
  await recorder.run('replay stop overworld', /because it was stopped/);
  return costs.map(({ cpuMsPerS }) => cpuMsPerS);
}

/** Two like servers run at once and take turns to record, so that the machine's drift and their own cancel out. */
const replay = {
  name: 'replay',
  title: 'Recording a replay of 10,000 cows',
  figures: { share: { label: 'more CPU, %', atMost: 5 } },
  checks: overheadChecks,
  async measure(trial) {
    const [first, second] = [await pasture(trial, 10_000), await pasture(trial, 10_000)];
    const inTurns = async () => {
      let [recording, without] = [0, 0];
      const turns = [first, second, second, first];
      for (const [turn, recorder] of turns.entries()) {
        const [own, other] = await recordBeside(trial, recorder, recorder === first ? second : first, `${turn}.trace`);
        recording += own / turns.length;
        without += other / turns.length;
      }
      return { share: 100 * (recording / without - 1), added: recording - without, without };
    };
    return trial.watched(first, () => trial.watched(second, inTurns));
  },
};

/** One scrape a second would be lost in the noise, so it makes many and divides. */
const telemetry = {
  name: 'telemetry',
  title: '`/metrics` scraped each second, with 10,000 cows',
  figures: { share: { label: 'more CPU, %', atMost: 1 } },
  checks: overheadChecks,
  async measure(trial) {
    const server = await pasture(trial, 10_000);
    const measureWithout = async () => (await server.child.cost(() => sleep(trial.seconds * 500))).cpuMsPerS;
    const scrapes = Math.ceil((trial.seconds * 500) / scrapeGapMs);
    return trial.watched(server, async () => {
      // Before and after, so that a drift cancels out.
      const before = await measureWithout();
      const { cpuMsPerS, wallMs } = await server.child.cost(async () => {
        for (let done = 0; done < scrapes; done++) await Promise.all([server.get('/metrics'), sleep(scrapeGapMs)]);
      });
      const without = (before + (await measureWithout())) / 2;
      const added = (cpuMsPerS - without) / (scrapes / (wallMs / 1000));
      return { share: (100 * added) / without, added, without };
    });
  },
};

export const mobs = [cows(2000, { cuberite: 225, aim: 40 }), cows(10_000, { atMost: 250 }), zombies, parallel];
export const overheads = [replay, telemetry];
