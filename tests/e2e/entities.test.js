// Dropped items, the pig, and death.
import assert from 'node:assert/strict';
import { at, becomes, distance, scenario, until } from './harness/scenario.js';

const summonItem = (where, id, count) => `summon item ${where} {Item:{id:"${id}",count:${count}}}`;

scenario('items fall, merge with their like and are picked up', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(summonItem('6 -50 0', 'stone', 3));
  const falling = await until(() => alice.view.all('item')[0]);
  await until(() => distance(falling.position, at(6.5, 0, 0.5)) < 0.001, 'the item to land');
  await server.ctl(summonItem('6 -59 0', 'stone', 4), summonItem('6 -59 0', 'dirt', 1));
  await becomes(() => alice.view.drops, ['1 dirt', '7 stone']);
  alice.moveTo(at(6, 0, 0.5));
  await becomes(() => [alice.view.drops, alice.view.carried.sort()], [[], ['1 dirt', '7 stone']]);
  assert.equal(alice.received('collect').length, 2);
});

scenario('an item that is summoned on a player is shown before it is taken', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`execute at alice run ${summonItem('~ ~ ~', 'diamond', 3)}`);
  await becomes(() => alice.view.carried, ['3 diamond']);
  assert.equal(alice.received('collect').length, 1);
});

scenario('what one player throws, another picks up', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.joinAt('bob', at(8, 0, 0));
  await server.ctl('give alice apple 5');
  await alice.handle('dropOne');
  assert.deepEqual([alice.view.carried, alice.view.drops], [['4 apple'], ['1 apple']]);
  await server.ctl('tp alice -10 -60 0');
  await until(() => bob.view.all('item')[0]?.position.y === -60, 'the apple to land');
  bob.moveTo(bob.view.all('item')[0].position);
  await becomes(() => bob.view.carried, ['1 apple']);
  await becomes(() => alice.view.drops, []);
});

scenario('pigs wander on the ground, and everyone sees them in the same place', async (server) => {
  const alice = await server.join('alice');
  // Each strolls about once in six seconds, so several make the wait short.
  await server.ctl(...Array(4).fill('summon pig 4 -60 4'));
  await until(() => alice.view.all('pig').some(({ position }) => distance(position, at(4.5, 0, 4.5)) > 2), 'a stroll');
  const bob = await server.join('bob');
  const pigs = alice.view.all('pig');
  assert.deepEqual(
    pigs.map(({ position }) => position.y),
    Array(4).fill(-60),
  );
  const agree = ({ id, position }) => distance(position, bob.view.entities.get(id)?.position ?? at(0, 99, 0)) < 0.001;
  await until(() => pigs.every(agree));
  await server.ctl('kill @e[type=pig]');
  await until(() => alice.view.all('pig').length === 0);
  assert.ok(pigs.every(({ dead }) => dead));
});

scenario('a dead player drops everything, and respawns whole at the spawn', async (server) => {
  const alice = await server.joinAt('alice', at(12, 0, 0));
  const bob = await server.join('bob');
  await server.ctl('give alice diamond 5', 'kill alice');
  await bob.hears(/^alice was killed$/);
  await until(() => alice.view.health === 0 && alice.received('death_combat_event').length === 1);
  await becomes(() => bob.view.drops, ['5 diamond']);

  alice.send('client_command', { actionId: 'perform_respawn' });
  await until(() => alice.received('respawn').length === 1);
  await alice.arrives();
  assert.deepEqual([alice.view.health, alice.view.carried, alice.view.self.position], [20, [], { ...at(0.5, 0, 0.5) }]);
  await becomes(() => alice.view.drops, ['5 diamond']);
  await until(() => bob.view.playerEntity('alice') && !bob.view.playerEntity('alice').dead, 'alice to be seen alive');
  assert.ok(distance(bob.view.playerEntity('alice').position, alice.view.self.position) < 0.001);
});

scenario('a player who dies in the nether, and logs out dead, respawns in the overworld', async (server) => {
  const before = await server.join('alice');
  await server.ctl('world tp alice the_nether');
  await before.arrives('the_nether');
  await server.ctl('kill alice');
  await becomes(() => before.view.health, 0);
  await before.quit();
  const alice = await server.join('alice');
  assert.equal(alice.view.health, 0);
  alice.send('client_command', { actionId: 'perform_respawn' });
  await alice.arrives('overworld');
  assert.equal(alice.view.health, 20);
});

scenario('a pickup is not shown to someone who sees the item but not its collector', async (server) => {
  const alice = await server.joinAt('alice', at(16, 0, 0));
  const bob = await server.joinAt('bob', at(-24, 0, 0));
  await becomes(() => bob.view.all('player'), []);
  await server.ctl(summonItem('15 -50 0', 'stone', 1));
  await becomes(() => alice.view.carried, ['1 stone']);
  await bob.sync();
  assert.equal(bob.received('spawn_entity').at(-1).x, 15.5);
  assert.deepEqual([alice.received('collect').length, bob.received('collect').length], [1, 0]);
});
