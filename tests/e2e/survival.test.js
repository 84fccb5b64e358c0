// Health, hunger, effects, experience and beds, as mineflayer plays them.
import assert from 'node:assert/strict';
import { at, becomes, distance, scenario, until } from './harness/scenario.js';

async function die(server, player) {
  const respawns = player.received('respawn').length;
  await server.ctl(`kill ${player.name}`);
  await until(() => player.received('respawn').length > respawns, 'a respawn');
  await player.arrives();
}

scenario('a bot falls, goes hungry, eats and drowns', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 0 -50 0');
  await until(() => alice.received('update_health').some(({ health }) => health === 13), 'a fall of ten blocks');

  await server.ctl('effect give alice hunger 3 255', 'give alice bread 2');
  await until(() => alice.bot.food < 13 && alice.view.effects.size === 0, 'hunger to pass');
  await alice.ticks(10);
  const hungry = alice.bot.food;
  await alice.bot.equip(await alice.item('bread'), 'hand');
  await alice.bot.consume();
  await becomes(() => [alice.view.food, alice.view.carried], [hungry + 5, ['1 bread']]);

  await server.ctl(`damage alice ${alice.bot.health - 1}`);
  await server.ctl('fill -1 -60 -1 1 -57 1 glass', 'fill 0 -60 0 0 -58 0 water');
  await until(() => alice.view.self.metadata.air_supply < 290, 'air to run out');
  await alice.ticks(300);
  await alice.hears(/^alice drowned$/);
});

scenario('a bot sleeps through the night, and respawns at its bed until that is gone', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 300 -60 0', 'time set midnight');
  await server.ctl('setblock 302 -60 0 red_bed[facing=south] strict');
  await server.ctl('setblock 302 -60 1 red_bed[facing=south,part=head] strict');
  await until(() => alice.bot.blockAt(at(302, 0, 1))?.name === 'red_bed' && alice.bot.time.timeOfDay > 17000);
  await alice.bot.sleep(alice.bot.blockAt(at(302, 0, 1)));
  await alice.hears('sleep.skipping_night');
  await alice.ticks(100);
  await until(() => !alice.bot.isSleeping && alice.bot.time.timeOfDay < 1000, 'the morning');

  await server.ctl('world tp alice the_nether');
  await alice.arrives('the_nether');
  await die(server, alice);
  assert.ok(distance(alice.bot.entity.position, at(301.5, 0, 1.5)) < 0.01);

  await server.ctl('setblock 302 -60 1 air');
  await die(server, alice);
  await alice.hears('block.minecraft.spawn.not_valid');
  assert.ok(distance(alice.bot.entity.position, at(0.5, 0, 0.5)) < 0.01);
});

scenario('an anchor serves for one death a charge, and then the overworld does', async (server) => {
  const alice = await server.join('alice');
  const respawn = async (world) => {
    await server.ctl('kill alice');
    await becomes(() => alice.view.health, 0);
    alice.send('client_command', { actionId: 'perform_respawn' });
    await becomes(() => alice.view.health, 20);
    await alice.arrives(world);
  };
  await server.ctl('world tp alice the_nether');
  await alice.arrives('the_nether');
  const { x, y, z } = alice.view.self.position;
  const anchor = { x: Math.floor(x) + 2, y: Math.floor(y), z: Math.floor(z) };
  await server.ctl('execute at alice run setblock ~2 ~ ~ respawn_anchor', 'give alice glowstone');
  await alice.useOn(anchor);
  await alice.useOn(anchor);
  await alice.hears('block.minecraft.set_spawn');
  await respawn('the_nether');
  assert.equal(alice.view.stateAt(anchor).properties.charges, '0');
  await respawn('overworld');
  await alice.hears('block.minecraft.spawn.not_valid');
});

scenario('the commands of survival answer as the game does, and what they give is saved', async (server) => {
  let alice = await server.join('alice');
  const bob = await server.join('bob');
  await server.ctl('op alice', 'give alice iron_sword');
  await alice.command('effect give @s speed infinite 1', /^Applied effect Speed to alice$/);
  await alice.command('effect give @s speed 10', 'commands.effect.give.failed');
  await alice.command('effect give @a invisibility 1000', /^Applied effect Invisibility to 2 targets$/);
  await until(() => bob.view.playerEntity('alice').metadata.effect_particles?.length === 2);
  await alice.command('effect clear @s invisibility', 'commands.effect.clear.specific.success.single');
  await alice.command('xp add @s 360', 'commands.experience.add.points.success.single');
  await alice.command('xp query @s points', /^alice has 8 experience points$/);
  await alice.command('experience set @s 42 points', 'commands.experience.set.points.invalid');
  await alice.command('enchant @s sharpness 6', 'commands.enchant.failed.level');
  await alice.command('enchant @s sharpness 5', /^Applied enchantment Sharpness V to alice's item$/);
  await alice.command('enchant @s smite', 'commands.enchant.failed.incompatible');
  await alice.command('enchant bob smite', 'commands.enchant.failed.itemless');
  await alice.command('damage bob 30 player_attack by @s', /^Applied 30.0 damage to bob$/);
  await alice.hears(/^bob was slain by alice$/);
  await alice.command('damage bob 1', 'commands.damage.invulnerable');
  const reply = await server.ctl('spawnpoint bob 9 -60 9 90 0');
  assert.match(reply, /9, -60, 9 \[90.0, 0.0\] in minecraft:overworld for bob/);
  bob.send('client_command', { actionId: 'perform_respawn' });
  await until(() => bob.view.self.position?.x === 9.5, 'bob to respawn at his point');

  await alice.quit();
  alice = await server.join('alice');
  assert.deepEqual([[...alice.view.effects], alice.view.level], [[['Speed', 1]], 16]);
  assert.equal(alice.received('entity_effect').length, 1);
});

scenario('a bot in armour kills a pig and gathers orbs', async (server) => {
  const alice = await server.bot('alice');
  // The pig's own experience would be a matter of chance.
  await server.ctl('gamerule mob_drops false');
  await server.ctl('give alice diamond_axe', 'give alice netherite_chestplate', 'summon pig 0 -60 2 {NoAI:1}');
  await alice.bot.equip(await alice.item('netherite_chestplate'), 'torso');
  await until(() => alice.received('entity_update_attributes').length > 0 && alice.received('sound_effect').length > 0);
  const pig = await until(() => alice.bot.nearestEntity(({ name }) => name === 'pig'));
  for (const left of [1, 0]) {
    await alice.ticks(20);
    alice.send('attack', { entityId: pig.id });
    await becomes(() => alice.view.entities.get(pig.id).metadata.health, left);
  }
  await server.ctl('xp set alice 2 levels');
  await die(server, alice);
  await becomes(() => alice.bot.experience.points, 14);
});
