// Portals, and the groups of worlds that they link.
import assert from 'node:assert/strict';
import { at, becomes, creative, distance, scenario, words } from './harness/scenario.js';

const portalSound = 1032;
const settings = { ...creative, 'worlds.the_nether.generator': 'nether', 'worlds.the_nether.seed': 1 };

async function buildFrame(server, world) {
  await server.ctl(
    `execute in ${world} run fill ${words(at(-1, -1, 3))} ${words(at(2, 3, 3))} obsidian`,
    `execute in ${world} run fill ${words(at(0, 0, 3))} ${words(at(1, 2, 3))} air`,
  );
}

scenario('a bot lights a portal, which leads to the nether and back', settings, async (server) => {
  const alice = await server.bot('alice');
  const { bot } = alice;
  await buildFrame(server, 'overworld');
  await server.ctl('give alice flint_and_steel');
  await bot.equip(await alice.item('flint_and_steel'), 'hand');
  await alice.until(() => bot.blockAt(at(0, -1, 3))?.name === 'obsidian', 'the frame');
  await bot.activateBlock(bot.blockAt(at(0, -1, 3)));
  await becomes(() => bot.blockAt(at(1, 2, 3)).name, 'nether_portal');

  await bot.lookAt(at(1, 1.6, 3.5), true);
  bot.setControlState('forward', true);
  await alice.until(() => alice.view.world.name === 'the_nether', 'entering the nether');
  bot.clearControlStates();
  await alice.arrives('the_nether');
  assert.equal(alice.received('world_event').filter(({ effectId }) => effectId === portalSound).length, 1);

  const inFrame = bot.entity.position.clone();
  await becomes(() => bot.blockAt(inFrame)?.name, 'nether_portal');
  await server.ctl(`execute in the_nether run tp alice ${words(inFrame.offset(0, 0, -1.2))}`);
  await alice.ticks(15);
  await server.ctl(`execute in the_nether run tp alice ${words(inFrame)}`);
  await alice.arrives('overworld');
  assert.ok(distance(bot.entity.position, at(1, 0, 3.5)) < 1.5, `came out at ${bot.entity.position}`);
});

scenario('a second group has a nether of its own, from the moment that it is created', creative, async (server) => {
  const alice = await server.join('alice');
  await server.ctl('world create wild flat 5 group second', 'world tp alice wild');
  await alice.arrives('wild');
  await buildFrame(server, 'wild');
  const stepIn = () => server.ctl(`execute in wild run tp alice ${words(at(1, 0, 3.5))}`);
  await server.ctl(`execute in wild run setblock ${words(at(0, 0, 3))} fire`);
  await stepIn();
  await alice.hears(/the group second has no nether/);

  await server.ctl('world create wild_nether nether group second', 'world tp alice wild');
  assert.match(await server.ctl('world list'), /the_end, wild \(group second\), wild_nether \(group second\)/);
  await alice.ticks(15);
  await stepIn();
  await alice.arrives('wild_nether');

  await server.ctl('kill alice');
  alice.send('client_command', { actionId: 'perform_respawn' });
  await alice.arrives('wild');
});
