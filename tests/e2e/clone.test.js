// `world clone`, as players and operators see it.
import assert from 'node:assert/strict';
import { check } from '../faults/harness/faults.js';
import { at, becomes, scenario, until } from './harness/scenario.js';

const pigOf = (client) => [...client.view.entities.values()].find(({ kind }) => kind === 'pig');

scenario('a clone starts as its template, goes its own way, and outlives it', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await server.ctl('world create hall flat', 'world tp alice hall');
  await server.ctl('execute in hall run fill 3 -60 3 4 -60 3 gold_block', 'execute in hall run summon pig 5 -60 5 {NoAI:1b}');
  assert.match(await server.ctl('world clone hall copy'), /Cloned world hall as copy/);
  await server.ctl('execute in hall run setblock 3 -60 3 iron_block', 'execute in copy run setblock 4 -60 3 coal_block');
  await server.ctl('world tp bob copy');
  await bob.arrives('copy');
  const marks = (client) => [at(3, 0, 3), at(4, 0, 3)].map((place) => client.view.blockAt(place));
  await becomes(() => marks(alice), ['iron_block', 'gold_block']);
  await becomes(() => marks(bob), ['gold_block', 'coal_block']);
  await until(() => pigOf(alice) && pigOf(bob));
  const { uuid } = pigOf(bob);
  assert.notDeepEqual(uuid, pigOf(alice).uuid);

  await server.ctl('world delete hall', 'save-all flush');
  await server.crash();
  assert.equal((await check(server)).entity.pig, 1);
  await server.start();
  const back = await server.join('bob');
  await becomes(() => marks(back), ['gold_block', 'coal_block']);
  await becomes(() => pigOf(back)?.uuid, uuid);
});

scenario('a script makes hundreds of clones, which store no chunk', async (server) => {
  const clones = 600;
  await server.ctl('world create hall void', 'execute in hall run fill 0 0 0 47 0 47 stone', 'save-all flush');
  const before = await check(server);
  server.program.input.write(Array.from({ length: clones }, (_, index) => `world clone hall copy-${index}\n`).join(''));
  await server.program.prints(new RegExp(`Cloned world hall as copy-${clones - 1}`));
  await server.ctl(`execute in copy-${clones - 1} if block 47 0 47 stone`);
  const after = await check(server);
  assert.deepEqual([after.worlds, after.chunks], [before.worlds + clones, before.chunks]);
});
