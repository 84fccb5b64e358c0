// Writes the store that `released.test.js` opens: `node tests/e2e/released/write.js NAME`. Run it once for each new
// format, and never over an older store.
import { constants, copyFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runScenario } from '../harness/scenario.js';

const path = resolve('tests/e2e/released', process.argv[2]);

await runScenario({ 'plugins.dir': resolve('examples/plugins') }, async (server) => {
  const alice = await server.join('alice');
  await alice.arrives('lobby');
  await server.ctl(
    'world tp alice overworld',
    'op alice',
    'ban mallory Griefing',
    'give alice diamond_sword[enchantments={sharpness:3},damage=7]',
    'give alice bread 12',
    'xp set alice 5 levels',
    'setblock 2 -60 0 chest{Items:[{Slot:4b,id:"diamond",count:33}]}',
    'setblock 3 -60 0 oak_stairs[facing=east]',
    'summon pig 6 -60 6 {NoAI:1b,Tags:["prize"]}',
    'summon villager -6 -60 6 {NoAI:1b}',
    'gamerule keep_inventory true',
    'scoreboard objectives add wins dummy',
    'scoreboard players set alice wins 9',
    'world clone overworld copy',
    'execute in copy run setblock 3 -60 0 gold_block',
    'world create hills terrain 7',
    'execute in hills run gamerule spawn_mobs false',
    'execute in hills run setblock 0 200 0 beacon',
    'world create gone void',
    'world delete gone',
  );
  await server.stop();
  copyFileSync(join(server.data, 'orrery.db'), `${path}.db`, constants.COPYFILE_EXCL);
  writeFileSync(`${path}.txt`, (await server.launch(['check', '--data', server.data]).ended()).output);
});
