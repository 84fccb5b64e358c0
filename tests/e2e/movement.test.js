// What players see of each other, and where they may go.
import assert from 'node:assert/strict';
import { at, becomes, creative, distance, scenario, until } from './harness/scenario.js';

const crouching = { flag: 0x02, pose: 5 };
const [mainHand, offHand, head] = [0, 1, 5];

/** Moves, and returns where the server then has the player. */
async function tryMoving(player, to) {
  player.moveTo(to);
  await player.sync();
  return player.view.self.position;
}

scenario('a player is seen to move, sneak, swing and hold things', creative, async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  const seen = await until(() => bob.view.playerEntity('alice'));

  for (let step = 1; step <= 20; step++) await tryMoving(alice, at(0.5 + step * 0.37, 0, 0.5 - step * 0.11));
  await until(() => distance(seen.position, alice.view.self.position) < 0.001);

  alice.sneak(true);
  await becomes(() => [seen.metadata.shared_flags, seen.metadata.pose], [crouching.flag, crouching.pose]);
  alice.sneak(false);
  await becomes(() => [seen.metadata.shared_flags, seen.metadata.pose], [0, 0]);

  alice.send('arm_animation', { hand: 'main_hand' });
  await becomes(() => bob.received('animation'), [{ entityId: seen.id, animation: 0 }]);
  assert.deepEqual(alice.received('animation'), []);

  await alice.conjure(37, 'diamond_sword', 1);
  alice.select(1);
  await becomes(() => seen.equipment[mainHand], '1 diamond_sword');
  await alice.handle('swapHands');
  await becomes(() => [seen.equipment[mainHand], seen.equipment[offHand]], [null, '1 diamond_sword']);
});

scenario('a latecomer sees a player as they are', creative, async (server) => {
  const alice = await server.join('alice');
  alice.sneak(true);
  await alice.conjure(5, 'iron_helmet', 1);
  const bob = await server.join('bob');
  const seen = await until(() => bob.view.playerEntity('alice'));
  await becomes(() => [seen.metadata.pose, seen.equipment[head]], [crouching.pose, '1 iron_helmet']);
});

scenario('chat reaches every world in order, as plain text', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  alice.say('first');
  await bob.hears(/^<alice> first$/);
  await server.ctl('world tp bob the_end');
  await bob.arrives('the_end');
  alice.say('100% {"text":"é😀"} %s');
  for (const player of [alice, bob]) await player.hears(/^<alice> 100% \{"text":"é😀"\} %s$/u);
});

scenario('a move that is too fast is taken back', async (server) => {
  const alice = await server.joinAt('alice', at(0, 0, 0));
  assert.deepEqual(await tryMoving(alice, at(1, 0, 0.5)), { ...at(1, 0, 0.5) });
  assert.deepEqual(await tryMoving(alice, at(25, 0, 0.5)), { ...at(1, 0, 0.5) });

  const teleports = alice.received('position').length;
  for (let step = 0; step < 100; step++) alice.moveTo(at(1 + 8 * (step % 2), 0, 0.5));
  await until(() => alice.received('position').length > teleports, 'a burst of short moves to be corrected');
});

scenario('walls and floors stop all but spectators', async (server) => {
  const alice = await server.joinAt('alice', at(0, 0, 0));
  await server.ctl('fill 1 -60 -5 1 -55 5 stone');
  for (const beyond of [at(1.5, 0, 0.5), at(2.5, 0, 0.5), at(0.5, -2, 0.5)]) {
    assert.deepEqual(await tryMoving(alice, beyond), { ...at(0.5, 0, 0.5) });
  }
  await server.ctl('gamemode spectator alice');
  assert.deepEqual(await tryMoving(alice, at(2.5, 0, 0.5)), { ...at(2.5, 0, 0.5) });
});

scenario('a bot that runs, jumps and climbs steps is never corrected', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('fill 4 -60 -2 4 -60 2 oak_slab', 'fill 5 -60 -2 7 -60 2 stone');
  await alice.sync();
  const teleports = alice.received('position').length;
  alice.bot.setControlState('sprint', true);
  await alice.walkTo(at(10, 0, 0.5));
  alice.bot.setControlState('jump', true);
  await alice.walkTo(at(20, 0, 0.5));
  assert.equal(alice.received('position').length, teleports);
});

scenario('chunks and entities come and go with distance', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await server.ctl('setblock 1 -60 1 gold_block', 'tp alice 1000 -60 -1000');
  await becomes(() => alice.view.blockAt(at(1000 + 16, -1, -1000 - 16)), 'grass_block');
  await until(() => !alice.view.columnAt(at(1, 0, 1)) && !alice.view.playerEntity('bob'));
  await until(() => !bob.view.playerEntity('alice'));
  await server.ctl('tp alice bob');
  await until(() => alice.view.blockAt(at(1, 0, 1)) === 'gold_block' && alice.view.playerEntity('bob'));
  await until(() => bob.view.playerEntity('alice'));
});

scenario('chunks wait for the client to answer their batches', { 'server.view-distance': 8 }, async (server) => {
  let answering = false;
  const rewrite = (name, fields) => (name === 'chunk_batch_received' && !answering ? null : fields);
  const alice = await server.join('alice', { rewrite });
  await alice.ticks(10);
  assert.equal(alice.received('chunk_batch_start').length, 1);
  answering = true;
  alice.send('chunk_batch_received', { chunksPerTick: NaN });
  await until(() => alice.view.columnAt(at(8 * 16, 0, 0)) && alice.view.columnAt(at(0, 0, -8 * 16)));
});
