import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { findProgram } from './harness/browser.js';
import { becomes, scenario, until } from './harness/scenario.js';

const faults = { 'faults.enabled': true };

/** The status that the telemetry port gives for these bytes, whose sender does not hang up. */
async function statusFor(server, bytes) {
  const socket = connect(server.telemetryPort, '127.0.0.1');
  socket.write(bytes);
  return Number((await text(socket)).split(' ')[1]);
}

scenario('the metrics pass promtool', async (server) => {
  await server.join('alice');
  await until(async () => (await server.world('overworld')).backlog.inputs);
  const input = await (await server.get('/metrics')).text();
  const { status, stdout, stderr } = spawnSync(findProgram('promtool'), ['check', 'metrics'], { input });
  assert.deepEqual([status, `${stdout}${stderr}`], [0, '']);
  assert.doesNotMatch(input, /^(?!orrery_|# |$)/m);
  for (const sample of [/^orrery_players 1$/m, /^orrery_world_players\{world="overworld"\} 1$/m]) {
    assert.match(input, sample);
  }
  assert.match(input, /^orrery_actor_messages_total\{kind="replication"\} [1-9]/m);
});

scenario(
  'a world shows its players, chunks, entities, block entities, failures and quarantine',
  faults,
  async (server) => {
    // A world that is slow to end its tick answers 503.
    const ask = (part) => until(() => server.get(`/api/worlds/overworld/${part}`).then((got) => got.status !== 503 && got));
    const look = async (part) => (await ask(part)).json();
    server.expectedErrors = [/injected/];
    await server.joinAt('alice', { x: 1, y: -60, z: 1 });
    await server.ctl('setblock -3 -60 20 chest', 'summon pig -5 -60 22 {NoAI:1,Tags:[prize]}');

    const chunk = await look('chunk?x=-1&z=1');
    assert.deepEqual(chunk.block_entities, [{ kind: 'chest', x: -3, y: -60, z: 20 }]);
    const { uuid } = chunk.entities.find(({ kind }) => kind === 'pig');
    const { entity } = await look(`entity?uuid=${uuid}`);
    assert.deepEqual([entity.identity, entity.tags.names], [{ kind: 'pig', uuid }, ['prize']]);
    const { block, block_entity: chest } = await look('block?x=-3&y=-60&z=20');
    assert.deepEqual([block, chest.stacks.length], ['chest', 27]);
    await becomes(async () => {
      const { palette, chunks } = await look('map?x=-1&z=1&radius=0');
      return [chunks.length, palette[chunks[0]?.blocks[4 * 16 + 13]], chunks[0]?.heights[0]];
    }, [1, 'chest', -61]);
    for (const part of ['chunk?x=900&z=0', 'block?x=9000&y=0&z=0', `entity?uuid=${'0'.repeat(32)}`]) {
      assert.equal((await ask(part)).status, 404, part);
    }

    await server.ctl('fault throw entity @e[tag=prize] 3');
    const { players, quarantine } = await until(async () => {
      const contents = await look('contents');
      return contents.quarantine.length > 0 && contents;
    });
    assert.deepEqual([players[0].name, players[0].x, quarantine[0].uuid], ['alice', 1.5, uuid]);
    const { recent_failures: failures, quarantined } = await server.api('worlds/overworld');
    assert.deepEqual(
      [failures.length, failures[2].phase, failures[2].consequence, quarantined],
      [3, 'entities', 'quarantined', 1],
    );
  },
);

scenario('a backlog, a failing disk and a hung world each show', faults, async (server) => {
  const world = () => server.world('overworld');
  server.expectedErrors = [/Saving failed/, /overworld/];
  await server.ctl('forceload add 0 0', 'save-all flush');
  assert.ok((await world()).save_age_s >= 0);
  // It takes several ticks, and waits between them.
  const filled = server.ctl('fill 0 -60 0 63 -41 63 stone');
  await Promise.all([filled, until(async () => (await world()).backlog.commands?.waiting > 0)]);

  await server.ctl('fault disk error');
  await server.ctl('setblock 0 0 0 stone');
  await server.tryCtl('save-all flush');
  await until(async () => (await world()).save_pending_s > 0.2);
  assert.equal((await server.api('overview')).storage.state, 'failing');
  await server.ctl('fault disk ok');
  await becomes(async () => (await world()).save_pending_s, 0);

  await server.ctl('fault stall overworld 1500 1000');
  const { verdict, costliest } = await until(async () => {
    const overview = await server.api('overview');
    return overview.health === 'hung' && overview.costliest.stuck?.unit === 'an injected stall' && overview;
  });
  assert.match(verdict, /^overworld has been in one tick for \d+ s$/);
  assert.equal(costliest.stuck.phase, 'input');
  await server.ctl('fault stall overworld 1500 0');
});

scenario('slow, huge, malformed and foreign requests are refused', async (server) => {
  const requests = {
    400: '\x16\x03\x01\x02\x00\r\n\r\n',
    403: 'GET /api/worlds HTTP/1.0\r\nHost: page.example\r\n\r\n',
    405: 'DELETE /api/worlds/overworld HTTP/1.0\r\n\r\n',
    408: 'GET /api/wor',
    413: `GET / HTTP/1.1\r\nContent-Length: 100000\r\n\r\n${'a'.repeat(100_000)}`,
    431: `GET /${'a'.repeat(1_000_000)}`,
  };
  const statuses = await Promise.all(Object.values(requests).map((bytes) => statusFor(server, bytes)));
  assert.deepEqual(statuses, Object.keys(requests).map(Number));
  assert.match(
    (await server.get('/')).headers.get('content-security-policy'),
    /^default-src 'none'; script-src 'self';/,
  );
});

scenario('another address needs a token, and a token is then asked for', async (server) => {
  // To the server this is another address, and yet nothing leaves the machine.
  const settings = { 'telemetry.bind': '127.0.0.2' };
  const data = `${server.data}-2`;
  const { exit, output } = await server.launch(server.serveArguments({ data, settings })).ended();
  assert.equal(exit.code, 2);
  assert.match(output, /telemetry\.token must be set/);

  const token = '0123456789abcdef';
  const guarded = server.launch(server.serveArguments({ data, settings }), { ORRERY_TELEMETRY_TOKEN: token });
  const [, address] = await guarded.prints(/telemetry on (127\.0\.0\.2:\d+)\n/);
  const statusOf = async (path, headers) => (await fetch(`http://${address}${path}`, { headers })).status;
  assert.equal(await statusOf('/healthz'), 200);
  assert.equal(await statusOf('/metrics'), 401);
  assert.equal(await statusOf('/metrics', { Authorization: `Bearer ${token}` }), 200);
  guarded.signal('SIGTERM');
  assert.ok(!(await guarded.ended()).output.includes(token));
});
