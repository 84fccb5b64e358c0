// The program as an operator meets it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, becomes, scenario, until } from './harness/scenario.js';

const phases = ['input', 'systems', 'services', 'entities', 'population', 'close'];

/** Runs a second server, which must refuse to start with one line. */
async function refusalOf(server, options, status = 1) {
  const { exit, lines } = await server.launch(server.serveArguments(options)).ended();
  assert.deepEqual([exit.code, lines.length], [status, 1], lines.join('\n'));
  return lines[0];
}

scenario('the telemetry port tells of health, worlds and actors', async (server) => {
  const alice = await server.join('alice');
  const statuses = await Promise.all(['/healthz', '/readyz', '/nothing'].map((path) => server.get(path)));
  assert.deepEqual(
    statuses.map(({ status }) => status),
    [200, 200, 404],
  );

  await until(async () => (await server.world('overworld')).players === 1);
  const before = await server.world('overworld');
  const fields = 'name state node tick digest players entities chunks failures tps tick_ms phase_ms'.split(' ');
  for (const field of fields) assert.ok(field in before, field);
  assert.deepEqual(
    [before.state, Object.keys(before.tick_ms), Object.keys(before.phase_ms)],
    ['awake', ['p50', 'p99'], phases],
  );
  assert.ok(before.chunks > 0);
  await server.ctl('setblock 1 -60 1 stone');
  await alice.sync();
  const after = await server.world('overworld');
  assert.ok(after.tick > before.tick && after.digest !== before.digest);

  const actors = await server.api('actors');
  for (const kind of [
    'coordinator',
    'world',
    'autosave',
    'chunk-unload',
    'chunk-load',
    'replication',
    'shared-state',
  ]) {
    assert.ok(
      actors.some((actor) => actor.kind === kind),
      kind,
    );
  }
  const world = actors.find(({ kind, name }) => kind === 'world' && name.includes('overworld'));
  assert.deepEqual(Object.keys(world).sort(), ['busy_ms', 'handled', 'kind', 'mailbox', 'name', 'node', 'restarts']);
  assert.ok(world.handled > 0);
});

scenario('the console takes commands from a pipe, and outlives its end', async (server) => {
  const alice = await server.join('alice');
  server.program.input.end('frobnicate\n\nlist\nsay from the console\n');
  await server.program.prints(/Unknown or incomplete command/);
  await server.program.prints(/players online: alice/);
  await alice.hears(/^\[Server\] from the console$/);
  assert.match(await server.ctl('list'), /players online: alice$/);
});

scenario('`stop` on the console saves and exits', async (server) => {
  server.program.input.write('setblock 1 -60 1 gold_block\nstop\n');
  await server.ended();
  await server.start();
  assert.equal((await server.join('alice')).view.blockAt(at(1, 0, 1)), 'gold_block');
});

scenario('ctl exits with 1 when its command fails, or no server runs', async (server) => {
  assert.equal((await server.tryCtl('kick nobody')).exit.code, 1);
  await server.stop();
  const { exit, lines } = await server.tryCtl('list');
  assert.deepEqual([exit.code, lines.length], [1, 1]);
});

scenario('what `save-all flush` has answered for survives kill -9', { 'save.interval': '10m' }, async (server) => {
  const before = await server.joinAt('alice', at(3, 0, 3));
  await server.ctl('give alice diamond 5', 'setblock 1 -60 1 gold_block', 'summon pig 6 -60 6', 'op alice');
  await server.ctl('world create island void', 'save-all flush');
  await server.crash();
  await before.disconnected();
  await server.start();
  const { view } = await server.join('alice');
  assert.deepEqual([view.self.position, view.carried], [{ ...at(3.5, 0, 3.5) }, ['5 diamond']]);
  await becomes(() => [view.blockAt(at(1, 0, 1)), view.all('pig').length, view.permissionLevel], ['gold_block', 1, 4]);
  assert.ok(await server.world('island'));
});

scenario('after kill -9 in the midst of travel, a player and their items exist once', async (server) => {
  const before = await server.join('alice');
  await server.keepMobsOut();
  await server.ctl('give alice diamond 5', 'save-all flush');
  server.program.input.write('world tp alice the_nether\nworld tp alice the_end\nworld tp alice overworld\n'.repeat(3));
  await before.until(() => before.received('respawn').length >= 2);
  await server.crash();
  await server.start();
  const alice = await server.join('alice');
  for (const world of ['the_nether', 'the_end', 'overworld']) {
    await server.ctl(`world tp alice ${world}`);
    await alice.arrives(world);
    assert.deepEqual([alice.view.carried, alice.view.all('item'), alice.view.all('player')], [['5 diamond'], [], []]);
  }
});

scenario('a start that cannot work ends with one line that names the cause', async (server) => {
  const data = join(server.folder, 'other');
  const file = join(server.folder, 'file');
  writeFileSync(file, '');
  assert.ok((await refusalOf(server, {})).includes(server.data));
  assert.match(await refusalOf(server, { data, port: server.port }), new RegExp(`${server.port}.*in use`));
  assert.ok((await refusalOf(server, { data: join(file, 'data') })).includes(file));
  for (const [key, value] of [
    ['server.max-player', 3],
    ['tick.mode', 'sideways'],
    ['server.view-distance', -1],
  ]) {
    assert.ok((await refusalOf(server, { data, settings: { [key]: value } }, 2)).includes(key));
  }
  await server.join('alice');
  await server.ctl('list');
});

scenario('--set overrides the environment, which overrides orrery.toml', async (server) => {
  await server.stop();
  writeFileSync(join(server.folder, 'orrery.toml'), '[server]\nmotd = "file"\nmax-players = 3\nview-distance = 5\n');
  await server.start({ env: { ORRERY_SERVER_MAX_PLAYERS: '7', ORRERY_SERVER_VIEW_DISTANCE: '6' } });
  const { description, players } = await server.wire().ping();
  const { view } = await server.join('alice');
  assert.deepEqual([description.text ?? description, players.max, view.viewDistance], ['file', 7, 2]);
});
