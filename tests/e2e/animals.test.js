// Farm animals, as mineflayer keeps them.
import assert from 'node:assert/strict';
import { at, becomes, scenario, until } from './harness/scenario.js';

async function use(player, item, { id }) {
  await player.bot.equip(await player.item(item), 'hand');
  await player.bot.activateEntity(await until(() => player.bot.entities[id]));
}

/** A pen around the bot, so that its animals stay within reach. */
const pen = ['fill -2 -60 -2 2 -59 2 glass', 'fill -1 -60 -1 1 -59 1 air'];

scenario('a bot breeds two cows, and dyes and shears a sheep', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 0 -60 0', ...pen, 'summon cow 1 -60 1', 'summon cow -1 -60 1', 'give alice wheat 2');
  await becomes(() => alice.view.all('cow').length, 2);
  for (const cow of alice.view.all('cow')) await use(alice, 'wheat', cow);
  await becomes(() => alice.view.carried, []);
  await alice.ticks(60);
  await becomes(() => alice.view.all('cow').filter(({ metadata }) => metadata.baby).length, 1);

  await server.ctl('summon sheep 0 -60 -1 {NoAI:1b}', 'give alice red_dye', 'give alice shears');
  const sheep = await until(() => alice.view.all('sheep')[0]);
  await use(alice, 'red_dye', sheep);
  await becomes(() => sheep.metadata.wool, 14);
  await use(alice, 'shears', sheep);
  await becomes(() => sheep.metadata.wool, 14 + 16);
  await until(() => [...alice.view.drops, ...alice.view.carried].some((stack) => stack.endsWith('red_wool')));
});

scenario('a bot kills a pig and picks up its meat', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 0 -60 0', 'summon pig 0 -60 2 {NoAI:1b}', 'damage @e[type=pig,limit=1] 9.9');
  const { id } = await until(() => alice.view.all('pig')[0]);
  await alice.ticks(20);
  alice.bot.attack(alice.bot.entities[id]);
  await until(() => alice.view.drops.length > 0);
  await alice.walkTo(at(0.5, 0, 2.5));
  await alice.item('porkchop');
  await until(() => alice.bot.experience.points > 0);
});

scenario('a bot tames a wolf, and a stranger makes it angry', async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('tp alice 0 -60 0', ...pen, 'summon wolf 1 -60 1', 'give alice bone 64');
  const wolf = await until(() => alice.view.all('wolf')[0]);
  while (!wolf.metadata.flags) {
    await use(alice, 'bone', wolf);
    await alice.ticks(2);
  }
  assert.deepEqual([wolf.metadata.flags, wolf.metadata.owneruuid], [5, alice.view.self.uuid]);
  await server.ctl('summon pig -1 -60 -1 {NoAI:1b}');
  await server.ctl('damage @e[type=wolf,limit=1] 1 mob_attack by @e[type=pig,limit=1]');
  await until(() => wolf.metadata.anger_end_time > 0);
});

const terrain = {
  'worlds.overworld.generator': 'terrain',
  'worlds.overworld.seed': 1,
  'server.view-distance': 5,
};

scenario('new land has its herds, also where it was pregenerated', terrain, async (server) => {
  await server.ctl('world pregenerate overworld 6');
  await until(async () => (await server.ctl('world pregenerate overworld status')).includes('has finished'));
  await server.restart();
  const { view } = await server.bot('alice');
  await until(() => ['cow', 'pig', 'sheep', 'chicken'].some((kind) => view.all(kind).length > 0), 'animals');
});
