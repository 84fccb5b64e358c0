// Three nodes under 200 bots and plugins, for SOAK_MINUTES (an hour by default). In each round worlds are made, moved
// and deleted, and one fault strikes. Only the last node is ever killed, so the other two show what leaks.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { clusterScenarios } from '../e2e/harness/cluster.js';
import { dice, seed } from '../e2e/harness/dice.js';
import { Carrying, expectStockInGame, settings, stock, worlds } from './harness/carriers.js';
import { atRest, clusterFaults, logInAgain, spreadWorlds, startCarriers } from './harness/cluster_faults.js';
import { check, faults } from './harness/faults.js';
import { expectOneWriterEach } from './harness/writers.js';

const minutes = Number(process.env.SOAK_MINUTES ?? 60);
const holdMs = 60_000;
const longestFaultMs = 10_000;
const allowedGrowth = { mib: 1.15, files: 1.15 };

const plugins = mkdtempSync(join(tmpdir(), 'orrery-plugins-'));
for (const file of ['arena.lua', 'islands.lua']) copyFileSync(join('examples/plugins', file), join(plugins, file));
after(() => rmSync(plugins, { recursive: true }));

const mishaps = {
  ...clusterFaults,
  'crash of a world': (cluster, node) => node.tryCtl('fault crash arena'),
  'crash of autosave': (cluster, node) => node.tryCtl('fault crash autosave'),
  'slow world': (cluster, node, ms) => node.tryCtl(`fault stall ${node.name}land-1 ${ms}`),
};

/** 67 bots, whose names and worlds start with their node's. */
const botsOf = ({ name }) => `
duration = "10m"

[[group]]
name = "${name}isle"
clients = 30
ramp = "5s"
view-distance = 3
on-join.type = "-island"
walk = { radius = 2 }
build = { every = "2s" }
hop = { every = "20s", worlds = ["overworld"], type = ["-island delete", "-island"] }
rejoin = { stay = "30s" }

[[group]]
name = "${name}land"
clients = 30
ramp = "5s"
view-distance = 3
clients-per-world = 15
world-setup = ["-world create {world} terrain"]
on-join.run = ["-world tp {name} {world}"]
walk = { radius = 24 }
chat = { every = "30s" }
hop = { every = "20s", run = ["-world tp {name} {world}"] }

[[group]]
name = "${name}duel"
clients = 7
ramp = "5s"
view-distance = 3
on-join.type = "-arena"
fight = { every = "700ms" }
`;

async function startBots(node) {
  writeFileSync(join(node.folder, 'bots.toml'), botsOf(node));
  const load = node.launch(['load', 'bots.toml', '--port', String(node.port), '--data', node.data]);
  await load.prints(/ hold /);
  return async () => {
    load.signal('SIGINT');
    await load.ended();
    return JSON.parse(readFileSync(join(node.folder, 'load-report.json'), 'utf8'));
  };
}

const usageOf = ({ program: { pid } }) => ({
  mib: Math.round(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024),
  files: readdirSync(`/proc/${pid}/fd`).length,
});

/** The directory and the worlds move about, so the nodes' peaks are compared, once the first quarter has warmed them. */
function expectLevel(usages) {
  const peak = (quarter, key) => {
    const rounds = usages.slice((quarter * usages.length) / 4, ((quarter + 1) * usages.length) / 4);
    return Math.max(...rounds.flat().map((usage) => usage[key]));
  };
  for (const [key, growth] of Object.entries(allowedGrowth)) {
    console.log(`The peak of ${key} in each quarter: ${[0, 1, 2, 3].map((quarter) => peak(quarter, key)).join(', ')}`);
    assert.ok(peak(3, key) <= growth * peak(1, key), `${key} grew`);
  }
}

async function moveWorldsFor(ms, cluster, random) {
  const movable = [...worlds, 'arena', ...cluster.nodes.map(({ name }) => `${name}land-1`)];
  for (const end = Date.now() + ms; Date.now() < end; await sleep(1000)) {
    await random.pick(cluster.nodes).tryCtl(`world migrate ${random.pick(movable)} ${random.pick(cluster.nodes).name}`);
  }
}

async function playRound(cluster, players, kind, random) {
  const victim = kind === 'kill' ? cluster.nodes.at(-1) : random.pick(cluster.nodes);
  const endings = await Promise.all(cluster.nodes.map(startBots));
  const carrying = new Carrying(players, random);
  try {
    await moveWorldsFor(holdMs / 2, cluster, random);
    await mishaps[kind](cluster, victim, random.below(longestFaultMs));
    await cluster.whole();
    await moveWorldsFor(holdMs / 2, cluster, random);
    if (kind !== 'kill') await carrying.goesOn();
  } finally {
    await carrying.halt();
  }
  const reports = await Promise.all(endings.map((end) => end()));
  cluster.nodes.forEach((node, index) => {
    if (kind === 'kill' && node === victim) return;
    const { disconnects, refusals } = reports[index];
    assert.deepEqual([disconnects, refusals, players[index].closed], [[], [], false], `on ${node.name}, in ${kind} of ${victim.name}`);
  });
  const sum = (figure) => reports.reduce((all, { total }) => all + total[figure], 0);
  return { kind, victim: victim.name, joins: sum('joins'), hops: sum('world_changes') + carrying.allTrips, clicks: carrying.clicks };
}

async function expectStockAmongTheRest(node) {
  const { item } = await check(node);
  for (const [name, count] of Object.entries(stock)) assert.equal(item[name], count, name);
}

const soaked = { ...settings, ...faults, 'plugins.dir': plugins, 'server.max-players': 300, 'server.view-distance': 3 };

clusterScenarios({ fsync: 'on' })(`${minutes} minutes on three nodes (seed ${seed})`, soaked, async (cluster) => {
  const random = dice(seed);
  const kinds = Object.keys(mishaps);
  const usages = [];
  cluster.expectedErrors.push(/injected/);
  let players = await startCarriers(cluster);
  const [a, b] = cluster.nodes;
  await a.ctl('island-template');
  await a.program.prints(/The template is ready/);
  for (let round = 0, end = Date.now() + minutes * 60_000; Date.now() < end; round++) {
    await spreadWorlds(cluster, round);
    const seen = await playRound(cluster, players, kinds[round % kinds.length], random);
    await a.ctl(...cluster.nodes.map(({ name }) => `world delete ${name}land-${1 + (round % 2)}`));
    await expectStockAmongTheRest(a);
    await Promise.all(players.filter(({ closed }) => !closed).map((player) => player.quit()));
    cluster.nodes.forEach((node) => node.forgetClosed());
    usages.push([a, b].map(usageOf));
    console.log(JSON.stringify({ round, ...seen, usage: usages.at(-1) }));
    players = await logInAgain(cluster, players);
  }
  await atRest(players);
  await expectStockInGame(a, players);
  console.log(`${await expectOneWriterEach(cluster)} saves had one writer each`);
  expectLevel(usages);
});
