// The dragon fight, from the way in to the way home.
import assert from 'node:assert/strict';
import vec3 from 'vec3';
import { at, becomes, scenario, until, words } from './harness/scenario.js';

const settings = { 'server.view-distance': 4 };
const inEnd = (command) => `execute in the_end run ${command}`;
const dyingPhase = 9;

const dragonOf = (client) => client.view.all('ender_dragon')[0];

async function count(server, kind) {
  const reply = await server.ctl(`execute in the_end positioned 0 70 0 if entity @e[type=${kind},distance=..300]`);
  return Number(reply.match(/\d+/)[0]);
}

/** Brings the dragon to the bot, which strikes its head as the official client would: by the id after its own. */
async function strikeUntil(server, alice, isEnough) {
  await until(async () => {
    if (isEnough(dragonOf(alice)?.metadata ?? {})) return true;
    await server.ctl(inEnd('tp alice 6.5 63 0.5'), inEnd('tp @e[type=ender_dragon] 6.5 65 7.0 0 0'));
    await alice.sync();
    const dragon = await until(() => dragonOf(alice));
    alice.bot.attack({ id: dragon.id + 1 });
    await server.ctl('tick step 12');
    await alice.ticks(12);
    return false;
  }, 'the dragon to be hurt enough');
}

scenario('a bot kills the dragon across a restart, and the exit portal leads home', settings, async (server) => {
  let alice = await server.bot('alice');
  await server.keepMobsOut();
  await server.ctl(
    'give alice diamond_sword[enchantments={sharpness:100}]',
    'effect give alice resistance infinite 4',
    `setblock ${words(at(3, 0, 3))} end_portal`,
    `tp alice ${words(at(3.5, 0, 3.5))}`,
  );
  await alice.arrives('the_end');
  await server.ctl(inEnd('tp alice 6.5 63 0.5'));
  await becomes(() => alice.view.all('end_crystal').length, 10);
  await alice.until(() => alice.received('boss_bar').length > 0, 'the boss bar');
  await server.ctl('tick freeze');
  await strikeUntil(server, alice, ({ health }) => health < 180);

  await server.restart();
  alice = await server.bot('alice');
  await alice.until(() => alice.received('boss_bar').length > 0, 'the boss bar');
  assert.ok(alice.received('boss_bar')[0].health < 0.95);
  await becomes(async () => [await count(server, 'ender_dragon'), await count(server, 'end_crystal')], [1, 10]);
  await server.ctl('tick freeze');
  await strikeUntil(server, alice, ({ phase }) => phase === dyingPhase);
  await server.ctl('tick unfreeze', 'tick rate 200');
  await becomes(() => alice.bot.blockAt(vec3(1, 62, 0))?.name, 'end_portal');
  await becomes(() => alice.bot.blockAt(vec3(0, 66, 0))?.name, 'dragon_egg');
  await becomes(() => dragonOf(alice), undefined);

  await server.ctl('tick rate 20', inEnd('tp alice 1.5 62.2 1.5'));
  await alice.arrives('overworld');
  assert.equal(alice.received('game_state_change').filter(({ reason }) => reason === 'win_game').length, 1);
  await alice.item('diamond_sword');
});

scenario('clouds show their particles and their size', settings, async (server) => {
  const alice = await server.join('alice');
  await server.ctl(
    `summon pig ${words(at(9, 0, 9))}`,
    'execute at @e[type=pig] run summon dragon_fireball ~ ~0.5 ~',
    'give alice lingering_potion[potion_contents=swiftness]',
  );
  await becomes(() => alice.view.all('area_effect_cloud')[0]?.metadata.particle?.type, 'dragon_breath');
  await alice.sendSequenced('use_item', { hand: 'main_hand', rotation: { x: 0, y: 90 } });
  await alice.until(() => alice.view.all('area_effect_cloud').some(({ metadata }) => metadata.radius < 3), 'a dose');
});
