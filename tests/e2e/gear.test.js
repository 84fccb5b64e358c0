// Decorations, fishing, leads and the rarer weapons, as clients are shown them.
import assert from 'node:assert/strict';
import { faces } from './harness/player.js';
import { at, becomes, scenario, until } from './harness/scenario.js';

async function arrive(server, name) {
  const player = await server.join(name);
  await server.ctl(`tp ${name} 0 -60 0`);
  await player.sync();
  return player;
}

/** Leaves Alice with only that. The stick is there because `clear` fails on an empty inventory. */
const hand = (server, item) => server.ctl('give alice stick', 'clear alice', `give alice ${item}`);
const first = (player, kind) => until(() => player.view.all(kind)[0], `a ${kind}`);
const gone = (player, kind) => becomes(() => player.view.all(kind).length, 0);
const use = (player) => player.sendSequenced('use_item', { hand: 'main_hand', rotation: { x: 0, y: 0 } });

function click(player, { id }, y = 0) {
  player.send('use_entity', { target: id, hand: 'main_hand', location: { x: 0, y, z: 0 }, sneaking: false });
  return player.sync();
}

function hit(player, { id }, times = 1) {
  for (let blow = 0; blow < times; blow++) player.send('attack', { entityId: id });
  return player.sync();
}

async function draw(player, ticks) {
  await use(player);
  await player.ticks(ticks);
  player.send('block_dig', { status: 5, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
}

scenario('a frame, a painting and an armour stand are placed, used and broken', async (server) => {
  const alice = await arrive(server, 'alice');
  await server.ctl('gamerule entity_drops false', 'setblock 0 -59 3 stone', 'give alice item_frame');
  await alice.useOn(at(0, 1, 3), 'north');
  const frame = await first(alice, 'item_frame');
  assert.deepEqual([frame.data, ...Object.values(frame.position).map(Math.floor)], [faces.north, 0, -59, 2]);
  await server.ctl('give alice diamond');
  await click(alice, frame);
  await click(alice, frame);
  assert.deepEqual([frame.metadata.item.itemCount, frame.metadata.rotation], [1, 1]);
  await hit(alice, frame, 2);
  await gone(alice, 'item_frame');

  await hand(server, 'painting[painting/variant=plant]');
  await alice.useOn(at(0, 1, 3), 'north');
  const painting = await first(alice, 'painting');
  assert.match(alice.view.entry('painting_variant', painting.metadata.painting_variant.id).name, /plant/);
  await hit(alice, painting);
  await gone(alice, 'painting');

  await hand(server, 'armor_stand');
  await alice.useOn(at(2, -1, 0));
  const stand = await first(alice, 'armor_stand');
  await server.ctl('give alice iron_helmet');
  await click(alice, stand);
  assert.match(stand.equipment[5], /iron_helmet/);
  await click(alice, stand, 1.8);
  await becomes(() => alice.view.carried, ['1 iron_helmet']);
  // Two blows must come within five ticks.
  await until(() => hit(alice, stand, 2).then(() => alice.view.all('armor_stand').length === 0));

  const flags = 'Small:1b,ShowArms:1b,NoBasePlate:1b,Marker:1b,Invisible:1b,NoGravity:1b,Glowing:1b,Silent:1b';
  await server.ctl(`summon armor_stand 0 -57 2 {${flags},Pose:{Head:[10f,20f,30f]},equipment:{head:{id:stone}}}`);
  const { metadata, equipment } = await first(alice, 'armor_stand');
  await until(() => equipment[5]);
  assert.deepEqual([metadata.client_flags, metadata.shared_flags, metadata.no_gravity], [0x1d, 0x60, true]);
  assert.deepEqual(metadata.head_pose, { pitch: 10, yaw: 20, roll: 30 });
});

scenario('a bot catches a fish', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 0 -60 0 0 20', 'fill -4 -62 2 4 -61 12 water');
  await server.ctl('give alice fishing_rod[enchantments={lure:5}]');
  await alice.item('fishing_rod');
  // A slow client may miss a bite.
  while (!alice.received('spawn_entity').some(({ type }) => type === alice.bot.registry.entitiesByName.item.id)) {
    await alice.bot.look(Math.PI, -0.35, true);
    let landed = false;
    alice.bot.fish().then(() => (landed = true));
    assert.equal((await first(alice, 'fishing_bobber')).data, alice.view.self.id);
    await until(() => landed, 'a bite');
    await gone(alice, 'fishing_bobber');
    await alice.sync();
  }
  await until(() => alice.bot.experience.points > 0);
});

scenario('a trident, a crossbow, rockets, a wind charge and a lead are shown', async (server) => {
  const alice = await arrive(server, 'alice');
  await server.ctl('gamerule entity_drops false', 'fill -3 -60 8 3 -56 8 stone', 'give alice trident[enchantments={loyalty:1}]');
  await draw(alice, 10);
  await until(() => alice.received('collect').length > 0);
  await becomes(() => alice.view.carried, ['1 trident']);

  await hand(server, 'crossbow[enchantments={piercing:2,quick_charge:3}]');
  await server.ctl('give alice arrow');
  await draw(alice, 10);
  await use(alice);
  const arrow = await first(alice, 'arrow');
  await becomes(() => arrow.metadata.pierce_level, 2);

  await hand(server, 'firework_rocket[fireworks={explosions:[{shape:star}]}]');
  await alice.useOn(at(3, -1, 0));
  await until(() => alice.received('entity_status').some(({ entityStatus }) => entityStatus === 17));
  await server.ctl('give alice wind_charge');
  await use(alice);
  await until(() => alice.received('world_particles').length > 0);

  await server.ctl('give alice lead', 'summon cow 2 -60 0 {NoAI:1b}', 'setblock 2 -60 2 oak_fence');
  const cow = await first(alice, 'cow');
  await click(alice, cow);
  assert.equal(cow.leadHolder, alice.view.self.id);
  await alice.useOn(at(2, 0, 2));
  const knot = await first(alice, 'leash_knot');
  const bob = await server.join('bob');
  await becomes(() => bob.view.all('cow')[0]?.leadHolder, knot.id);
  await hit(alice, knot);
  assert.equal(cow.leadHolder, 0);

  await server.ctl('give alice elytra');
  await use(alice);
  await server.ctl('give alice firework_rocket[fireworks={flight_duration:100}]', 'tp alice 0 -40 0');
  await until(() => alice.received('position').at(-1).y === -40);
  alice.moveTo({ x: 0.5, y: -40.1, z: 0.5 }, false);
  alice.send('entity_action', { entityId: alice.view.self.id, actionId: 'start_fall_flying', jumpBoost: 0 });
  await use(alice);
  const rocket = await first(alice, 'firework_rocket');
  await becomes(() => rocket.metadata.attached_to_target, alice.view.self.id + 1);
});
