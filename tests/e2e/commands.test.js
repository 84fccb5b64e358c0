// Each command, with the game's reply keys and permission levels.
import assert from 'node:assert/strict';
import { at, becomes, distance, scenario, until } from './harness/scenario.js';

const forOperators = {
  ban: 'bob',
  clear: 'bob',
  deop: 'alice',
  execute: 'in the_end run list',
  fill: '1 -60 1 2 -60 2 stone',
  gamemode: 'creative',
  give: 'bob diamond',
  kick: 'alice',
  kill: 'alice',
  op: 'bob',
  pardon: 'bob',
  'save-all': 'flush',
  say: 'hello',
  setblock: '1 -60 1 stone',
  stop: '',
  summon: 'pig',
  time: 'set noon',
  tp: '5 -60 5',
  whitelist: 'on',
  world: 'create mine',
};

async function expectReplies(player, replies) {
  for (const [command, key] of replies) await player.command(command, key);
}

scenario('only operators are offered, and may run, the commands that change things', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const bob = await server.join('bob');
  for (const name of Object.keys(forOperators)) {
    await until(() => alice.view.commands.includes(name));
    assert.ok(!bob.view.commands.includes(name), name);
  }
  await bob.command('list', /^There are 2 of a max of \d+ players online: alice, bob$/);
  const lines = Object.entries(forOperators).map(([name, rest]) => `${name} ${rest}`.trim());
  // More at once would count as spam, so the guest returns for each few.
  while (lines.length > 0) {
    const guest = await server.join('guest');
    for (const line of lines.splice(0, 8)) await guest.command(line, 'command.unknown.command');
  }
  await alice.command('op bob', 'commands.op.success');
  await becomes(() => [bob.view.permissionLevel, bob.view.commands], [4, alice.view.commands]);
  await alice.command('deop bob', 'commands.deop.success');
  await until(() => bob.view.permissionLevel === 0 && !bob.view.commands.includes('op'));
  await bob.command('op bob', 'command.unknown.command');
});

scenario('the commands about who may play reply as the game does', async (server) => {
  const alice = await server.joinAsOperator('alice');
  await server.join('bob');
  await expectReplies(alice, [
    ['op alice', 'commands.op.failed'],
    ['deop bob', 'commands.deop.failed'],
    ['whitelist list', 'commands.whitelist.none'],
    ['whitelist add bob', 'commands.whitelist.add.success'],
    ['whitelist add bob', 'commands.whitelist.add.failed'],
    ['whitelist list', 'commands.whitelist.list'],
    ['whitelist on', 'commands.whitelist.enabled'],
    ['whitelist on', 'commands.whitelist.alreadyOn'],
    ['whitelist off', 'commands.whitelist.disabled'],
    ['whitelist remove bob', 'commands.whitelist.remove.success'],
    ['kick bob', 'commands.kick.success'],
    ['ban bob', 'commands.ban.success'],
    ['ban bob', 'commands.ban.failed'],
    ['pardon bob', 'commands.pardon.success'],
    ['pardon bob', 'commands.pardon.failed'],
    ['list', 'commands.list.players'],
    ['save-all flush', 'commands.save.success'],
  ]);
  await alice.command('stop', 'commands.stop.stopping');
  assert.deepEqual((await alice.disconnected()).keys, ['multiplayer.disconnect.server_shutdown']);
  await server.ended();
});

scenario('give, clear, gamemode, tp and say act on players', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const bob = await server.join('bob');
  await alice.command('give bob ender_pearl 20', 'commands.give.success.single');
  await becomes(() => bob.view.carried, ['16 ender_pearl', '4 ender_pearl']);
  await alice.command('clear bob ender_pearl 17', 'commands.clear.success.single');
  await becomes(() => bob.view.carried, ['3 ender_pearl']);
  await alice.command('clear', 'clear.failed.single');

  await alice.command('gamemode creative', 'commands.gamemode.success.self');
  await alice.command('gamemode spectator bob', 'commands.gamemode.success.other');
  await becomes(() => [alice.view.gameMode, alice.view.listed('bob').gameMode], ['creative', 'spectator']);

  await alice.command('tp ~3 ~ ~-2', 'commands.teleport.success.location.single');
  await alice.command('tp bob alice', 'commands.teleport.success.entity.single');
  await becomes(() => bob.view.self.position, { ...at(3.5, 0, -1.5) });

  await alice.command('say hello all', 'chat.type.announcement');
  await bob.hears(/^\[alice\] hello all$/);
});

