// One of each kind of entity goes through a whole life: summoned, ticked, shown, saved, loaded and sent on.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, scenario, words } from './harness/scenario.js';

/** How a kind differs from the usual, which is to be shown, to last, and to use portals. All is as in the game. */
const exceptions = {
  player: { refused: true },
  fishing_bobber: { refused: true },
  marker: { unseen: true, carried: true },
  item: { tags: 'Item:{id:"stone"}' },
  ...Object.fromEntries(
    [
      ...['ender_dragon', 'wither', 'item_frame', 'glow_item_frame', 'painting', 'leash_knot', 'lightning_bolt'],
      ...['area_effect_cloud', 'end_crystal', 'evoker_fangs', 'eye_of_ender', 'trident'],
    ].map((kind) => [kind, { carried: true }]),
  ),
};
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
    .filter((line) => !line.startsWith('player '))
    .sort();

async function step(server, client, ticks) {
  await server.ctl(`tick step ${ticks}`);
  await client.ticks(ticks + 2);
}

const settings = { 'server.game-mode': 'spectator', 'worlds.the_end.generator': 'end', 'worlds.the_end.seed': 1 };

scenario('every kind of entity is summoned, ticked, shown, saved, loaded and sent through a portal', settings, async (server) => {
  const count = async (world) => {
    const { output } = await server.tryCtl(`execute in ${world} if entity @e[tag=exhibit,distance=0..]`);
    return Number(/Count: (\d+)/i.exec(output)?.[1] ?? 0);
  };
  await server.keepMobsOut();
  let alice = await server.joinAt('alice', at(0, 40, 0));
  await server.ctl('time set midnight', 'tick freeze');
  await server.script(
    summoned.map(({ kind, tags }, index) => {
      const all = ['Tags:[exhibit]', 'Invulnerable:1b', tags].filter(Boolean);
      return `summon ${kind} ${words(placeOf(index))} {${all}}`;
    }),
  );
  for (const { kind } of table.filter(({ refused }) => refused)) {
    assert.equal((await server.tryCtl(`summon ${kind}`)).exit.code, 1, kind);
  }
  const kindsIn = (lines) => lines.map((line) => line.split(' ')[0]).sort();
  await becomes(() => kindsIn(sightings(alice)), shown.map(({ kind }) => kind).sort());
  const everyone = sightings(alice);
  await step(server, alice, 1);
  assert.equal(await count('overworld'), summoned.length);

  await server.restart();
  await server.ctl('tick freeze');
  alice = await server.join('alice');
  await becomes(() => sightings(alice), everyone);
  assert.equal(await count('overworld'), summoned.length);

  const bob = await server.join('bob');
  await server.ctl('execute in the_end run tp bob 100 60 0');
  await bob.arrives('the_end');
  await server.ctl(
    ...summoned
      .filter(({ carried }) => carried)
      .map(({ kind }) => `execute as @e[type=${kind},tag=exhibit] in the_end run tp @s 100 80 0`),
    'execute at @e[tag=exhibit,distance=0..] run fill ~ ~-1 ~ ~ ~1 ~ end_portal',
  );
  await step(server, alice, 20);
  await becomes(() => sightings(bob).filter((line) => everyone.includes(line)), everyone);
  assert.equal(await count('overworld'), 0);
});
