// A raid from the bottle to the victory, and the monsters whose looks no other test shows.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { scenario, until } from './harness/scenario.js';

const raiderKinds = ['pillager', 'vindicator', 'evoker', 'witch', 'ravager'];
const raidersSeenBy = (client) =>
  [...client.view.entities.values()].filter(({ kind, metadata }) => raiderKinds.includes(kind) && metadata.health > 0);
const barOf = (client) => [...client.view.bossBars.values()][0];
const hasEffect = (client, name) => client.bot.entity.effects[client.bot.registry.effectsByName[name].id] !== undefined;

/** Nothing gets at this villager, so the village cannot fall. */
const village = [
  'fill 4 -60 4 8 -57 8 glass hollow',
  'fill 5 -60 5 7 -60 7 air',
  'setblock 5 -60 5 red_bed[part=head,facing=north] strict',
  'setblock 5 -60 6 red_bed[part=foot,facing=north] strict',
  'setblock 7 -60 5 bell',
  'summon villager 6 -60 7',
  'effect give @e[type=villager] resistance infinite 4',
];

/** Strikes a raider until it falls. Commands only carry the bot to it. */
async function slay(alice, raider) {
  await until(async () => {
    await alice.command(`tp @s ${raider.uuid}`, /./);
    await alice.sync();
    const seen = alice.bot.entities[raider.id];
    if (seen) alice.bot.attack(seen);
    await alice.sync();
    return raider.metadata.health <= 0 || !alice.view.entities.has(raider.id);
  }, `the ${raider.kind} to fall`);
}

scenario('a raid is fought to victory, through a restart', { 'server.view-distance': 5 }, async (server) => {
  let alice = await server.bot('alice');
  await server.ctl('op alice');
  const run = async (...commands) => {
    for (const command of commands) await alice.command(command, /./);
  };
  await run(...village, 'effect give @s resistance infinite 4', 'effect give @s strength infinite 200');
  await run('give @s ominous_bottle', 'tick rate 200');
  await alice.bot.equip(await alice.item('ominous_bottle'), 'hand');
  alice.bot.activateItem();
  await until(() => hasEffect(alice, 'RaidOmen') || barOf(alice), 'the omen of a raid');
  await until(() => barOf(alice)?.title === 'Raid', 'the boss bar');
  await until(() => raidersSeenBy(alice).length > 0, 'the first wave');
  // So that none falls to its fellows' arrows before they are counted again.
  await run('effect give @e[type=!player] resistance infinite 3');
  assert.ok(raidersSeenBy(alice).some(({ equipment }) => equipment[5] === '1 white_banner'));

  const [first, ...others] = raidersSeenBy(alice);
  await slay(alice, first);
  await until(() => barOf(alice).progress < 1, 'the bar to fall');
  await server.restart();
  alice = await server.bot('alice');
  await until(() => raidersSeenBy(alice).length >= others.length && barOf(alice), 'the raid to go on');
  const uuids = (raiders) => raiders.map(({ uuid }) => uuid).sort();
  assert.deepEqual(uuids(raidersSeenBy(alice)), uuids(others));

  await run('tick rate 200');
  const slain = new Set();
  const titles = new Set();
  alice.client.on('boss_bar', () => titles.add(barOf(alice)?.title));
  while (!hasEffect(alice, 'HeroOfTheVillage')) {
    await run('tp @s 0 -60 0');
    await until(() => raidersSeenBy(alice).length > 0 || hasEffect(alice, 'HeroOfTheVillage'), 'raiders or victory');
    for (const raider of raidersSeenBy(alice)) {
      await slay(alice, raider);
      slain.add(raider.kind);
    }
  }
  assert.deepEqual([...slain].sort(), ['pillager', 'ravager', 'vindicator']);
  assert.ok(titles.has('Raid - Raiders Remaining: 1'), [...titles].join());
  const tellsOfVictory = (packet) => inspect(packet, { depth: null }).includes('raid.victory');
  await until(() => alice.received('boss_bar').some(tellsOfVictory), 'the bar to say so');
});

scenario('illagers and the rarer monsters look as the client expects', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const shows = (kind, field, accept = Boolean) => {
    let seen = false;
    const look = () => alice.view.all(kind).some(({ metadata }) => accept(metadata[field]));
    alice.checker.watchers.push((name) => (seen ||= name === 'entity_metadata' && look()));
    return () => until(() => seen, `${field} of a ${kind}`);
  };
  const sights = [
    shows('pillager', 'is_charging_crossbow'),
    shows('evoker', 'spell_casting', (spell) => spell === 2),
    shows('vex', 'flags'),
    shows('elder_guardian', 'attack_target', (id) => id === alice.view.self.id),
    shows('enderman', 'carry_state'),
    shows('skeleton', 'stray_conversion'),
    shows('husk', 'drowned_conversion'),
  ];
  const cell = (x, filling, kind) => [
    `fill ${x - 1} -60 -15 ${x + 1} -57 -13 ${kind === 'enderman' ? 'clay' : 'stone'}`,
    `fill ${x} -60 -14 ${x} -58 -14 ${filling}`,
    `summon ${kind} ${x} -60 -14`,
  ];
  const commands = [
    ...['time set midnight', 'effect give @s resistance infinite 4', 'summon elder_guardian 0 -60 -5'],
    ...['summon pillager 6 -60 0', 'summon evoker -9 -60 0', 'summon ravager 0 -60 6'],
    ...[...cell(-8, 'air', 'enderman'), ...cell(0, 'powder_snow', 'skeleton'), ...cell(8, 'water', 'husk')],
    'tick rate 200',
  ];
  for (const command of commands) await alice.command(command, /./);
  for (const sight of sights) await sight();
});
