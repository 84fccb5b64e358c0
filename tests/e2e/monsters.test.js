// Monsters, as a client sees and feels them.
import assert from 'node:assert/strict';
import { scenario, until } from './harness/scenario.js';

scenario('a zombie walks round a wall to a bot and hurts it', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('time set midnight', 'fill 3 -60 -3 3 -60 3 cobblestone_wall', 'summon zombie 6 -60 0');
  const zombie = () => Object.values(alice.bot.entities).find(({ name }) => name === 'zombie');
  await until(zombie, 'the zombie');
  let widest = 0;
  alice.bot.on('entityMoved', () => (widest = Math.max(widest, Math.abs((zombie()?.position.z ?? 0.5) - 0.5))));
  await alice.ticks(120);
  await until(() => alice.received('update_health').some(({ health }) => health === 17.5), 'a blow');
  assert.ok(widest > 3.5, `it came only ${widest} blocks aside`);
});

scenario('each monster fights a bot in ways that the client accepts', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('time set midnight', 'effect give alice resistance infinite 4', 'gamerule mob_griefing false');
  const kinds = ['skeleton', 'creeper', 'spider', 'slime', 'magma_cube', 'enderman', 'blaze', 'ghast', 'witch'];
  await server.ctl(...kinds.map((kind, index) => `summon ${kind} ${index * 2 - 8} -60 6`));
  await until(() => alice.received('entity_equipment').length > 0, "the skeleton's bow");
  await alice.ticks(140);
  await until(() => alice.received('explosion').length > 0 && alice.received('damage_event').length > 0, 'a fight');
  assert.ok(alice.received('entity_metadata').some(({ metadata }) => metadata.some(({ key }) => key === 15)));
});
