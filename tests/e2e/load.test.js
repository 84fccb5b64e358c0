import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { describe } from 'node:test';
import { becomes, scenario, until } from './harness/scenario.js';

const shipped = (name) => resolve(`scenarios/${name}.toml`);

function written(server, text) {
  const path = join(server.folder, 'own.toml');
  writeFileSync(path, text);
  return path;
}

/** Always with a port that the test owns. */
const launch = (server, file, options = [], port = server.port) =>
  server.launch(['load', file, '--port', String(port), ...options.map(String)]);

async function reportOf(server, load, exitCode) {
  await load.ended();
  assert.equal(load.exit.code, exitCode, load.output);
  return JSON.parse(readFileSync(join(server.folder, 'load-report.json'), 'utf8'));
}

/** Runs a shipped scenario until `look` has seen its effect, however slow the machine, and then interrupts it. */
async function observe(server, name, clients, look) {
  const load = launch(server, shipped(name), ['--data', server.data, '--clients', clients, '--duration', '10m']);
  await look(load);
  load.signal('SIGINT');
  const report = await reportOf(server, load, 1);
  assert.equal(report.outcome, 'interrupted');
  assert.deepEqual([report.error, report.refusals, report.disconnects, report.failed_commands], [null, [], [], []]);
  return report;
}

const playersIn = async (server, world) => (await server.world(world))?.players;
const succeeds = async (server, command) => (await server.tryCtl(command)).exit.code === 0;

