// Slow and hung worlds. These tests mostly wait, so they run side by side.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, becomes, runScenario, scenario, until } from '../e2e/harness/scenario.js';
import { intents } from '../e2e/harness/wire.js';
import { check, crashActor, faults, flatWorlds, full, linesWith, logFileOf, restartsOf, seldomSaved, travel } from './harness/faults.js';

const worlds = ['throwing', 'crashing', 'slow', 'hung', 'healthy'];
const always = 1_000_000;
/** Longer than a keep-alive may go unanswered. */
const measuredMs = 45_000;

const tickOf = async (server, world) => (await server.world(world)).tick;

async function expectNamed(server, mode) {
  await server.program.prints(/World hung is stalled: .* in the input phase, at an injected stall/);
  await server.program.prints(/World throwing, tick \d+, entities phase: .*injected fault/);
  if (mode === 'independent') return;
  for (const world of ['slow', 'hung']) {
    await server.program.prints(new RegExp(`World ${world} is detached`));
    assert.equal((await server.world(world)).state, 'detached');
  }
}

/** In lock-step, every world would tick as often as the healthy one. */
async function expectOwnClocks(server) {
  const watched = ['healthy', 'slow', 'hung', 'throwing'];
  const ticks = () => Promise.all(watched.map((world) => tickOf(server, world)));
  const before = await ticks();
  await until(async () => {
    const [healthy, slow, hung, throwing] = (await ticks()).map((tick, index) => tick - before[index]);
    return healthy > slow + 5 && slow > hung + 5 && throwing > 5;
  }, 'the worlds to draw apart');
}

async function measure(server) {
  const [began, first] = [performance.now(), await tickOf(server, 'healthy')];
  const end = began + measuredMs;
  let lowest = Infinity;
  while (performance.now() < end) {
    await server.ctl('fault crash world/crashing');
    await sleep(5000);
    lowest = Math.min(lowest, (await server.world('healthy')).tps);
  }
  const tps = ((await tickOf(server, 'healthy')) - first) / ((performance.now() - began) / 1000);
  return `the healthy world ran at ${tps.toFixed(2)} TPS, and at ${lowest.toFixed(2)} in its worst five seconds`;
}

async function fourBadWorlds(server, mode, context) {
  server.expectedErrors.push(/injected fault/, /more failures/);
  const players = [];
  for (const world of worlds) {
    players.push(await server.join(`in_${world}`));
    await travel(server, players.at(-1), world);
  }
  await server.ctl(`fault throw phase throwing entities ${always}`, `fault stall slow 200 ${always}`);
  await server.ctl(`fault stall hung 5000 ${always}`);
  server.wire('a login that reads nothing').handshake(intents.login).startLogin('deaf').socket.pause();
  await crashActor(server, 'world/crashing');
  await expectNamed(server, mode);
  await crashActor(server, 'world/crashing');
  await expectOwnClocks(server);
  if (full) context.diagnostic(await measure(server));

  await server.ctl('fault stall slow 0', 'fault stall hung 0');
  await until(() => restartsOf(server, 'world/crashing'));
  for (const world of worlds) await server.ctl(`give in_${world} diamond`);
  for (const player of players) await player.until(() => player.view.carried.includes('1 diamond'));
  if (full && mode !== 'independent') await server.program.prints(/World slow keeps up again/);
}

describe('slow and hung worlds', { concurrency: !full }, () => {
  for (const mode of ['sequential', 'parallel', 'independent']) {
    test(`four bad worlds hold up no fifth, and nobody times out (${mode})`, (context) =>
      runScenario({ ...faults, ...flatWorlds(...worlds), 'tick.mode': mode }, (server) => fourBadWorlds(server, mode, context)));
  }

  scenario('with tick.detach = false a stalled world is named, and waited for', { ...faults, 'tick.detach': false }, async (server) => {
    const alice = await server.join('alice');
    await server.ctl('fault stall overworld 2000');
    await server.program.prints(/World overworld is stalled/);
    await alice.sync();
    assert.deepEqual(linesWith(server, /detached/), []);
  });

  scenario('a stop saves the others, names a hung world and fails', { ...faults, ...seldomSaved, ...flatWorlds('hung') }, async (server) => {
    const cause = /these worlds are hung, and keep their last save: hung$/m;
    server.expectedErrors.push(cause);
    await server.join('alice');
    await server.ctl('execute in hung run summon pig 0 -60 0', 'save-all flush', 'give alice diamond 5');
    await server.ctl(`fault stall hung ${always}`);
    await server.program.prints(/World hung is stalled/);
    const waiting = server.launch(['ctl', '--data', server.data, 'execute in hung run setblock 1 -60 1 stone']);
    await server.ctl('list', 'setblock 1 -60 1 gold_block');
    assert.equal(waiting.exit, undefined, 'one ctl waited for another');

    const stop = await server.tryCtl('stop');

    assert.deepEqual([stop.exit.code, (await waiting.ended()).exit.code], [1, 1]);
    assert.match(stop.output, cause);
    assert.deepEqual((await server.program.ended()).exit, { code: 1, signal: null });
    for (const text of [server.program.lines.at(-1), logFileOf(server)]) assert.match(text, cause);
    const { item, entity } = await check(server);
    assert.deepEqual([item, entity], [{ diamond: 5 }, { pig: 1, player: 1 }]);
    await server.start();
    const alice = await server.join('alice');
    await becomes(() => alice.view.blockAt(at(1, 0, 1)), 'gold_block');
  });
});