scenario('setblock, fill, summon, kill, time and execute act on worlds', async (server) => {
  const alice = await server.joinAsOperator('alice');
  await expectReplies(alice, [
    ['setblock ~2 ~ ~ oak_stairs[facing=east]', 'commands.setblock.success'],
    ['setblock 2 -60 0 stone keep', 'commands.setblock.failed'],
    ['fill 4 -60 4 6 -58 6 glass hollow', 'commands.fill.success'],
    ['fill 4 -60 4 6 -60 6 stone replace glass', /^Successfully filled 9 block/],
    ['fill 0 -60 0 4000 0 4000 stone', 'commands.fill.toobig'],
    ['summon pig 8 -60 8', 'commands.summon.success'],
    ['kill @e[type=pig]', 'commands.kill.success.single'],
    ['time set 6000', /6000/],
    ['execute in the_end run setblock 1 10 1 gold_block', 'commands.setblock.success'],
  ]);
  assert.equal(alice.view.stateAt(at(2, 0, 0)).properties.facing, 'east');
  assert.deepEqual(
    [0, 1, 2].map((y) => alice.view.blockAt(at(5, y, 5))),
    ['stone', 'air', 'glass'],
  );
  await until(() => alice.view.timeOfDay >= 6000 && alice.view.timeOfDay < 9000);

  await alice.command('execute in minecraft:the_end run tp @s 1 11 1', 'commands.teleport.success.location.single');
  await alice.arrives('the_end');
  assert.equal(alice.view.blockAt({ x: 1, y: 10, z: 1 }), 'gold_block');
  await becomes(() => alice.view.permissionLevel, 4);
});

scenario('a bad command names its fault', async (server) => {
  const alice = await server.joinAsOperator('alice');
  await expectReplies(alice, [
    ['frobnicate', 'command.unknown.command'],
    ['give alice no_such_thing', 'argument.item.id.invalid'],
    ['give alice stone 0', 'argument.integer.low'],
    ['give nobody stone', 'argument.entity.notfound.player'],
    ['setblock 0 400 0 stone', 'argument.pos.outofworld'],
    ['setblock 0 0 0 stone[lit=true]', 'argument.block.property.unknown'],
    ['gamemode flying', 'argument.gamemode.invalid'],
    ['kill @e[size=3]', 'argument.entity.options.unknown'],
    ['tp alice @e', 'argument.entity.toomany'],
    ['execute in nowhere run list', 'argument.dimension.invalid'],
  ]);
});

scenario('selectors choose by kind, name, distance, order and game mode', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const bob = await server.joinAt('bob', at(5, 0, 0));
  const carol = await server.join('carol');
  await server.keepMobsOut();
  await server.ctl('world tp carol the_nether', 'gamemode creative bob');
  await expectReplies(alice, [
    ['give @a stone', /to 3 players$/],
    ['give @s dirt', /to alice$/],
    ['give @p[distance=1..] sand', /to bob$/],
    ['give @a[name=!alice,gamemode=survival] glass', /to carol$/],
    ['give @a[distance=..20,sort=furthest,limit=1] clay', /to bob$/],
    ['give @r[name=carol] apple', /to carol$/],
    ['kill @e[type=!player]', 'argument.entity.notfound.entity'],
    ['summon pig -9 -60 0', 'commands.summon.success'],
    ['summon pig 20 -60 0', 'commands.summon.success'],
    ['kill @n[type=pig]', 'commands.kill.success.single'],
  ]);
  await becomes(() => bob.view.carried, ['1 stone', '1 sand', '1 clay']);
  await becomes(() => carol.view.carried, ['1 stone', '1 glass', '1 apple']);
  const killed = await until(() => alice.view.all('pig').find(({ dead }) => dead));
  assert.ok(distance(killed.position, at(-9, 0, 0)) < 10);
});

scenario('completion offers commands, players and worlds, to those who may use them', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const bob = await server.join('bob');
  await server.ctl('world create lobby');
  assert.deepEqual(await alice.complete('/whi'), ['whitelist']);
  assert.deepEqual(await alice.complete('/world tp b'), ['bob']);
  await becomes(() => alice.complete('/world tp bob lo'), ['lobby']);
  assert.deepEqual(await bob.complete('/world tp bob lo'), []);
});
