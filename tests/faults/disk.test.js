// A disk that is full or failing.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { at, becomes, scenario, until } from '../e2e/harness/scenario.js';
import { check, faults, flatWorlds, linesWith, logFileOf, refusalOf, seldomSaved, travel } from './harness/faults.js';

const settings = { ...faults, ...seldomSaved, ...flatWorlds('east') };
const alarm = /Saving failed/;
const allClear = /Saving works again/;

/** The system then refuses the server every write past this offset, in any file. */
const limitFiles = (server, bytes) => execFileSync('prlimit', [`--pid=${server.program.pid}`, `--fsize=${bytes}:`]);
const liftLimit = (server) => limitFiles(server, 'unlimited');
const fillUp = (server) => limitFiles(server, statSync(join(server.data, 'orrery.db-wal')).size + 2000);
const inject = (fault) => (server) => server.ctl(`fault disk ${fault}`);

const outages = {
  'fault disk full': [inject('full'), inject('ok'), /disk is full/],
  'fault disk error': [inject('error'), inject('ok'), /I\/O error/],
  'no room for the rest of a commit': [fillUp, liftLimit, /cannot write to .*orrery\.db/],
  'no room for any file, even the log': [(server) => limitFiles(server, 0), liftLimit, /cannot write to .*orrery\.db/],
};

/** Five diamonds are durable. The emeralds and a trip to another world are not. */
async function playThroughOutage(server, begin) {
  server.expectedErrors.push(alarm);
  const alice = await server.join('alice');
  await server.ctl('give alice diamond 5', 'save-all flush');
  await begin(server);
  await server.ctl('give alice emerald 3');
  await travel(server, alice, 'east');
  await server.ctl('execute in east run setblock 1 -60 1 gold_block');
  assert.match(await refusalOf(server, 'save-all flush'), /Not yet saved/);
  return alice;
}

describe('a failing disk', { concurrency: true }, () => {
  for (const [name, [begin, end, cause]] of Object.entries(outages)) {
    scenario(`${name}: the last save stands, an alarm shows, and saving resumes`, settings, async (server) => {
      await playThroughOutage(server, begin);
      const { state, error } = await server.api('storage');
      assert.equal(state, 'failing');
      assert.match(error, cause);
      assert.deepEqual((await check(server)).item, { diamond: 5 });

      await end(server);

      await becomes(() => server.api('storage'), { state: 'ok', error: null });
      await becomes(async () => (await check(server)).item, { diamond: 5, emerald: 3 });
      await until(() => allClear.test(logFileOf(server)), 'the log file to be written again');
      await server.crash();
      assert.deepEqual([linesWith(server, alarm).length, linesWith(server, allClear).length], [1, 1]);
      await server.start();
      const { view } = await server.join('alice');
      assert.deepEqual([view.world.name, view.carried], ['east', ['5 diamond', '3 emerald']]);
      await becomes(() => view.blockAt(at(1, 0, 1)), 'gold_block');
    });
  }

  scenario('a stop names the cause and fails, and the last save stands', settings, async (server) => {
    const cause = /the last good save stands: the disk is full/;
    server.expectedErrors.push(cause);
    const before = await playThroughOutage(server, inject('full'));

    server.program.signal('SIGTERM');

    assert.deepEqual((await server.program.ended()).exit, { code: 1, signal: null });
    assert.deepEqual((await before.disconnected()).keys, ['multiplayer.disconnect.server_shutdown']);
    for (const text of [server.program.lines.at(-1), logFileOf(server)]) assert.match(text, cause);
    await server.start();
    const { view } = await server.join('alice');
    assert.deepEqual([view.world.name, view.carried], ['overworld', ['5 diamond']]);
  });

  scenario('a stop that finds room in time saves everything', settings, async (server) => {
    const alice = await playThroughOutage(server, fillUp);
    server.program.signal('SIGTERM');
    await alice.disconnected();
    liftLimit(server);
    await server.ended();
    assert.deepEqual((await check(server)).item, { diamond: 5, emerald: 3 });
  });
});
