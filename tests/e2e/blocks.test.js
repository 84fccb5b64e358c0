// Digging, placing and light.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, creative, scenario, until, words } from './harness/scenario.js';

const target = at(3, 0, 0);
const below = target.offset(0, -1, 0);

/** Digs for this many ticks, and returns what is then there. */
async function digFor(player, ticks, position = target) {
  await player.dig('start', position);
  await player.ticks(ticks);
  await player.dig('finish', position);
  return player.view.blockAt(position);
}

scenario(
  'in creative a block breaks at once and drops nothing, and placing costs nothing',
  creative,
  async (server) => {
    const alice = await server.join('alice');
    const bob = await server.join('bob');
    await alice.conjure(36, 'obsidian', 1);
    await alice.useOn(below);
    assert.equal(alice.view.blockAt(target), 'obsidian');
    await becomes(() => bob.view.blockAt(target), 'obsidian');
    await alice.dig('start', target);
    assert.equal(alice.view.blockAt(target), 'air');
    await becomes(() => bob.view.blockAt(target), 'air');
    await alice.sync();
    assert.deepEqual([alice.view.drops, alice.view.carried], [[], ['1 obsidian']]);
  },
);

scenario(
  'in survival a dig that ends early is refused, and stone takes 6 ticks with a diamond pickaxe',
  async (server) => {
    const alice = await server.join('alice');
    const bob = await server.join('bob');
    await server.ctl(`setblock ${words(target)} stone`, `setblock ${words(at(0, 0, 3))} obsidian`);
    assert.equal(await digFor(alice, 6, at(0, 0, 3)), 'obsidian');
    await until(() => bob.received('block_break_animation').length > 0, 'cracks');
    await server.ctl(`setblock ${words(at(0, 0, 3))} air`, 'give alice diamond_pickaxe');
    assert.equal(await digFor(alice, 6), 'air');
    await becomes(() => bob.view.drops, ['1 cobblestone']);
  },
);

scenario('a dig that is given up breaks nothing, and nor does bedrock break', async (server) => {
  const alice = await server.join('alice');
  await server.ctl(`setblock ${words(target)} oak_log`, `setblock ${words(at(0, 0, 3))} bedrock`);
  await alice.dig('start', target);
  await alice.dig('cancel', target);
  assert.equal(await digFor(alice, 20, at(0, 0, 3)), 'bedrock');
  await alice.dig('finish', target);
  assert.equal(alice.view.blockAt(target), 'oak_log');
});

scenario('an ore drops only for a good enough tool', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('give alice golden_pickaxe', 'give alice iron_pickaxe', `setblock ${words(target)} iron_ore`);
  assert.equal(await digFor(alice, 25), 'air');
  await server.ctl(`setblock ${words(target)} iron_ore`);
  alice.select(1);
  assert.equal(await digFor(alice, 15), 'air');
  await becomes(() => alice.view.drops, ['1 raw_iron']);
});

scenario('a bot digs dirt in its own time, picks it up and places it', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('setblock 1 -60 0 dirt');
  await until(() => alice.bot.blockAt(at(1, 0, 0)).name === 'dirt');
  await alice.bot.dig(alice.bot.blockAt(at(1, 0, 0)));
  await becomes(() => alice.view.blockAt(at(1, 0, 0)), 'air');
  await alice.walkTo(at(1.5, 0, 0.5));
  await alice.build('dirt', at(1, -1, 3));
  await becomes(() => [alice.view.blockAt(at(1, 0, 3)), alice.view.carried], ['dirt', []]);
});

scenario('placing uses an item up, follows the face, and never buries a player', async (server) => {
  const alice = await server.joinAt('alice', at(0, 0, 0));
  await server.ctl('give alice oak_log 3');
  await alice.useOn(below);
  await alice.useOn(target, 'west');
  await alice.useOn(at(0, -1, 0));
  await alice.sync();
  assert.equal(alice.view.stateAt(target).properties.axis, 'y');
  assert.equal(alice.view.stateAt(at(2, 0, 0)).properties.axis, 'x');
  assert.equal(alice.view.blockAt(at(0, 0, 0)), 'air');
  assert.deepEqual(alice.view.carried, ['1 oak_log']);
});

scenario('blocks out of reach, and adventurers, change nothing', creative, async (server) => {
  const alice = await server.join('alice');
  await alice.conjure(36, 'stone', 1);
  const tryOn = async (position) => {
    await alice.useOn(position);
    await alice.dig('start', position);
    return [alice.view.blockAt(position), alice.view.blockAt(position.offset(0, 1, 0))];
  };
  assert.deepEqual(await tryOn(at(9, -1, 0)), ['grass_block', 'air']);
  assert.deepEqual(await tryOn(at(5000, -1, 0)), [undefined, undefined]);
  await server.ctl('gamemode adventure alice');
  assert.deepEqual(await tryOn(below), ['grass_block', 'air']);
});

scenario('nothing is dug before the client has loaded', creative, async (server) => {
  const rewrite = (name, fields) => (name === 'player_loaded' ? null : fields);
  const alice = server.connect('alice', { rewrite });
  alice.client.once('position', () => alice.send('block_dig', { status: 0, location: below, face: 1, sequence: 0 }));
  await alice.arrives();
  await alice.ticks(60);
  assert.equal(alice.view.blockAt(below), 'grass_block');
  await alice.dig('start', below);
  assert.equal(alice.view.blockAt(below), 'air');
});

scenario('light follows edits, across chunks, for those who watch and those who come later', async (server) => {
  const alice = await server.join('alice');
  const row = (player, kind, from) => [0, 1, 2, 3].map((step) => player.view.lightAt(kind, from.offset(step, 0, 0)));
  await server.ctl('setblock 14 -60 5 glowstone', 'fill -12 -58 -12 -2 -58 -2 stone');
  const bob = await server.join('bob');
  for (const player of [alice, bob]) {
    await becomes(() => row(player, 'block', at(14, 0, 5)), [15, 14, 13, 12]);
    await becomes(() => row(player, 'sky', at(-13, 0, -7)), [15, 14, 13, 12]);
  }
  await server.ctl('setblock 14 -60 5 air', 'fill -12 -58 -12 -2 -58 -2 air');
  await becomes(() => row(alice, 'block', at(14, 0, 5)), [0, 0, 0, 0]);
  await becomes(() => row(alice, 'sky', at(-13, 0, -7)), [15, 15, 15, 15]);
});

scenario('sections of every palette size, with fluids and chests, arrive whole', creative, async (server) => {
  const alice = await server.join('alice');
  const kinds = game.blocksArray.filter(({ boundingBox }) => boundingBox === 'block').map(({ name }) => name);
  const placed = [20, 40, 70, 140, 300].flatMap((count, section) =>
    kinds
      .slice(0, count)
      .map((name, index) => [at(index & 15, 60 + section * 16 + (index >> 8), (index >> 4) & 15), name]),
  );
  placed.push([at(3, 0, 3), 'oak_slab[waterlogged=true]'], [at(5, 0, 5), 'chest'], [at(7, 379, 7), 'stone']);
  await server.ctl('gamerule random_tick_speed 0');
  server.program.input.write(placed.map(([position, name]) => `setblock ${words(position)} ${name} strict\n`).join(''));
  const wrong = ({ view }) => placed.filter(([position, name]) => view.blockAt(position) !== name.split('[')[0]);
  await becomes(() => wrong(alice).length, 0);
  await server.restart();
  assert.deepEqual(wrong(await server.join('bob')), []);
});
