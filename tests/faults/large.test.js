// Items with much data.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { at, becomes, scenario, until, words } from '../e2e/harness/scenario.js';
import { check, full, linesWith, refusalOf } from './harness/faults.js';

const chestSlots = 27;
const largestBytes = 16_000;
const chests = Array.from({ length: 13 }, (_, index) => at(index % 4, 0, 1 + Math.floor(index / 4)));

/** Text that is different for each number, and does not compress well. */
const payload = (number, bytes = largestBytes) =>
  createHash('shake256', { outputLength: bytes }).update(String(number)).digest('base64').slice(0, bytes);
const give = (text) => `give alice paper[custom_data={text:"${text}"}]`;
const summon = (text, place = at(4, 0, 4)) =>
  `summon item ${words(place)} {Item:{id:"paper",components:{custom_data:{text:"${text}"}}}}`;
const numbers = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

async function runOnConsole(server, commands, reply) {
  const before = linesWith(server, reply).length;
  server.program.input.write(commands.map((command) => `${command}\n`).join(''));
  await until(() => linesWith(server, reply).length === before + commands.length, `${commands.length} times ${reply}`);
}

const textOf = (stack) => stack.components?.[0]?.data.text;

async function textsIn(player, chest) {
  await player.open(chest);
  const { items } = player.received('window_items').at(-1);
  await player.closeWindow();
  return items.slice(0, chestSlots).map(textOf).filter(Boolean).sort();
}

async function expectChests(server, filled) {
  await server.restart();
  assert.deepEqual((await check(server)).item, { paper: filled * chestSlots });
  const alice = await server.join('alice');
  for (const [index, chest] of chests.entries()) {
    const expected = numbers(index < filled ? chestSlots : 0, index * chestSlots).map((number) => payload(number));
    assert.ok(String(await textsIn(alice, chest)) === String(expected.sort()), `chest ${index} has changed`);
  }
  return alice;
}

const moveAll = (player, slots) => slots.forEach((slot) => player.sendClick(slot, { mode: 'quickMove' }));

scenario('a chunk grows past 5 MiB of items and shrinks, and is exact after each restart', async (server) => {
  let alice = await server.join('alice');
  for (const [index, chest] of chests.entries()) {
    const gifts = numbers(chestSlots, index * chestSlots).map((number) => give(payload(number)));
    await runOnConsole(server, [`setblock ${words(chest)} chest`, ...gifts], /^(Changed|Gave)/);
    await alice.open(chest);
    moveAll(alice, numbers(36, chestSlots));
    await alice.closeWindow();
  }
  alice = await expectChests(server, chests.length);

  for (const chest of chests.slice(1)) {
    await alice.open(chest);
    moveAll(alice, numbers(chestSlots));
    await alice.closeWindow();
    await server.ctl('clear alice');
  }
  await expectChests(server, 1);
});

scenario('an item too large for a client is refused, and the largest keep nobody out', async (server) => {
  let alice = await server.join('alice');
  const overlong = `give alice writable_book[writable_book_content={pages:["${payload(0, 1025)}"]}]`;
  assert.match(await refusalOf(server, overlong), /at most 1024 characters/);
  await runOnConsole(server, numbers(36).map((number) => give(payload(number))), /^Gave/);
  await alice.quit();
  // In the full form one chunk holds twice what a connection may have waiting.
  const heap = numbers(full ? 2800 : 50).map((number) => summon(payload(number), at(4 + (number % 12), 0, 4 + (number % 11))));
  await runOnConsole(server, heap, /^Summoned/);

  alice = await server.join('alice');

  assert.equal(alice.received('window_items').at(-1).items.filter(textOf).length, 36);
  await becomes(() => alice.view.all('item').length, heap.length);
  assert.ok(!alice.view.all('item').some(({ metadata }) => textOf(metadata.item)));
  await server.ctl('clear alice', 'tp alice 4 -60 4');
  await until(() => alice.received('set_slot').some(({ item }) => textOf(item)), 'a whole stack to be picked up');
});
