import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, becomes, words } from '../../e2e/harness/scenario.js';

/** Whether to run the long form of the tests that have one. */
export const full = Boolean(process.env.E2E_FULL);
export const faults = { 'faults.enabled': true };
/** Nothing is saved but by a flush or a hand-over, so the test knows what a crash takes back. */
export const seldomSaved = { 'save.interval': '10m' };

export const flatWorlds = (...names) => Object.fromEntries(names.map((name) => [`worlds.${name}.generator`, 'flat']));
export const chest = at(2, 0, 0);
export const placeChest = (world) => `execute in ${world} run setblock ${words(chest)} chest`;

export const tryCheck = (server, data) => server.launch(['check', ...server.storeArguments(data)]).ended();

/** The totals of a store that `orrery check` must find sound, with `item` and `entity` by name. */
export async function check(server) {
  const { exit, lines, output } = await tryCheck(server);
  assert.equal(exit.code, 0, output);
  const totals = { item: {}, entity: {} };
  for (const line of lines.slice(0, -1)) {
    const [, label, name, count] = /^(\w+)(?: (\S+))?: (\d+)$/.exec(line);
    if (name) totals[label][name] = Number(count);
    else totals[label] = Number(count);
  }
  return totals;
}

/** Runs a command that must fail, and returns the reply. */
export async function refusalOf(server, command) {
  const { exit, output } = await server.tryCtl(command);
  assert.equal(exit.code, 1, output);
  return output;
}

export async function travel(server, player, world) {
  await server.ctl(`world tp ${player.name} ${world}`);
  await player.arrives(world);
}

export const linesWith = (server, pattern) => server.program.lines.filter((line) => pattern.test(line));
export const logFileOf = (server) => readFileSync(join(server.data, 'logs', 'orrery.log'), 'utf8');

export async function restartsOf(server, actor) {
  return (await server.api('actors')).find(({ name }) => name === actor)?.restarts;
}

/** Crashes an actor that is running, and waits until it has been replaced. */
export async function crashActor(server, actor) {
  const before = (await restartsOf(server, actor)) ?? 0;
  await server.ctl(`fault crash ${actor}`);
  await becomes(() => restartsOf(server, actor), before + 1);
}
