// Entities and players whose update throws.
import assert from 'node:assert/strict';
import { at, becomes, scenario, until } from '../e2e/harness/scenario.js';
import { check, faults, linesWith, refusalOf } from './harness/faults.js';

const undone = /threw and was undone.*injected fault/;

scenario('faults are refused unless they are enabled', async (server) => {
  await server.join('alice');
  const all = ['throw entity alice', 'throw phase overworld input', 'stall overworld 9', 'crash directory', 'disk full'];
  for (const fault of all) assert.match(await refusalOf(server, `fault ${fault}`), /faults\.enabled/);
  await server.ctl('save-all flush');
});

scenario('an entity that keeps throwing is quarantined once, and restored after a restart', faults, async (server) => {
  server.expectedErrors.push(undone);
  let alice = await server.join('alice');
  await server.ctl('summon item 6 -60 6 {Item:{id:"diamond",count:7}}');
  const { uuid } = await until(() => alice.view.all('item')[0]);
  await server.ctl('fault throw entity @e[type=item] 2');
  await alice.ticks(3);
  assert.deepEqual([alice.view.drops, await server.ctl('quarantine list')], [['7 diamond'], 'The quarantine is empty']);

  await server.ctl(`fault throw entity ${uuid} 1000`);
  await becomes(() => alice.view.drops, []);
  await server.stop();
  assert.equal(linesWith(server, new RegExp(`${uuid}.*quarantined`)).length, 1);

  await server.start();
  const { quarantined, item } = await check(server);
  assert.deepEqual([quarantined, item], [1, { diamond: 7 }]);
  assert.match(await server.ctl('quarantine list'), new RegExp(`^In quarantine: 1\n.*${uuid}.*injected fault`));
  alice = await server.join('alice');
  await server.ctl(`quarantine restore ${uuid}`);
  await becomes(() => alice.view.all('item').map((entity) => entity.uuid), [uuid]);
  assert.match(await refusalOf(server, `quarantine restore ${uuid}`), /No entity/);
  alice.moveTo(at(6.5, 0, 6.5));
  await becomes(() => [alice.view.carried, alice.view.drops], [['7 diamond'], []]);
  assert.deepEqual(linesWith(server, undone), []);
});

scenario('a player who keeps throwing is disconnected, and keeps everything', faults, async (server) => {
  server.expectedErrors.push(undone);
  const before = await server.joinAt('alice', at(5, 0, 5));
  const bob = await server.join('bob');
  await server.ctl('give alice diamond 5');
  const firstHotbarSlot = 36;
  await before.click(firstHotbarSlot, { button: 1 });
  // Her update picks the apple up before it throws.
  server.program.input.write('fault throw entity alice 1000\nsummon item 5 -60 5 {Item:{id:"apple"}}\n');
  assert.match((await before.disconnected()).text, /You keep everything/);
  await bob.sync();
  assert.deepEqual([bob.view.drops, bob.received('collect'), before.view.carried], [['1 apple'], [], ['2 diamond']]);

  const alice = await server.join('alice');
  await alice.ticks(4);
  assert.deepEqual([alice.view.carried, alice.view.self.position], [['5 diamond', '1 apple'], { ...at(5.5, 0, 5.5) }]);
  await becomes(() => bob.view.drops, []);
  assert.equal(await server.ctl('quarantine list'), 'The quarantine is empty');
});
