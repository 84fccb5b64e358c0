// Furnaces, double chests, shulker boxes, ender chests, lecterns, crafters and beacons.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, scenario, until, words } from './harness/scenario.js';

const near = at(2, 0, 0);
const far = at(2, 0, 1);

const idOf = (name) => game.itemsByName[name].id;

scenario('a bot smelts in a furnace, and earns experience', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl(`setblock ${words(near)} blast_furnace`, 'give alice raw_gold', 'give alice coal');
  await alice.sync();
  const furnace = await alice.bot.openFurnace(alice.bot.blockAt(near));
  await furnace.putFuel(idOf('coal'), null, 1);
  await furnace.putInput(idOf('raw_gold'), null, 1);
  await until(() => alice.bot.blockAt(near).getProperties().lit, 'the fire');
  await until(() => furnace.progress > 0.5, 'the arrow');
  await until(() => furnace.outputItem(), 'the ingot');
  await furnace.takeOutput();
  furnace.close();
  await becomes(() => alice.view.carried, ['1 gold_ingot']);
  await becomes(() => alice.bot.experience.points, 1);
});

scenario('both halves of a double chest open one window', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(
    `setblock ${words(near)} chest[facing=west,type=right] strict`,
    `setblock ${words(far)} chest[facing=west,type=left] strict`,
    'give alice dirt 5',
  );
  await alice.open(near);
  await alice.click(54 + 27);
  await alice.click(53);
  await alice.closeWindow();
  const window = await alice.open(far);
  assert.equal(window.slots[53], '5 dirt');
  await becomes(() => alice.received('block_action').map(({ byte2 }) => byte2), [1, 1, 0, 0, 1, 1]);
});

scenario('a shulker box takes anything but another', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(near)} shulker_box`, 'give alice red_shulker_box', 'give alice dirt 5');
  const window = await alice.open(near);
  await alice.click(27 + 27, { mode: 'quickMove' });
  await alice.click(27 + 28, { mode: 'quickMove' });
  assert.deepEqual(window.slots.slice(0, 27).filter(Boolean), ['5 dirt']);
});

scenario('every ender chest shows a player the same items, and nobody else', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await server.ctl(`fill ${words(near)} ${words(far)} ender_chest`, 'give alice diamond 3');
  await alice.open(near);
  await alice.click(27 + 27, { mode: 'quickMove' });
  await alice.closeWindow();
  assert.equal((await alice.open(far)).slots[0], '3 diamond');
  assert.deepEqual((await bob.open(near)).slots.filter(Boolean), []);
});

scenario('a lectern shows its book alone, and turns its pages', async (server) => {
  const alice = await server.join('alice');
  const book = '{id:writable_book,components:{writable_book_content:{pages:[a,b]}}}';
  await server.ctl(`setblock ${words(near)} lectern[has_book=true]{Book:${book}}`);
  const window = await alice.open(near);
  assert.deepEqual(window.slots, ['1 writable_book']);
  alice.send('enchant_item', { windowId: window.id, enchantment: 2 });
  await becomes(() => window.properties, [1]);
  alice.send('enchant_item', { windowId: window.id, enchantment: 3 });
  await becomes(() => alice.view.carried, ['1 writable_book']);
});

scenario('a crafter shows its result and its disabled slots', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(near)} crafter`, 'give alice oak_log');
  const window = await alice.open(near);
  alice.send('set_slot_state', { slot_id: 0, window_id: window.id, state: false });
  await alice.click(9 + 27, { mode: 'quickMove' });
  await becomes(() => [window.properties[0], window.slots[1], window.slots[9]], [1, '1 oak_log', '4 oak_planks']);
});

scenario('a beacon sells a power', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(
    `fill ${words(at(1, -1, -1))} ${words(at(3, -1, 1))} gold_block`,
    `setblock ${words(near)} beacon`,
    'give alice emerald',
  );
  const window = await alice.open(near);
  await alice.click(1 + 27, { mode: 'quickMove' });
  alice.send('set_beacon_effect', { primary_effect: 2 });
  await becomes(() => window.properties, [1, 3, 0]);
  await until(() => alice.received('entity_effect').length > 0, 'the effect');
});
