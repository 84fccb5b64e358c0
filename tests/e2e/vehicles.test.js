// Boats, minecarts, horses, and riding them.
import assert from 'node:assert/strict';
import { at, becomes, creative, distance, scenario, words } from './harness/scenario.js';

const firstHotbarSlot = 36;
const saddleSlot = 7;

const find = (player, kind) => [...player.view.entities.values()].find((entity) => entity.kind === kind);
const sees = (player, kind) => player.until(() => find(player, kind), `a ${kind}`);
const rides = (player, vehicle) => player.until(() => player.view.self.vehicle === vehicle?.id, 'a change of seat');
const drive = (player, position) => player.send('vehicle_move', { ...position, yaw: 0, pitch: 0, onGround: false });

function click(player, { id }) {
  player.send('use_entity', { target: id, hand: 'main_hand', location: { x: 0, y: 0, z: 0 }, sneaking: false });
  return player.sync();
}

async function openVehicle(player) {
  player.send('entity_action', { entityId: player.view.self.id, actionId: 'open_inventory', jumpBoost: 0 });
  return player.until(() => player.view.window?.filled && player.view.window, 'a window');
}

scenario('a client places a boat and rides it, as a latecomer sees, and again after a restart', async (server) => {
  let alice = await server.join('alice');
  await server.ctl(`fill ${words(at(-3, -1, 1))} ${words(at(3, -1, 9))} water`, 'give alice oak_chest_boat');
  await alice.sendSequenced('use_item', { hand: 'main_hand', rotation: { x: 0, y: 40 } });
  const boat = await sees(alice, 'oak_chest_boat');
  await click(alice, boat);
  await rides(alice, boat);
  assert.equal((await openVehicle(alice)).slots.length, 27);
  await alice.closeWindow();

  const bob = await server.join('bob');
  const seen = await sees(bob, 'oak_chest_boat');
  await becomes(() => seen.passengers?.[0], alice.view.self.id);
  const afar = at(0.5, -0.4, 6);
  alice.send('steer_boat', { leftPaddle: true, rightPaddle: false });
  drive(alice, afar);
  await bob.until(() => distance(seen.position, afar) < 0.01 && seen.metadata.paddle_left, 'the boat being rowed');
  drive(alice, at(0.5, -3, 6));
  assert.ok(distance(await alice.until(() => alice.received('vehicle_move')[0]), afar) < 0.01);
  await server.ctl('damage @e[type=oak_chest_boat,limit=1] 2');
  await bob.until(() => 'damage' in seen.metadata, 'the boat rocking');

  await server.restart();
  alice = await server.join('alice');
  await rides(alice, await sees(alice, 'oak_chest_boat'));
  alice.sneak(true);
  await rides(alice, undefined);
  await alice.until(() => alice.view.self.position.y > afar.y + 0.3, 'standing on the boat');
});

scenario('a client rides a minecart along rails and through a portal', creative, async (server) => {
  const alice = await server.join('alice');
  await server.ctl(
    `fill ${words(at(-1, -1, 12))} ${words(at(2, 3, 12))} obsidian`,
    `fill ${words(at(0, 0, 12))} ${words(at(1, 2, 12))} air`,
    `setblock ${words(at(0, 0, 12))} fire`,
    `fill ${words(at(0, -1, 3))} ${words(at(0, -1, 11))} redstone_block`,
    `fill ${words(at(0, 0, 2))} ${words(at(0, 0, 11))} powered_rail`,
    `summon furnace_minecart ${words(at(2.5, 0, 0.5))}`,
  );
  await alice.conjure(firstHotbarSlot, 'coal', 1);
  const furnace = await sees(alice, 'furnace_minecart');
  await click(alice, furnace);
  await becomes(() => furnace.metadata.fuel, true);

  await alice.conjure(firstHotbarSlot, 'minecart', 1);
  await alice.useOn(at(0, 0, 2));
  const cart = await sees(alice, 'minecart');
  await click(alice, cart);
  await rides(alice, cart);
  alice.send('player_input', { inputs: { forward: true } });
  await alice.arrives('the_nether');
  assert.ok(cart.position.z > 9, `it was last seen at z ${cart.position.z}`);
  await rides(alice, await sees(alice, 'minecart'));
});

scenario('the ride command, a saddled pig, and a mule with a chest', creative, async (server) => {
  const alice = await server.join('alice');
  await server.ctl('op alice', `summon pig ${words(at(2, 0, 0))} {NoAI:1}`, `summon horse ${words(at(-9, 0, 0))}`);
  await server.ctl(`summon donkey ${words(at(0, 0, 2))} {NoAI:1}`);
  const [pig, donkey] = ['pig', 'donkey'].map((kind) => `@e[type=${kind},limit=1]`);
  await alice.command('ride @s dismount', 'commands.ride.not_riding');
  await alice.command(`ride ${pig} mount @s`, 'commands.ride.mount.failure.cant_ride_players');
  await alice.command(`ride ${pig} mount ${donkey}`, 'commands.ride.mount.success');
  await alice.command(`ride ${pig} mount ${donkey}`, 'commands.ride.already_riding');
  await alice.command(`ride ${donkey} mount ${pig}`, 'commands.ride.mount.failure.loop');
  await alice.command(`ride ${pig} dismount`, 'commands.ride.dismount.success');

  await server.ctl(`tp ${pig} ${words(at(2, 0, 0))}`, `kill ${donkey}`);
  await alice.conjure(firstHotbarSlot, 'saddle', 1);
  await click(alice, find(alice, 'pig'));
  await becomes(() => find(alice, 'pig').equipment[saddleSlot], '1 saddle');
  await alice.conjure(firstHotbarSlot, 'carrot_on_a_stick', 1);
  await click(alice, find(alice, 'pig'));
  await alice.sendSequenced('use_item', { hand: 'main_hand', rotation: { x: 0, y: 0 } });
  await alice.until(() => find(alice, 'pig').metadata.boost_time >= 140, 'a dash');
  await alice.command('ride @s dismount', 'commands.ride.dismount.success');

  // It is fed from its own back, where it cannot walk out of reach, until it is tame.
  const mule = '@e[type=mule,limit=1]';
  await server.ctl(`summon mule ${words(at(0, 0, -3))}`);
  const steed = await sees(alice, 'mule');
  await alice.conjure(firstHotbarSlot, 'golden_apple', 1);
  while (!steed.metadata.flags) {
    if (alice.view.self.vehicle === undefined) await server.ctl(`ride alice mount ${mule}`);
    await click(alice, steed);
  }
  await alice.conjure(firstHotbarSlot, 'chest', 1);
  await click(alice, steed);
  await becomes(() => steed.metadata.chest, true);
  await alice.conjure(firstHotbarSlot, 'saddle', 1);
  assert.equal((await openVehicle(alice)).slots.length, 17);
  await alice.click(17 + 27, { mode: 'quickMove' });
  await becomes(() => steed.equipment[saddleSlot], '1 saddle');
  assert.ok(alice.received('entity_update_attributes').some(({ entityId }) => entityId === steed.id));
});
