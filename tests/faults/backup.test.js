// Backups of a busy server, and what they restore to.
import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dice, seed } from '../e2e/harness/dice.js';
import { scenario, until } from '../e2e/harness/scenario.js';
import { Carrying, expectStockInGame, expectStockInStore, logIn, settings, setUp } from './harness/carriers.js';
import { full } from './harness/faults.js';

async function orrery(server, expectedCode, ...args) {
  const { exit, output } = await server.launch([...args, '--data', server.data]).ended();
  assert.equal(exit.code, expectedCode, output);
  return output;
}

scenario('backups taken in play restore the exact count', { ...settings, 'save.interval': '50ms' }, async (server) => {
  const carrying = new Carrying(await setUp(server), dice(seed));
  const files = Array.from({ length: full ? 50 : 2 }, (_, index) => `${index}.backup`);
  try {
    for (const file of files) {
      await carrying.goesOn();
      await orrery(server, 0, 'backup', file);
    }
  } finally {
    await carrying.halt();
  }
  assert.equal(statSync(join(server.folder, files[0])).mode & 0o777, 0o600);
  assert.match(await orrery(server, 1, 'backup', files[0]), /already there/);
  assert.match(await orrery(server, 1, 'backup', 'data/orrery.db', '--replace'), /not overwritten/);
  assert.match(await orrery(server, 1, 'restore', files[0], '--replace'), /in use by another server/);
  await server.ctl('world delete west');
  await server.stop();

  assert.match(await orrery(server, 1, 'restore', files[0]), /--replace/);
  assert.match(await orrery(server, 1, 'restore', files[0], '--world', 'east'), /--replace/);
  assert.match(await orrery(server, 1, 'restore', files[0], '--world', 'north'), /no world named north/);
  assert.match(await orrery(server, 0, 'restore', files[0], '--world', 'west'), /^Restored west .*exist twice/s);
  await orrery(server, 0, 'check');
  for (const file of files) {
    assert.match(await orrery(server, 0, 'restore', file, '--replace'), /present state is kept in .*before-restore/);
    await expectStockInStore(server);
  }
  await server.start();
  await expectStockInGame(server, await logIn(server));
});

scenario('scheduled backups keep a set number', { 'backup.interval': '1s', 'backup.keep': 2 }, async (server) => {
  const taken = () => [...server.program.output.matchAll(/Backed up .*\/(scheduled-.*)\n/g)].map(([, name]) => name);
  const folder = join(server.data, 'backups');
  await until(() => taken().length > 0);
  writeFileSync(join(folder, 'mine.backup'), '');
  await server.ctl('world create late void');
  const before = taken().length;
  await until(() => taken().length > before + 2);
  await server.stop();
  assert.deepEqual(readdirSync(folder).sort(), ['mine.backup', ...taken().slice(-2)]);
  const newest = join(folder, taken().at(-1));
  assert.match(await orrery(server, 0, 'restore', newest, '--world', 'late', '--as', 'later'), /^Restored later/);
});
