// Two mineflayer players, from their meeting to a restart.
import assert from 'node:assert/strict';
import { at, becomes, distance, scenario, until } from './harness/scenario.js';

const chest = at(2, 0, 0);
const pen = at(-5, 0, 0);
const dropped = at(0, 0, -8);

const carried = ({ bot }) => Object.fromEntries(bot.inventory.items().map(({ name, count }) => [name, count]));
const ground = ({ bot }, x, z) => bot.entity.position.floored().offset(x, -1, z);
const kindOf = ({ bot }, name) => bot.registry.itemsByName[name].id;

async function meetAndChat(alice, bob) {
  await bob.walkTo(at(0.5, 0, 3));
  await until(() => alice.bot.players.bob?.entity?.position.distanceTo(bob.bot.entity.position) < 0.01);
  const heard = [];
  bob.bot.on('chat', (name, message) => heard.push(`${name}: ${message}`));
  alice.bot.chat('shall we trade?');
  await becomes(() => heard, ['alice: shall we trade?']);
}

async function useChest(player, action) {
  const window = await player.bot.openContainer(player.bot.blockAt(chest));
  await action(window);
  window.close();
  await player.sync();
}

async function trade(alice, bob) {
  await alice.build('chest', chest.offset(0, -1, 0));
  await until(() => bob.bot.blockAt(chest).name === 'chest');
  await useChest(alice, (window) => window.deposit(kindOf(alice, 'diamond'), null, 5));
  await useChest(bob, async (window) => {
    await window.withdraw(kindOf(bob, 'diamond'), null, 3);
    await window.deposit(kindOf(bob, 'emerald'), null, 7);
  });
  await useChest(alice, (window) => window.withdraw(kindOf(alice, 'emerald'), null, 7));
}

async function travel(server, player, world) {
  await server.ctl(`world tp ${player.name} ${world}`);
  await player.arrives(world);
}

async function leaveMark(player) {
  const on = ground(player, 2, 2);
  await player.build('gold_block', on);
  return on.offset(0, 1, 0);
}

for (const mode of ['sequential', 'parallel']) {
  const name = `two players meet, chat, build, trade and travel, and a restart changes nothing (${mode})`;
  scenario(name, { 'tick.mode': mode }, async (server) => {
    let alice = await server.bot('alice');
    let bob = await server.bot('bob');
    await server.ctl('give alice chest', 'give alice diamond 8', 'give bob emerald 7', 'give @a gold_block 4');
    // The pen leaves the pig no room to walk, so that its place can be compared.
    await server.ctl('fill -6 -60 -1 -4 -58 1 glass', 'setblock -5 -60 0 air', 'summon pig -5 -60 0');
    await server.ctl('summon item 0 -60 -8 {Item:{id:"apple",count:3}}');

    await meetAndChat(alice, bob);
    await trade(alice, bob);
    const marks = { overworld: await leaveMark(bob) };
    await travel(server, alice, 'the_nether');
    await until(() => !bob.bot.players.alice.entity);
    marks.the_nether = await leaveMark(alice);
    await travel(server, bob, 'the_nether');
    await until(() => bob.bot.players.alice.entity && bob.bot.blockAt(marks.the_nether)?.name === 'gold_block');
    await travel(server, bob, 'the_end');
    marks.the_end = await leaveMark(bob);
    await bob.walkTo(bob.bot.entity.position.offset(-3, 0, 0));
    await travel(server, alice, 'overworld');
    const pig = await until(() => alice.view.all('pig')[0]);
    const item = await until(() => alice.view.all('item')[0]);
    const places = [alice, bob].map(({ bot }) => bot.entity.position.clone());

    await server.restart();

    alice = await server.bot('alice');
    bob = await server.bot('bob');
    assert.deepEqual([alice.view.world.name, bob.view.world.name], ['overworld', 'the_end']);
    assert.deepEqual([alice.bot.entity.position, bob.bot.entity.position], places);
    assert.deepEqual(carried(alice), { diamond: 3, emerald: 7, gold_block: 3 });
    assert.deepEqual(carried(bob), { diamond: 3, gold_block: 2 });
    await becomes(() => alice.view.all('pig').map(({ uuid }) => uuid), [pig.uuid]);
    assert.ok(distance(alice.view.all('pig')[0].position, pen.offset(0.5, 0, 0.5)) < 0.5);
    await becomes(() => alice.view.drops, ['3 apple']);
    assert.equal(alice.view.all('item')[0].uuid, item.uuid);
    assert.ok(distance(alice.view.all('item')[0].position, dropped.offset(0.5, 0, 0.5)) < 0.5);
    await useChest(alice, () => assert.deepEqual(alice.view.window.slots.filter(Boolean), ['2 diamond']));
    for (const [world, mark] of Object.entries(marks)) {
      await travel(server, bob, world);
      await becomes(() => bob.bot.blockAt(mark)?.name, 'gold_block');
    }
  });
}
