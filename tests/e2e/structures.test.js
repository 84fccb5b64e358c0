// Villages, strongholds and spawners, as a client finds them.
import assert from 'node:assert/strict';
import { at, creative, scenario, until, words } from './harness/scenario.js';

const terrain = { ...creative, 'worlds.overworld.generator': 'terrain', 'worlds.overworld.seed': 1 };

async function locate(server, what) {
  const [, x, z] = (await server.ctl(`execute at alice run locate ${what}`)).match(/\[(-?\d+), \S+, (-?\d+)\]/);
  return { x: Number(x), z: Number(z) };
}

scenario('a located village has villagers, and a chest with loot', terrain, async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('op alice');
  await alice.command('locate structure #minecraft:village', 'commands.locate.structure.success');
  await alice.command('locate biome forest', 'commands.locate.biome.success');
  await alice.command('locate structure fortress', 'commands.locate.structure.not_found');
  await alice.command('locate structure castle', 'commands.locate.structure.invalid');
  const { x, z } = await locate(server, 'structure #village');
  await server.ctl(`tp alice ${x} 130 ${z}`);
  await until(() => alice.view.all('villager').length >= 2 && alice.view.all('iron_golem').length === 1, 'villagers');
  const matching = alice.bot.registry.blocksByName.chest.id;
  const chest = await until(() => alice.bot.findBlock({ matching, maxDistance: 32 }), 'a chest');
  await server.ctl(`tp alice ${words(chest.position.offset(0, 1, 0))}`);
  await until(() => alice.bot.entity.position.distanceTo(chest.position) < 2, 'the teleport');
  await alice.sync();
  assert.ok((await alice.bot.openContainer(chest)).containerItems().length > 0);
});

scenario('an eye of ender flies towards the stronghold', terrain, async (server) => {
  const alice = await server.join('alice');
  const goal = await locate(server, 'structure stronghold');
  assert.deepEqual(await locate(server, 'structure #eye_of_ender_located'), goal);
  const left = ({ x, z }) => Math.hypot(goal.x - x, goal.z - z);
  await alice.conjure(36, 'ender_eye', 1);
  await server.ctl('tick freeze');
  await alice.sendSequenced('use_item', { hand: 0, rotation: { x: 0, y: 0 } });
  const eye = await until(() => alice.view.all('eye_of_ender')[0], 'the eye');
  await server.ctl('tick unfreeze');
  await until(() => alice.view.all('eye_of_ender').length === 0, 'the end of its flight');
  assert.ok(left(alice.view.self.position) - left(eye.position) > 10);
});

scenario('a spawner shows its mob, and spawns it', creative, async (server) => {
  const alice = await server.join('alice');
  const shows = (kind) => alice.received('tile_entity_data').some((sent) => JSON.stringify(sent).includes(kind));
  const settings = '{SpawnData:{entity:{id:"minecraft:pig"}},MaxSpawnDelay:20s,MinSpawnDelay:20s}';
  await server.ctl(`setblock ${words(at(2, 0, 0))} spawner${settings}`);
  await until(() => shows('minecraft:pig') && alice.view.all('pig').length > 0, 'pigs');
  await alice.conjure(36, 'cow_spawn_egg', 1);
  await alice.useOn(at(2, 0, 0));
  await until(() => shows('minecraft:cow') && alice.view.all('cow').length > 1, 'cows');
});
