// Three nodes under players who carry items, and what can be done to them.
import { setTimeout as sleep } from 'node:timers/promises';
import { carrier, setUp, worlds } from './carriers.js';
import { watchWriters } from './writers.js';

const clusterErrors = [/renew its lease|was evicted|save of this node was refused|Saving failed|Reading failed|cannot keep the|from its last save/];

/** Brings those who are not connected back, each at another node. */
export function logInAgain(cluster, players) {
  const { running } = cluster;
  return Promise.all(players.map((old, index) => (old.closed ? carrier(running[index % running.length], old.name) : old)));
}

export async function startCarriers(cluster) {
  cluster.expectedErrors.push(...clusterErrors);
  const [first] = await cluster.add('a', 'b', 'c');
  await watchWriters(cluster);
  const players = await setUp(first);
  await first.script(worlds.map((world) => `execute in ${world} run forceload add 0 0`));
  await Promise.all(players.map((player) => player.quit()));
  return logInAgain(cluster, players);
}

/** A move may fail, since the cluster may still be recovering. */
export async function spreadWorlds(cluster, offset) {
  const { running } = cluster;
  const move = (world, index) => `world migrate ${world} ${running[(index + offset) % running.length].name}`;
  await Promise.all(worlds.map(move).map((command) => running[0].tryCtl(command)));
}

/** The commands that they typed during a fault have all had their turn. */
export const atRest = (players) => Promise.all(players.map((player) => player.command('help list', /list/)));

/** Each lasts for `ms`, and is over when it returns. */
export const clusterFaults = {
  async kill(cluster, node, ms) {
    await node.crash();
    await sleep(ms);
    await node.start();
  },
  async freeze(cluster, node, ms) {
    node.program.signal('SIGSTOP');
    await sleep(ms);
    node.program.signal('SIGCONT');
  },
  'cut from peers': (cluster, node, ms) => breakFor(node.fromPeers, 'cut', ms),
  'cut from the database': (cluster, node, ms) => breakFor(node.toDatabase, 'silence', ms),
  async 'database restart'({ postgres }, node, ms) {
    await postgres.stop({ crash: true });
    await sleep(ms);
    await postgres.restart();
  },
  'silence between all nodes': ({ nodes }, node, ms) => Promise.all(nodes.map((one) => breakFor(one.fromPeers, 'silence', ms))),
};

async function breakFor(proxy, how, ms) {
  proxy[how]();
  await sleep(ms);
  proxy.heal();
}
