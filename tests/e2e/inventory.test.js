// Windows, with every kind of click.
import assert from 'node:assert/strict';
import { outsideWindow } from './harness/player.js';
import { at, becomes, creative, scenario, until, words } from './harness/scenario.js';

const chest = at(2, 0, 0);
/** In the player's own window, and in a chest's. */
const hotbar = 36;
const hotbarBelowChest = 54;

const slots = ({ view }, ...numbers) => numbers.map((number) => view.inventory[number]);

async function drag(player, button, over) {
  player.sendClick(outsideWindow, { mode: 'drag', button: button * 4 });
  for (const slot of over) player.sendClick(slot, { mode: 'drag', button: button * 4 + 1 });
  await player.click(outsideWindow, { mode: 'drag', button: button * 4 + 2 });
}

async function holding(server, ...gifts) {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(chest)} chest`, ...gifts.map((gift) => `give alice ${gift}`));
  await alice.sync();
  return alice;
}

scenario('plain clicks take, halve, put one down and exchange', async (server) => {
  const alice = await holding(server, 'stone 9', 'dirt 2');
  await alice.click(hotbar, { button: 1 });
  assert.deepEqual([alice.view.cursor, ...slots(alice, hotbar)], ['5 stone', '4 stone']);
  await alice.click(9, { button: 1 });
  assert.deepEqual([alice.view.cursor, ...slots(alice, 9)], ['4 stone', '1 stone']);
  await alice.click(hotbar + 1);
  assert.deepEqual([alice.view.cursor, ...slots(alice, hotbar + 1)], ['2 dirt', '4 stone']);
  await alice.click(outsideWindow);
  assert.deepEqual([alice.view.cursor, alice.view.drops], [null, ['2 dirt']]);
});

scenario('shift-clicks, number keys and the drop key move stacks', async (server) => {
  const alice = await holding(server, 'stone 9', 'iron_helmet');
  await alice.click(hotbar, { mode: 'quickMove' });
  await alice.click(hotbar + 1, { mode: 'quickMove' });
  assert.deepEqual(slots(alice, 5, 9, hotbar), ['1 iron_helmet', '9 stone', null]);
  await alice.click(9, { mode: 'swap', button: 4 });
  assert.deepEqual(slots(alice, 9, hotbar + 4), [null, '9 stone']);
  await alice.click(hotbar + 4, { mode: 'drop' });
  assert.deepEqual([alice.view.drops, ...slots(alice, hotbar + 4)], [['1 stone'], '8 stone']);
});

scenario('dragging spreads a stack, and a double click gathers it', async (server) => {
  const alice = await holding(server, 'stone 11');
  await alice.click(hotbar);
  await drag(alice, 0, [9, 10, 11]);
  assert.deepEqual([alice.view.cursor, ...slots(alice, 9, 10, 11)], ['2 stone', '3 stone', '3 stone', '3 stone']);
  await drag(alice, 1, [11, 12]);
  assert.deepEqual([alice.view.cursor, ...slots(alice, 11, 12)], [null, '4 stone', '1 stone']);
  await alice.click(12);
  await alice.click(12, { mode: 'pickUpAll' });
  assert.deepEqual([alice.view.cursor, alice.view.carried], ['11 stone', []]);
});

scenario('only creative players make items from nothing', async (server) => {
  const alice = await holding(server, 'stone');
  await alice.click(hotbar, { mode: 'clone', button: 2 });
  await alice.conjure(9, 'diamond', 64);
  const item = { itemId: 1, itemCount: 64, components: [], removeComponents: [] };
  await alice.click(20, { claims: [{ location: 10, item }] });
  assert.deepEqual([alice.view.cursor, alice.view.carried], [null, ['1 stone']]);
  await server.ctl('gamemode creative alice');
  await alice.click(hotbar, { mode: 'clone', button: 2 });
  assert.equal(alice.view.cursor, '64 stone');
});

scenario('two players at one chest see the same, and cannot both take a stack', async (server) => {
  const alice = await holding(server, 'diamond 5');
  const bob = await server.join('bob');
  await alice.open(chest);
  await bob.open(chest);
  await alice.click(hotbarBelowChest, { mode: 'quickMove' });
  await becomes(() => bob.view.window.slots[0], '5 diamond');
  await Promise.all([alice, bob].map((player) => player.click(0)));
  await Promise.all([alice, bob].map((player) => player.closeWindow()));
  assert.deepEqual([...alice.view.carried, ...bob.view.carried], ['5 diamond']);
  await becomes(() => alice.received('block_action').at(-1).byte2, 0);
});

scenario('a chest closes when it is out of reach, and spills when it is broken', creative, async (server) => {
  const alice = await holding(server, 'diamond 5');
  await alice.open(chest);
  await alice.click(hotbarBelowChest, { mode: 'quickMove' });
  await server.ctl('tp alice 20 -60 0');
  await until(() => !alice.view.window);
  await alice.useOn(chest);
  await alice.sync();
  assert.equal(alice.view.window, undefined);
  await server.ctl('tp alice -2 -60 0');
  await alice.sync();
  await alice.dig('start', chest);
  await becomes(() => alice.view.drops.reduce((sum, stack) => sum + parseInt(stack), 0), 5);
});

scenario(
  'a window does not follow a player to another world, and the stack on the cursor is kept once',
  async (server) => {
    const alice = await holding(server, 'diamond 64');
    await server.ctl('op alice', 'world create twin flat', `execute in twin run setblock ${words(chest)} chest`);
    const { id } = await alice.open(chest);
    await alice.click(hotbarBelowChest);
    assert.equal(alice.view.cursor, '64 diamond');

    alice.send('chat_command', { command: 'world tp alice twin' });
    alice.client.once('respawn', () => alice.sendClick(0, { window: id }));
    await alice.arrives('twin');
    assert.deepEqual([alice.view.window, alice.view.cursor, alice.view.carried], [undefined, null, ['64 diamond']]);

    for (const world of ['twin', 'overworld']) {
      await server.ctl(`world tp alice ${world}`);
      await alice.arrives(world);
      assert.deepEqual((await alice.open(chest)).slots.filter(Boolean), []);
      await alice.closeWindow();
      assert.deepEqual([alice.view.drops, alice.view.carried], [[], ['64 diamond']]);
    }
  },
);

scenario('clicks on a chest that race with a change of world open nothing there', async (server) => {
  const alice = await holding(server);
  await server.ctl('op alice', 'world create void void');
  alice.send('chat_command', { command: 'world tp alice void' });
  while (alice.view.world.name !== 'void') await alice.useOn(chest);
  await alice.arrives('void');
  await alice.useOn(chest);
  await alice.sync();
  assert.equal(alice.view.window, undefined);
});
