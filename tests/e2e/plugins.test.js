// The example plugins, played by mineflayer bots, and working on a plugin beside a running server.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { clusterScenarios } from './harness/cluster.js';
import { at, becomes, runScenario, scenario, until } from './harness/scenario.js';

const examples = resolve('examples/plugins');
const onCluster = clusterScenarios();
const worldOf = (client) => client.view.world.name.replace('minecraft:', '');

async function travels(client, command, pattern) {
  client.bot.chat(command);
  await until(() => pattern.test(worldOf(client)), `${command} to lead somewhere`);
  await client.settled();
  await client.sync();
}

async function playLobby(alice) {
  await alice.hears(/This is visit 1/);
  await alice.arrives();
  assert.equal(worldOf(alice), 'lobby');
  await until(() => alice.view.title === 'Welcome');
  await alice.sendSequenced('block_dig', { status: 0, location: at(9, -1, 8), face: 1 });
  await alice.item('compass');
  alice.bot.activateItem();
  await until(() => alice.bot.currentWindow?.slots[2]?.name === 'grass_block', 'the menu');
  await alice.bot.clickWindow(2, 0, 0);
  await until(() => worldOf(alice) === 'overworld');
  await alice.arrives();
  assert.deepEqual(alice.bot.inventory.items(), []);
}

async function playIslands(server, alice, bob) {
  await server.ctl('island-template');
  await server.program.prints(/\[islands in islands-template\] The template is ready/);
  await travels(alice, '/island', /^island-/);
  await alice.arrives();
  await until(() => alice.bot.blockAt(at(10, 0, 8))?.name === 'chest');
  const chest = await alice.bot.openContainer(alice.bot.blockAt(at(10, 0, 8)));
  await chest.withdraw(alice.bot.registry.itemsByName.cobblestone.id, null, 32);
  chest.close();
  await alice.build('cobblestone', at(6, -1, 8));

  await travels(bob, '/visit alice', /^island-/);
  await becomes(() => bob.view.blockAt(at(6, 0, 8)), 'cobblestone');
  const home = worldOf(alice);
  await travels(bob, '/island', new RegExp(`^(?!${home})island-`));
  await becomes(() => [at(10, 0, 8), at(6, 0, 8)].map((place) => bob.view.blockAt(place)), ['chest', 'air']);
  await until(async () => /1\. alice placed 1/.test(await server.ctl('island top')));
  await travels(bob, '/island delete', /^overworld$/);
}

async function playArena(alice, bob, inMidRound) {
  await travels(alice, '/arena', /^arena$/);
  await travels(bob, '/arena', /^arena$/);
  await alice.item('white_wool');
  await until(() => bob.view.title === 'Fight!' && bob.view.bossBars.size === 1 && alice.bot.entity.onGround);
  await alice.build('white_wool', at(0, -1, 2));
  await becomes(() => bob.view.blockAt(at(0, 0, 2)), 'white_wool');
  await inMidRound?.();
  await alice.bot.equip(await alice.item('diamond_axe'), 'hand');
  await alice.walkTo(at(0.5, 0, 0.5));
  const hasWon = () => bob.view.messages.some(({ text }) => text === 'alice wins the round');
  while (!hasWon()) {
    const rival = alice.bot.players.bob.entity;
    const here = alice.bot.entity.position;
    if (rival.position.distanceTo(here) > 2.5) await alice.walkTo(here.plus(rival.position).scaled(0.5));
    await alice.ticks(20);
    alice.bot.attack(rival);
    await bob.sync();
  }
  assert.ok(!bob.view.messages.some(({ text }) => text === 'The round is a draw'));
  await becomes(() => bob.view.blockAt(at(0, 0, 2)), 'air');
  await until(() => Object.keys(bob.view.sidebar?.scores ?? {}).length === 3);
  await travels(bob, '/lobby', /^lobby$/);
  await becomes(() => [bob.view.sidebar, bob.view.bossBars.size], [undefined, 0]);
}

async function playAll(server) {
  const alice = await server.bot('alice');
  const bob = await server.bot('bob');
  await playLobby(alice);
  await playIslands(server, alice, bob);
  await server.ctl('world create arena flat group arena', 'replay start arena arena.trace');
  await playArena(alice, bob);
  await server.ctl('replay stop arena');
  const { exit, output } = await server.launch(['replay', join(server.data, 'traces', 'arena.trace')]).ended();
  assert.equal(exit.code, 0, output);
}

