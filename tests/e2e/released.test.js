// Each store in released/ was written by an earlier version, with released/write.js, and must open whole.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { becomes, scenario } from './harness/scenario.js';

const folder = 'tests/e2e/released';
const stores = readdirSync(folder).filter((name) => name.endsWith('.db'));
assert.notEqual(stores.length, 0);

for (const store of stores) {
  scenario(`${store} opens with all that it held`, async (server) => {
    await server.stop();
    rmSync(join(server.data, 'orrery.db'));
    copyFileSync(join(folder, store), join(server.data, 'orrery.db'));
    const { output } = await server.launch(['check', '--data', server.data]).ended();
    assert.equal(output, readFileSync(join(folder, store.replace(/db$/, 'txt')), 'utf8'));

    await server.start();
    const alice = await server.join('alice');
    await becomes(() => [alice.view.world.name, alice.view.permissionLevel], ['overworld', 4]);
    await server.ctl(
      'execute if items entity alice container.* diamond_sword[enchantments={sharpness:3},damage=7]',
      'execute if entity @a[name=alice,level=5]',
      'execute if score alice wins matches 9',
      'execute if items block 2 -60 0 container.4 diamond',
      'execute if block 3 -60 0 oak_stairs[facing=east]',
      'execute if entity @e[type=pig,tag=prize,x=6,y=-60,z=6,distance=..1]',
      'execute in copy if block 3 -60 0 gold_block',
      'execute in copy if entity @e[type=pig,tag=prize,x=6,y=-60,z=6,distance=..1]',
      'execute in hills if block 0 200 0 beacon',
    );
    assert.match(await server.ctl('gamerule keep_inventory'), /true/);
    assert.match(await server.ctl('banlist'), /mallory.*Griefing/);
    assert.equal(await server.world('gone'), undefined);
  });
}