// They mostly wait for time to pass.
describe('orrery load', { concurrency: 3 }, () => {
  scenario('the lobby walks, sees and talks, and is never corrected', async (server) => {
    const { total } = await observe(server, 'lobby', 6, async (load) => {
      await becomes(() => playersIn(server, 'lobby'), 6);
      await until(() => succeeds(server, 'execute in lobby positioned 0 -60 0 if entity @a[distance=3..20]'));
      await server.program.prints(/<talker1> Anyone for a game\?/);
      await load.prints(/hold .*tps \d.*chats \d/);
    });
    assert.deepEqual([total.joins, total.world_changes, total.corrections], [6, 6, 0]);
    for (const figure of ['moves_per_pair_per_s', 'tps', 'chat_ms.p50', 'ping_ms.p50', 'last_chunk_ms.p50']) {
      assert.ok(total[figure] > 0, figure);
    }
  });

  scenario('islanders build, and visitors change world', async (server) => {
    const { total } = await observe(server, 'islands', 4, async (load) => {
      await load.prints(/blocks_placed \d/);
      await until(() => succeeds(server, 'execute in island-2 run fill -8 -60 -8 24 -60 24 air replace dirt'));
      await becomes(() => playersIn(server, 'island-1'), 2);
      await load.prints(/world_changes ([5-9]|\d\d)/);
    });
    assert.ok(total['hop_ms.count'] > 0 && total['block_ms.count'] > 0);
  });

  scenario('fighters kill each other, in their arena', async (server) => {
    await server.ctl('scoreboard objectives add kills playerKillCount');
    const { total } = await observe(server, 'arenas', 4, async (load) => {
      await load.prints(/hits_taken \d+, deaths \d/);
      await until(() => succeeds(server, 'execute if entity @a[scores={kills=1..}]'));
      await becomes(() => playersIn(server, 'fighter-1'), 4);
    });
    assert.ok(total.attacks >= total.hits_taken);
    assert.equal(total.world_changes, 4);
  });

  scenario('survivors explore generated land, and build on it', async (server) => {
    await server.ctl('world create wilds terrain 7 group wilds', 'execute in wilds run difficulty peaceful');
    const { total } = await observe(server, 'survival', 4, async (load) => {
      await load.prints(/blocks_placed \d/);
      await until(async () => /^Found (?!64 )\d/.test((await server.tryCtl('clear settler1 dirt 0')).output));
      await until(() => succeeds(server, 'execute at explorer1 unless entity @a[name=settler1,distance=..24]'));
    });
    assert.ok(total.corrections * 50 < total.steps, `${total.corrections} corrections in ${total.steps} steps`);
  });

  scenario('a join storm comes and goes', async (server) => {
    const { total } = await observe(server, 'join-storm', 12, async (load) => {
      await server.program.prints(/rejoiner1 left[^]*rejoiner1 joined/);
      await load.prints(/hold .*joins (1[3-9]|[2-9]\d)/);
    });
    assert.ok(total.leaves > 0 && total.chunks >= 12 * 25);
  });

  scenario('a run within its thresholds passes, and measures the server', async (server) => {
    const options = ['--clients', 4, '--duration', 1, '--pid', server.program.pid, '--threshold', 'ramp.joins >= 4'];
    const { outcome, total, timeline } = await reportOf(server, launch(server, shipped('join-storm'), options), 0);
    assert.equal(outcome, 'passed');
    assert.ok(total.server_cpu_ms_per_s > 0 && total.server_rss_mib > 1);
    assert.equal(timeline.tps.length, timeline.at_s.length);
  });

  scenario('an operator client runs the events, and thresholds set the status', async (server) => {
    await server.ctl('op boss');
    const file = written(
      server,
      `duration = 2
      thresholds = ["first_chunk_ms.p50 < 0", "disconnects <= 1"]
      group = { name = "guest", clients = 2, on-join.type = "-me is {name}" }
      event = [
        { at = 1, run = "say before" },
        { at = 1, run = ["kick guest1 <script>go</script>", "-nonsense", "kick nobody"] },
      ]`,
    );
    const report = await reportOf(server, launch(server, file, ['--operator', 'boss']), 1);
    const failed = report.thresholds.filter(({ holds }) => !holds).map(({ threshold }) => threshold);
    assert.deepEqual(failed, ['first_chunk_ms.p50 < 0', 'commands_failed <= 0']);
    assert.deepEqual(report.disconnects, [{ reason: '<script>go</script>', count: 1 }]);
    assert.match(report.failed_commands[0].reason, /^"kick nobody": /);
    await server.program.prints(/guest2 is guest2/);
    await server.program.prints(/\[boss\] before[^]*guest1 left/);
    assert.doesNotMatch(readFileSync(join(server.folder, 'load-report.html'), 'utf8'), /<script/);
  });

  scenario('what stops a load is named', { 'server.max-players': 1 }, async (server) => {
    const group = 'duration = 1\ngroup = { name = "guest", clients = 2 }\n';
    const says = async (text, options, port, code, pattern) => {
      const { exit, output } = await launch(server, written(server, text), options, port).ended();
      assert.match(output, pattern);
      assert.equal(exit.code, code);
    };
    await says(`${group}sed = 1`, [], server.port, 2, /own\.toml:3: unknown key "sed"; did you mean "seed"/);
    await says(group, ['--report', 'nowhere/report'], server.port, 2, /cannot write nowhere\/report\.json/);
    await says(group, ['--data', server.folder], server.port, 1, /no server is running on the data folder/);
    assert.ok(!existsSync(join(server.folder, 'load-report.json')));
    await says(`${group}setup = "nonsense"`, ['--data', server.data], server.port, 1, /set-up failed at "nonsense"/);
    assert.doesNotMatch(server.program.output, /guest/);
    await says(group, [], server.port, 1, /Refused \(1\): The server is full!\n.*server\.max-players/);

    const stranger = createServer((socket) => socket.on('error', () => {}).end('HTTP/1.1 400 Bad Request\r\n'.repeat(9)));
    await once(stranger.listen(0, '127.0.0.1').unref(), 'listening');
    const { port } = stranger.address();
    await says(group, [], port, 1, /lets no client in: The server does not speak Minecraft 26\.1/);
    stranger.close();
    await says(group, [], port, 1, /no server answers at 127\.0\.0\.1:\d+: Connection refused/);
  });

  scenario('a server that checks accounts refuses it, over encryption', { checkAccounts: true }, async (server) => {
    const report = await reportOf(server, launch(server, shipped('join-storm'), ['--clients', 2]), 1);
    assert.match(report.error, /lets no client in: Failed to verify username/);
    assert.match(report.warnings[0], /checks accounts/);
  });
});
