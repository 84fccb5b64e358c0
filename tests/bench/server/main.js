// Runs the workloads on the real program, beside Minestom. The table goes to standard output, and progress to standard
// error. The program is build/orrery, or E2E_SERVER. The exit status is 1 if a run failed, but not if a goal is missed.
import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, release, totalmem } from 'node:os';
import { AccountService } from '../../e2e/harness/account_service.js';
import { installMinestom } from './minestom.js';
import { readOptions } from './options.js';
import { Peers } from './peers.js';
import { table } from './table.js';
import { Trial } from './trial.js';
import { workloads } from './workloads/index.js';

const options = readOptions(workloads.map(({ name }) => name));
const { runs, seconds, scale, pattern } = options;
const chosen = workloads.filter(({ name }) => pattern.test(name));
const cases = options.cases ? execFileSync(options.cases, ['--benchmark_list_tests=true'], { encoding: 'utf8' }) : '';
const hasCases = cases.split('\n').some((name) => name && pattern.test(name));
if (chosen.length === 0 && !hasCases) {
  console.error(`bench: nothing matches ${pattern}; --help lists the workloads`);
  process.exit(2);
}
const startingLoad = loadavg()[0];
const accounts = Object.assign(await AccountService.start(), { trusting: true });
const { peers, peerNote } = findPeer();
const results = [];

function findPeer() {
  if (options['no-peer'] || !chosen.some(({ beside }) => beside)) return { peerNote: 'Minestom was not run.' };
  try {
    const { java, description } = installMinestom();
    const warmUpS = options['warm-up'];
    return {
      peers: new Peers({ java, accounts, warmUpS, scale }),
      peerNote: `Minestom ${description}, warmed up for ${warmUpS} s. The ratio is Orrery's figure over Minestom's.`,
    };
  } catch (error) {
    console.error(`Going on without Minestom: ${error.message}`);
    return { peerNote: `Minestom was not run: ${error.message}.` };
  }
}

/** Adds one run to `side`, or the reason why it failed. */
async function attempt(workload, side, seed, isPeer) {
  const trial = new Trial({ seconds, scale, seed, accounts, peers: isPeer ? peers : undefined });
  const subject = `${workload.name}, ${isPeer ? 'Minestom' : 'Orrery'}`;
  const say = (text) => console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${subject}: ${text}`);
  try {
    const run = await workload.measure(trial).finally(() => trial.end());
    side.runs.push(run);
    side.problems.push(...trial.doubts);
    const figures = Object.keys(workload.figures).map((key) => `${key} ${run[key]?.toFixed(2)}`);
    say([...figures, ...trial.doubts].join(', '));
  } catch (error) {
    side.problems.push(`failed: ${error.message}`);
    say(`failed: ${error.message}`);
    process.exitCode = 1;
    if (isPeer) await peers.discard();
  }
}

function printResults() {
  if (results.length === 0) return;
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${machine}, Linux ${release()}; load average ${startingLoad.toFixed(1)} at the start.`);
  const size = scale === 1 ? '' : ` **Every size is ${scale} times what its row says.**`;
  console.log(`${runs === 1 ? 'One run' : `The median of ${runs} runs`}, with holds of ${seconds} s.${size}`);
  console.log(`${peerNote}\n\n${table(results, scale === 1)}`);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    results.at(-1)?.orrery.problems.push('the benchmark was interrupted here');
    printResults();
    process.exit(1);
  });
}

for (const workload of chosen) {
  const [orrery, minestom] = [0, 1].map(() => ({ runs: [], problems: [] }));
  results.push({ workload, orrery, minestom });
  for (let seed = options.seed; seed < options.seed + runs; seed++) {
    await attempt(workload, orrery, seed, false);
    if (workload.beside && peers) await attempt(workload, minestom, seed, true);
  }
}
await peers?.discard();
accounts.close();
printResults();
if (hasCases) {
  const { status } = spawnSync(options.cases, [`--benchmark_filter=${pattern.source}`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
