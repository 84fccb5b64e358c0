// Redstone, as a client sees it.
import assert from 'node:assert/strict';
import { at, becomes, scenario, until, words } from './harness/scenario.js';

const lever = at(2, 0, 0);
const doorway = [at(3, 0, 2), at(3, 1, 2)];

/** The lever's wire climbs a step to the block beside the upper piston, which powers both. */
const door = [
  [at(2, 0, 1), 'stone'],
  [at(1, 0, 1), 'stone'],
  [at(1, 1, 1), 'stone'],
  [at(1, 0, 2), 'sticky_piston[facing=east]'],
  [at(1, 1, 2), 'sticky_piston[facing=east]'],
  [at(2, 0, 2), 'iron_block'],
  [at(2, 1, 2), 'iron_block'],
  [at(2, 1, 1), 'redstone_wire[east=side,west=side]'],
  [at(3, 0, 1), 'stone'],
  [at(3, 1, 1), 'redstone_wire[north=side,west=side]'],
  [at(3, 0, 0), 'redstone_wire[south=up,west=side]'],
  [lever, 'lever[face=floor]'],
];

scenario('a bot flips a lever, and a piston door shuts and opens', async (server) => {
  const alice = await server.bot('alice');
  const { bot, view, checker } = alice;
  // Grass under the door would die at some moment, and show among the changes.
  await server.ctl('gamerule random_tick_speed 0');
  await server.ctl(...door.map(([place, block]) => `setblock ${words(place)} ${block}`));
  await until(() => bot.blockAt(lever).name === 'lever');

  for (const [action, block] of [
    [0, 'iron_block'],
    [1, 'air'],
  ]) {
    // The last stroke's blocks have all arrived by then.
    await alice.ticks(4);
    const before = checker.packets.length;
    await bot.activateBlock(bot.blockAt(lever));
    await becomes(() => doorway.map((place) => view.blockAt(place)), [block, block]);

    const seen = checker.packets.slice(before).filter(({ name }) => /block_action|block_change|tile_entity/.test(name));
    const strokes = seen.slice(0, 2).map(({ name, fields }) => [name, fields.byte1]);
    assert.deepEqual(strokes, Array(2).fill(['block_action', action]), 'strokes come ahead of the blocks that they move');
    assert.ok(!seen.some(({ name }) => name === 'tile_entity_data'), "a client's own moving pistons are left alone");
  }
});
