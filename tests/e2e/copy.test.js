// `orrery cluster copy` and backups, between a data folder and a real PostgreSQL.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Postgres } from './harness/postgres.js';
import { at, becomes, creative, scenario, until, words } from './harness/scenario.js';

const fingerprint = "SELECT count(*), md5(string_agg(md5(key || value), '' ORDER BY key)) FROM orrery.records";

/** Runs `orrery` with a database, and requires that its password is never printed. */
function commandsOn(server, postgres) {
  const launch = (url, args) => server.launch(args, { ORRERY_STORAGE_URL: url });
  const run = async (code, url, ...args) => {
    const { exit, output } = await launch(url, args).ended();
    assert.equal(exit.code, code, output);
    assert.ok(!output.includes(postgres.password), output);
    return output;
  };
  const copying = (to, data) => ['cluster', 'copy', '--to', to, '--data', data];
  return {
    run,
    check: (url, data) => run(0, url, 'check', '--data', data),
    copy: (url, to, data) => run(0, url, ...copying(to, data)),
    refusal: (url, to, data) => run(1, url, ...copying(to, data)),
    startCopy: (url, to, data) => launch(url, copying(to, data)),
  };
}

async function roundTrip(server, postgres) {
  const { run, check, copy, refusal, startCopy } = commandsOn(server, postgres);
  const url = await postgres.createDatabase();
  const back = join(server.folder, 'back');
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(at(2, 0, 0))} gold_block`, 'give alice diamond 7', 'summon pig 3 -60 3');
  await server.ctl('world clone overworld arena');
  await alice.sync();
  assert.match(await refusal(url, 'postgres', server.data), /is in use by a server/);
  await server.stop();
  const totals = await check('', server.data);
  assert.match(totals, /worlds: 4\n[^]*item diamond: 7\n/);

  assert.match(await refusal(url, 'sqlite', back), /there is no store in the database/);
  assert.match(await refusal(url, 'postgres', back), /there is no store at/);
  assert.match(await refusal(url.replace('@', 'x@'), 'postgres', server.data), /password authentication failed/);
  assert.match(await run(2, '', 'cluster', 'copy', '--to', 'postgres'), /set storage\.url/);
  for (const misplaced of [[url], ['--set', url], ['--set', `${url}?sslmode=require`]]) {
    assert.match(await run(2, '', 'cluster', 'copy', '--to', 'postgres', ...misplaced), /postgresql:\/\/\.\.\./);
  }
  assert.ok(!existsSync(back));

  assert.match(await copy(url, 'postgres', server.data), /^Copied \d+ records/m);
  assert.equal(await run(0, '', 'check', '--set', `storage.url=${url}`), totals);
  assert.match(await refusal(url, 'postgres', server.data), /holds a store already/);
  assert.match(await refusal(url, 'sqlite', server.data), /holds a store already/);

  await run(0, url, 'backup', 'whole.backup');
  await run(0, '', 'restore', 'whole.backup', '--data', 'restored');
  assert.equal(await check('', 'restored'), totals);
  await run(0, url, 'restore', 'whole.backup', '--world', 'arena', '--as', 'annex', '--data', 'elsewhere');
  assert.match(await check(url, 'elsewhere'), /worlds: 5\n/);
  await run(0, url, 'restore', 'whole.backup', '--replace', '--data', 'elsewhere');
  assert.equal(await check(url, 'elsewhere'), totals);

  // With enough ballast, a copy can be stopped half way.
  const ballast = "SELECT ('zz/' || n)::bytea, repeat(md5(n::text), 2000)::bytea FROM generate_series(1, 600) n";
  await postgres.sql(url, `INSERT INTO orrery.records ${ballast}`);
  const way = await postgres.proxied(url);
  way.proxy.silenceAfter(10_000_000);
  const killed = startCopy(way.url, 'sqlite', back);
  await until(() => way.proxy.isSilent);
  killed.signal('SIGKILL');
  await killed.ended();
  way.proxy.cut();
  assert.deepEqual(readdirSync(back), ['orrery.db.draft']);
  await copy(url, 'sqlite', back);
  assert.deepEqual(readdirSync(back), ['orrery.db']);

  const second = await postgres.createDatabase();
  const secondWay = await postgres.proxied(second);
  secondWay.proxy.silenceAfter(10_000_000);
  const cutOff = startCopy(secondWay.url, 'postgres', back);
  await until(() => secondWay.proxy.isSilent);
  secondWay.proxy.cut();
  assert.equal((await cutOff.ended()).exit.code, 1);
  assert.equal(await postgres.sql(second, fingerprint), '0|');
  await copy(second, 'postgres', back);
  assert.equal(await postgres.sql(second, fingerprint), await postgres.sql(url, fingerprint));

  await postgres.sql(second, "DELETE FROM orrery.records WHERE key > 'zz/'");
  server.data = join(server.folder, 'home');
  await copy(second, 'sqlite', server.data);
  assert.equal(await check('', server.data), totals);
  await server.start();
  const again = await server.join('alice');
  await becomes(() => again.view.blockAt(at(2, 0, 0)), 'gold_block');
}

scenario('a store goes into PostgreSQL and back, whole or not at all', creative, async (server) => {
  const postgres = await Postgres.start();
  try {
    await roundTrip(server, postgres);
  } finally {
    await postgres.dispose();
  }
});
