// One of each kind of entity goes through a whole life: summoned, ticked, shown, saved, loaded and sent on.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, scenario, words } from './harness/scenario.js';

/**
 * How a kind differs from the usual, which is to be shown, to last in mid-air, and to use portals. One that uses none
 * is `carried` to the other world by a command.
 */
const exceptions = {
  player: { refused: true },
  fishing_bobber: { refused: true },
  marker: { carried: true, unseen: true },
  ender_dragon: { carried: true, lift: 30 },
  item: { tags: 'Item:{id:"stone"}' },
  leash_knot: { carried: true, support: 'setblock ~ ~ ~ oak_fence' },
};
for (const kind of ['item_frame', 'glow_item_frame', 'painting']) {
  exceptions[kind] = { carried: true, support: 'fill ~-1 ~-1 ~-1 ~1 ~1 ~1 stone hollow' };
}
for (const kind of [
  ...['wither', 'end_crystal', 'lightning_bolt', 'area_effect_cloud', 'evoker_fangs', 'eye_of_ender'],
  ...['trident', 'interaction', 'block_display', 'item_display', 'text_display'],
]) {
  exceptions[kind] = { carried: true };
}
const table = game.entitiesArray.map(({ name }) => ({ kind: name, ...exceptions[name] }));
const summoned = table.filter(({ refused }) => !refused);
const shown = summoned.filter(({ unseen }) => !unseen);

const perRow = 13;
const spacing = 5;
const placeOf = (index) => at(((index % perRow) - 6) * spacing, 40, (Math.floor(index / perRow) - 6) * spacing);

/** Each entity that a client was ever shown, as "kind uuid". */
const sightings = (client) =>
  client
    .received('spawn_entity')
    .map(({ type, objectUUID }) => `${game.entities[type].name} ${objectUUID}`)
    .filter((line) => !line.startsWith('player '));

const timesIn = (lines, line) => lines.filter((other) => other === line).length;
const differences = (found, expected) =>
  [...new Set([...found, ...expected])]
    .filter((line) => timesIn(found, line) !== timesIn(expected, line))
    .map((line) => `${line}: ${timesIn(found, line)} times`);

/** One tick at a time, so that a snowball is seen to arrive before it can hit anything. */
async function step(server, client, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    await server.script(['tick step 1']);
    await client.ticks(5);
  }
}

// A world that is detached for being slow would miss steps.
const settings = {
  'server.game-mode': 'spectator',
  'tick.detach': false,
  'worlds.the_end.generator': 'end',
  'worlds.the_end.seed': 1,
};

function exhibit({ kind, tags, support, lift = 0 }, index) {
  const here = `execute positioned ${words(placeOf(index).offset(0, lift, 0))} run`;
  const summon = `${here} summon ${kind} ~ ~ ~ {${['Tags:[exhibit]', 'Invulnerable:1b', tags].filter(Boolean)}}`;
  return support ? [`${here} ${support}`, summon] : [summon];
}

async function countIn(server, world) {
  const { output } = await server.tryCtl(`execute in ${world} if entity @e[tag=exhibit,distance=0..]`);
  return Number(/Count: (\d+)/i.exec(output)?.[1] ?? 0);
}

scenario('every kind is summoned, ticked, shown, saved, loaded and sent through a portal', settings, async (server) => {
  await server.keepMobsOut();
  let alice = await server.joinAt('alice', at(0, 40, 0));
  const scout = await server.join('bob');
  await server.ctl('time set midnight', 'tick freeze', 'execute in the_end run tp bob 100 60 0');
  await scout.arrives('the_end');
  await server.script(summoned.flatMap(exhibit));
  for (const { kind } of table.filter(({ refused }) => refused)) {
    assert.equal((await server.tryCtl(`summon ${kind}`)).exit.code, 1, kind);
  }
  const kindsIn = (lines) => lines.map((line) => line.split(' ')[0]);
  await becomes(() => differences(kindsIn(sightings(alice)), shown.map(({ kind }) => kind)), []);
  const everyone = sightings(alice);
  // Mobs may throw things meanwhile.
  const exhibitsShownTo = (client) => sightings(client).filter((line) => everyone.includes(line));
  await step(server, alice, 1);
  assert.equal(await countIn(server, 'overworld'), summoned.length);

  await server.restart();
  await server.ctl('tick freeze');
  alice = await server.join('alice');
  await becomes(() => differences(exhibitsShownTo(alice), everyone), []);
  assert.equal(await countIn(server, 'overworld'), summoned.length);

  const bob = await server.join('bob');
  await server.script([
    ...summoned
      .filter(({ carried }) => carried)
      .map(({ kind }) => `execute as @e[type=${kind},tag=exhibit] in the_end run tp @s 100 80 0`),
    'execute at @e[tag=exhibit,distance=0..] run fill ~-1 ~-1 ~-1 ~1 ~1 ~1 end_portal',
  ]);
  await step(server, bob, 20);
  await becomes(() => differences(exhibitsShownTo(bob), everyone), []);
  assert.equal(await countIn(server, 'overworld'), 0);
});
