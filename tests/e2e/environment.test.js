// What holds for a whole world, and what blocks do by themselves, as clients see it.
import assert from 'node:assert/strict';
import { at, becomes, creative, scenario, until, words } from './harness/scenario.js';

const gameTime = async (server) => Number((await server.ctl('time query gametime')).match(/\d+/)[0]);

scenario('weather, difficulty, rules and the border reach clients and outlast a restart', async (server) => {
  const { bot } = await server.bot('alice');
  await server.ctl('weather rain', 'difficulty hard', 'worldborder set 64', 'gamerule keep_inventory true');
  await server.ctl('gamerule advance_time false', 'time set 7000');
  await until(() => bot.isRaining, 'rain');
  await server.restart();

  const alice = await server.bot('alice');
  await until(() => alice.bot.isRaining, 'rain after the restart');
  assert.equal(alice.received('difficulty').at(-1).difficulty, 'hard');
  assert.equal(alice.received('initialize_world_border').at(-1).newDiameter, 64);
  assert.match(await server.ctl('gamerule keep_inventory'), /true/);
  assert.match(await server.ctl('time query daytime'), /7000/);
});

scenario('a flow in a forced chunk goes on after a restart, with nobody there', async (server) => {
  await server.ctl('forceload add 0 0', 'tick freeze', `setblock ${words(at(8, 0, 8))} lava`);
  await server.restart();
  await becomes(() => server.ctl(`execute if block ${words(at(11, 0, 8))} lava`).catch(() => 'dry'), 'Test passed');
});

scenario('a frozen game runs the steps that it is given, and a sprint ends', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('tick freeze', `setblock ${words(at(4, 0, 4))} water`);
  await until(() => alice.received('set_ticking_state').at(-1)?.is_frozen, 'the frost');
  const frozenAt = await gameTime(server);
  await server.ctl('tick step 12');
  await becomes(() => gameTime(server), frozenAt + 12);
  await alice.sync();
  assert.deepEqual([alice.view.blockAt(at(6, 0, 4)), alice.view.blockAt(at(7, 0, 4))], ['water', 'air']);
  await server.ctl('tick sprint 400');
  await becomes(() => gameTime(server), frozenAt + 412);
  await server.ctl('tick unfreeze');
});

scenario('TNT, arrows and thrown things are shown', creative, async (server) => {
  const alice = await server.join('alice');
  await server.ctl(
    `setblock ${words(at(12, 0, 0))} tnt`,
    `setblock ${words(at(13, 0, 0))} redstone_block`,
    `setblock ${words(at(0, 1, 8))} dispenser[facing=south]{Items:[{id:arrow}]}`,
    `setblock ${words(at(1, 1, 8))} dispenser[facing=south]{Items:[{id:blue_egg}]}`,
    `fill ${words(at(0, 2, 8))} ${words(at(1, 2, 8))} redstone_block`,
    `summon lightning_bolt ${words(at(-12, 0, 0))}`,
  );
  await until(() => alice.received('explosion').length > 0, 'the blast');
  await becomes(() => alice.view.blockAt(at(12, -1, 0)), 'air');
  await server.ctl('execute if entity @e[type=arrow]');
});

scenario('only an operator places and programs a command block', creative, async (server) => {
  const alice = await server.join('alice');
  const place = at(2, 0, 0);
  const program = async () => {
    alice.send('update_command_block', { location: place, command: 'setblock ~ ~2 ~ gold_block', mode: 2, flags: 5 });
    await alice.sync();
  };
  await alice.conjure(36, 'command_block', 1);
  await alice.useOn(place.offset(0, -1, 0));
  assert.equal(alice.view.blockAt(place), 'air');
  await server.ctl('gamerule command_blocks_work true', `setblock ${words(place)} command_block`);
  await program();
  await alice.dig('start', place);
  assert.equal(alice.view.blockAt(place), 'command_block');
  assert.equal(alice.view.blockAt(place.offset(0, 2, 0)), 'air');

  await server.ctl('op alice');
  await program();
  await becomes(() => alice.view.blockAt(place.offset(0, 2, 0)), 'gold_block');
  await alice.useOn(place);
  assert.match(JSON.stringify(alice.received('tile_entity_data').at(-1)), /gold_block/);
});
