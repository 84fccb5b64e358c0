// Many worlds: their lives, their groups, and travel between them.
import assert from 'node:assert/strict';
import { at, becomes, scenario, until } from './harness/scenario.js';

const names = async (server) => (await server.api('worlds')).map(({ name }) => name);
const firstWorlds = ['overworld', 'the_nether', 'the_end'];

scenario('a world is created, sleeps when it is empty, and wakes as it was', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('world create island void', 'world tp alice island');
  await alice.arrives('island');
  assert.match(await server.ctl('world list'), /overworld.*the_nether.*the_end.*island/s);
  const mark = { ...alice.view.self.position, x: 3, z: 3 };
  await server.ctl(`execute in island run setblock 3 ${mark.y} 3 gold_block`, 'world tp alice overworld');

  await until(async () => (await server.world('island')).state === 'asleep');
  const asleep = await server.world('island');
  await alice.ticks(5);
  assert.deepEqual([asleep.chunks, (await server.world('island')).tick], [0, asleep.tick]);

  await server.ctl('world tp alice island');
  await alice.arrives('island');
  assert.equal(alice.view.blockAt(mark), 'gold_block');
  await becomes(async () => (await server.world('island')).state, 'awake');
});

scenario('deleting a world sends its players home with their things, and it stays deleted', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await server.ctl('world create arena flat', 'give @a diamond 5', 'world tp alice arena', 'world tp bob arena');
  await bob.arrives('arena');
  await bob.quit();
  await server.ctl('execute in arena run setblock 1 -60 1 gold_block', 'world delete arena');
  await alice.arrives('overworld');
  assert.deepEqual(alice.view.carried, ['5 diamond']);

  await server.restart();
  assert.deepEqual(await names(server), firstWorlds);
  const returned = await server.join('bob');
  assert.deepEqual([returned.view.world.name, returned.view.carried], ['overworld', ['5 diamond']]);
  await server.ctl('world create arena flat', 'world tp bob arena');
  await returned.arrives('arena');
  assert.equal(returned.view.blockAt(at(1, 0, 1)), 'air');
});

scenario('a bad world command is refused in one line that names the cause', async (server) => {
  const refusals = {
    'world create ../outside': /name|\.\./,
    'world create Lobby': /name/,
    [`world create ${'a'.repeat(300)}`]: /name/,
    'world create overworld': /overworld/,
    'world create lobby swamp': /swamp/,
    'world delete nowhere': /nowhere/,
    'world delete overworld': /overworld/,
  };
  for (const [command, cause] of Object.entries(refusals)) {
    const { exit, lines } = await server.tryCtl(command);
    assert.deepEqual([exit.code, lines.length], [1, 1], `${command}: ${lines}`);
    assert.match(lines[0], cause);
  }
  assert.deepEqual(await names(server), firstWorlds);
});

const lobby = { 'worlds.lobby.generator': 'flat', 'worlds.lobby.group': 'hub' };
scenario('each group of worlds has its own inventory, game mode and time', lobby, async (server) => {
  let alice = await server.join('alice');
  const visit = async (world) => {
    await server.ctl(`world tp alice ${world}`);
    await alice.arrives(world);
    return [alice.view.gameMode, ...alice.view.carried];
  };
  await server.ctl('give alice dirt 3', 'time set 100000');
  assert.deepEqual(await visit('lobby'), ['survival']);
  assert.ok(alice.view.timeOfDay < 100_000);
  await server.ctl('gamemode creative alice', 'give alice diamond 64');
  assert.deepEqual(await visit('the_nether'), ['survival', '3 dirt']);
  assert.ok(alice.view.timeOfDay >= 100_000);
  await server.restart();
  alice = await server.join('alice');
  assert.deepEqual(await visit('lobby'), ['creative', '64 diamond']);
});

scenario('a selector with an area finds entities in a sleeping world', async (server) => {
  await server.ctl('execute in the_end run summon pig 500 4 500 {NoAI:1b}');
  await until(async () => (await server.world('the_end')).state === 'asleep');
  const reply = await server.ctl('execute in the_end run kill @e[type=pig,x=480,y=4,z=480,distance=..40]');
  assert.match(reply, /^Killed Pig/);
});

scenario('a world whose ground is at its floor is called flat, or its horizon would be black', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('world create lobby void');
  for (const name of ['lobby', 'the_nether', 'the_end']) {
    await server.ctl(`world tp alice ${name}`);
    await alice.arrives(name);
    assert.equal(alice.received('respawn').at(-1).worldState.isFlat, name === 'lobby', name);
  }
});

scenario('a pig is sent to a sleeping world, and exists once', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('summon pig 5 -60 5');
  const { uuid } = await until(() => alice.view.all('pig')[0]);
  await server.ctl('execute in the_end run tp @e[type=pig] 103 50 3');
  await becomes(() => alice.view.all('pig'), []);
  await server.ctl('world tp alice the_end');
  await alice.arrives('the_end');
  await becomes(() => alice.view.all('pig').map((pig) => pig.uuid), [uuid]);
});

for (const mode of ['sequential', 'parallel']) {
  scenario(
    `players who keep crossing each other's paths lose nothing (${mode})`,
    { 'tick.mode': mode },
    async (server) => {
      const players = [];
      for (const name of ['alice', 'bob', 'carol']) players.push(await server.joinAsOperator(name));
      await server.ctl('give @a diamond 7');
      const tour = async (player, start) => {
        for (let hop = 0; hop < 7; hop++) {
          const world = hop === 6 ? 'the_end' : firstWorlds[(start + hop) % 3];
          await player.command(`execute in ${world} run tp @s 8 64 0`, new RegExp(`^Teleported ${player.name}`));
        }
        await player.arrives('the_end');
      };
      await Promise.all(players.map(tour));
      for (const { view } of players)
        await becomes(() => [view.carried, view.all('player').length], [['7 diamond'], 2]);
      await becomes(async () => (await server.api('worlds')).map((world) => world.players), [0, 0, 3]);
    },
  );
}
