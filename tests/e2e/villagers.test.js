// Villagers and golems, as mineflayer meets them.
import assert from 'node:assert/strict';
import { becomes, scenario, until } from './harness/scenario.js';

/** A pen around the bot, so that whoever is in it stays within reach. */
const pen = ['tp alice 0 -60 0', 'fill -2 -60 -2 2 -58 2 glass', 'fill -1 -60 -1 1 -58 1 air'];
const professions = { fletcher: 7, mason: 10 };

const seenBy = ({ bot }, { id }) => until(() => bot.entities[id]);

scenario('a villager takes a job, trades with a bot, and sleeps at night', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl(...pen, 'time set 3000', 'setblock 1 -60 1 fletching_table', 'summon villager 0 -60 1');
  const villager = await until(() => alice.view.all('villager')[0]);
  await becomes(() => villager.metadata.villager_data?.villagerProfession, professions.fletcher);

  await server.ctl('give alice stick 40', 'give alice emerald 1');
  await alice.item('emerald');
  const stall = await alice.bot.openVillager(await seenBy(alice, villager));
  assert.equal(stall.trades.length, 2);
  // Of its three possible trades, two have one cost.
  const index = stall.trades.findIndex(({ hasItem2 }) => !hasItem2);
  const buysSticks = stall.trades[index].outputItem.name === 'emerald';
  await alice.bot.trade(stall, index, 1);
  await becomes(() => alice.view.window.trades[index].nbTradeUses, 1);
  stall.close();
  await becomes(() => [...alice.view.carried].sort(), buysSticks ? ['2 emerald', '8 stick'] : ['16 arrow', '40 stick']);

  await server.ctl(
    'setblock -1 -60 0 red_bed[facing=south,part=foot] strict',
    'setblock -1 -60 1 red_bed[facing=south,part=head] strict',
    'time set 14000',
    'tick sprint 400',
  );
  await becomes(() => villager.metadata.sleeping_pos, { x: -1, y: -60, z: 1 });
  await server.ctl('time set 1000');
  await until(() => !villager.metadata.sleeping_pos);
});

scenario('traders, patients and golems look as they should', async (server) => {
  const alice = await server.bot('alice');
  const touch = async (kind) => {
    const entity = await until(() => alice.view.all(kind).at(-1));
    await alice.bot.activateEntity(await seenBy(alice, entity));
    return entity;
  };
  await server.ctl(...pen, 'difficulty normal', 'summon villager 1 -60 0 {NoAI:1b}');
  const idler = await touch('villager');
  await until(() => 'unhappy_counter' in idler.metadata, 'a shake of the head');

  // One in three wants a bottle of water, the only cost with a component.
  for (let wantsWater = false; !wantsWater; ) {
    await server.ctl('summon wandering_trader 0 -60 1 {NoAI:1b}');
    await touch('wandering_trader');
    await becomes(() => alice.view.window?.trades.length, 9);
    wantsWater = alice.view.window.trades.some(({ inputItem1 }) => inputItem1.components.length > 0);
    await server.ctl('tp @e[type=wandering_trader] 0 -200 0');
    await until(() => !alice.view.window && alice.view.all('wandering_trader').length === 0);
  }

  await server.ctl(
    'summon zombie_villager -1 -60 0 {NoAI:1b,VillagerData:{type:desert,profession:mason,level:3}}',
    'effect give @e[type=zombie_villager] weakness',
    'give alice golden_apple',
  );
  await alice.bot.equip(await alice.item('golden_apple'), 'hand');
  const { metadata } = await touch('zombie_villager');
  await becomes(() => metadata.converting, true);
  assert.deepEqual(metadata.villager_data, { villagerType: 0, villagerProfession: professions.mason, level: 3 });
  await assert.rejects(server.ctl('summon villager 0 -60 0 {VillagerData:{profession:pirate}}'));

  await server.ctl('fill 0 -60 -1 0 -59 -1 snow_block', 'setblock 0 -58 -1 carved_pumpkin', 'give alice shears');
  await alice.bot.equip(await alice.item('shears'), 'hand');
  const golem = await touch('snow_golem');
  await becomes(() => golem.metadata.pumpkin, 0);
});
