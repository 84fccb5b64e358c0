// Blocks that follow their neighbours, and blocks that fall.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, creative, scenario, until, words } from './harness/scenario.js';

const target = at(3, 0, 0);
const below = target.offset(0, -1, 0);

scenario('others see and hear a door placed and opened, and it drops once with its floor', creative, async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await alice.conjure(36, 'oak_door', 1);
  await alice.useOn(below);
  await becomes(() => bob.view.blockAt(target.offset(0, 1, 0)), 'oak_door');
  await alice.useOn(target.offset(0, 1, 0));
  await becomes(() => String(bob.view.stateAt(target).properties.open), 'true');
  await becomes(() => bob.received('sound_effect').length, 2);
  assert.equal(alice.received('sound_effect').length, 0);
  await alice.dig('start', below);
  await becomes(() => bob.view.drops, ['1 oak_door']);
  assert.equal(bob.view.blockAt(target.offset(0, 1, 0)), 'air');
});

scenario('gravel is seen to fall, and lands after a restart in mid-air', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(target.offset(0, 100, 0))} gravel`);
  await until(() => alice.view.all('falling_block').length === 1, 'the falling block');
  assert.equal(alice.received('spawn_entity').at(-1).objectData, game.blocksByName.gravel.defaultState);
  await server.restart();
  const again = await server.join('alice');
  await becomes(() => again.view.blockAt(target), 'gravel');
  await becomes(() => again.view.all('falling_block').length, 0);
});