async function playOnCluster(cluster) {
  const first = await cluster.prepare('first', { 'plugins.dir': examples });
  await first.start();
  await first.ctl('world create arena flat group arena');
  const alice = await first.bot('alice');
  await alice.hears(/This is visit 1/);
  const [second] = await cluster.add('second');
  await second.program.prints(/Plugin arena differs between this node's folder and the cluster/);
  const bob = await second.bot('bob');
  await bob.hears(/This is visit 1/);
  assert.ok(bob.view.commands.includes('arena'));
  await playArena(alice, bob, async () => {
    // It may be there already.
    await first.tryCtl('world migrate arena first');
    assert.match(await first.ctl('world migrate arena second'), /digest was ([0-9a-f]{16}), and is \1$/);
    const clock = () => JSON.stringify([...alice.view.bossBars.values()]);
    const before = clock();
    await until(() => alice.view.bossBars.size === 1 && clock() !== before, "the round's clock to go on");
    assert.equal(alice.view.sidebar.title, 'Round 1');
  });
}

// They mostly wait for the game's own time, so they run together.
describe('bots play the examples', { concurrency: true }, () => {
  for (const mode of ['sequential', 'parallel', 'independent']) {
    it(`in ${mode} mode`, () => runScenario({ 'tick.mode': mode, 'plugins.dir': examples }, playAll));
  }
  onCluster('on a cluster, where the arena moves in mid-round to a node that lacks its files', playOnCluster);
});

onCluster('a reload reaches every node, and the shared store outlasts the node that keeps it', async (cluster) => {
  const [first] = await cluster.add('first');
  const second = await cluster.prepare('second', { 'plugins.dir': examples });
  await second.start();
  await second.program.prints(/Plugin lobby differs between this node's folder and the cluster/);

  mkdirSync(join(first.data, 'plugins'), { recursive: true });
  writeFileSync(
    join(first.data, 'plugins', 'bank.lua'),
    `orrery.command('earn', function() orrery.shared.add('coins', 3) end)
     orrery.command('coins', function() return tostring(orrery.shared.get('coins')) end)`,
  );
  await second.ctl('plugin reload', 'earn');
  await becomes(() => second.ctl('coins'), '3');
  await second.ctl('cluster drain first');
  await until(async () => (await cluster.holderOf(0)) === second);
  await first.stop();
  await becomes(async () => (await second.tryCtl('coins')).output.trim(), '3');
  await second.ctl('earn');
  await becomes(() => second.ctl('coins'), '6');
});

scenario('a plugin is tested, reloaded under a player, measured and kept through a restart', async (server) => {
  const folder = join(server.data, 'plugins');
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const test = (path) => server.launch(['plugin', 'test', path]).ended();
  assert.match((await test(examples)).output, /4 passed, 0 failed/);

  const alice = await server.join('alice');
  mkdirSync(join(folder, 'Greeter'), { recursive: true });
  write('Greeter/words.lua', '\ufeffreturn {hello = "welcome"}\r\n');
  write(
    'Greeter/init.lua',
    `local words = require('words')
     orrery.on('player_join', function(world, event) event.player:message(words.hello .. ' ' .. world:get('mark')) end)
     orrery.on('player_leave', function() orrery.shared.add('left', 1) orrery.shared.add('left', 1) end)
     orrery.command('work', function() for i = 1, 150000 do end end)
     orrery.command('left', function() return tostring(orrery.shared.get('left')) end)
     orrery.command('mark', {arguments = {{'with', {'gold', 'iron'}}}}, function(world, sender, arguments)
       world:set_block(0, 64, 0, arguments.with .. '_block')
       world:set('mark', arguments.with)
     end)`,
  );
  await server.ctl('plugin reload');
  await until(() => alice.view.commands.includes('mark'));
  assert.deepEqual(await alice.complete('/mark g'), ['gold']);
  await server.ctl('mark gold', 'execute if block 0 64 0 gold_block');
  await until(async () => {
    await server.ctl('work');
    return /plugin.*greeter|greeter.*plugin/.test(await server.ctl('lag overworld'));
  });
  assert.match(await (await server.get('/metrics')).text(), /orrery_plugin_seconds_total\{plugin="greeter"\} \d/);

  write('greeter.test.lua', 'test("is wrong", function(server)\n assert(server.command("mark tin"))\nend)');
  const failed = await test(folder);
  assert.equal(failed.exit.code, 1);
  assert.match(failed.output, /FAILED greeter.test.lua: is wrong\n {2}greeter.test.lua:2: /);

  write('Greeter/words.lua', '\nreturn {');
  assert.match((await server.tryCtl('plugin reload')).output, /did not load, and runs as it was: greeter\/words.lua:2/);
  server.expectedErrors = [/Plugin greeter did not load/];
  await server.restart();
  assert.equal(await server.ctl('left'), '2');
  await (await server.join('alice')).hears(/welcome gold/);
});
