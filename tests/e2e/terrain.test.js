// Generated worlds, as a client sees them.
import assert from 'node:assert/strict';
import { scenario, until } from './harness/scenario.js';

const terrain = { 'worlds.overworld.generator': 'terrain', 'worlds.overworld.seed': 1 };

scenario('a bot starts on grass near trees, and can stand in the nether and the end', terrain, async (server) => {
  const { bot, view } = await server.bot('alice');
  const underfoot = () => bot.blockAt(bot.entity.position.offset(0, -1, 0))?.name;
  await until(() => underfoot() === 'grass_block');
  await until(() => bot.findBlock({ matching: (block) => block.name.endsWith('_log'), maxDistance: 24 }));
  await server.ctl('world tp alice the_nether');
  await until(() => view.world.name === 'the_nether' && bot.entity.position.y === 64 && bot.entity.onGround);
  await server.ctl('world tp alice the_end');
  await until(() => underfoot() === 'obsidian');
});

scenario('pregeneration shows its progress, and a restart finds its chunks', terrain, async (server) => {
  const finished = () =>
    until(async () => (await server.ctl('world pregenerate overworld status')).match(/has finished: (.*) of them new/));
  assert.match(await server.ctl('world pregenerate overworld 3'), /7 x 7 chunks/);
  assert.equal((await finished())[1], '49 of 49 chunks (100%), 49');
  await server.ctl('world pregenerate the_end 1000');
  await server.restart();
  await server.ctl('world pregenerate overworld 4');
  assert.equal((await finished())[1], '81 of 81 chunks (100%), 32');
});
