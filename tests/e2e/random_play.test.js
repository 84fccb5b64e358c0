// Several players do seeded random things at once. The checker watches, and in the end all must see the same world.
import assert from 'node:assert/strict';
import { dice, seed } from './harness/dice.js';
import { movesOf, revive } from './harness/random_moves.js';
import { at, becomes, creative, distance, scenario, until } from './harness/scenario.js';

const turns = 60;
const names = ['alice', 'bob', 'carol', 'dave'];
const worlds = ['overworld', 'twin'];

function surroundings({ view }) {
  const seen = [];
  for (let index = 0; index < 17 * 17 * 5; index++) {
    const position = at((index % 17) - 8, Math.floor(index / 289) - 1, (Math.floor(index / 17) % 17) - 8);
    seen.push(`${view.blockAt(position)} ${view.lightAt('sky', position)} ${view.lightAt('block', position)}`);
  }
  return seen.join();
}

for (const mode of ['sequential', 'parallel']) {
  const settings = { ...creative, 'tick.mode': mode, 'worlds.twin.generator': 'flat' };
  scenario(`random play leaves everyone seeing the same (${mode}, seed ${seed})`, settings, async (server) => {
    const play = async (name, index) => {
      const random = dice(seed * names.length + index + 1000 * mode.length);
      const moves = movesOf(random, names, worlds);
      let player = await server.joinAsOperator(name);
      for (let turn = 0; turn < turns; turn++) {
        if (random.below(20) === 0) player = await server.join(name);
        await revive(player);
        await random.pick(moves)(player);
        await player.ticks(1);
      }
      return player;
    };
    const players = await Promise.all(names.map(play));
    for (const player of players) await player.command('help list', /list/);
    for (const player of players) await until(() => revive(player).then(() => player.view.health > 0));

    for (const world of worlds) {
      await server.ctl(`execute in ${world} run tp @a 0 -50 0`);
      for (const player of players) await player.arrives(world);
      const latecomer = await server.join('latecomer');
      await server.ctl(`execute in ${world} run tp latecomer 0 -50 0`);
      await latecomer.arrives(world);
      const uuids = ({ view }) => [view.self, ...view.entities.values()].map(({ uuid }) => uuid).sort();
      for (const player of players) {
        await until(() => surroundings(player) === surroundings(latecomer), `${player.name}'s blocks and light`);
        await becomes(() => uuids(player).filter((uuid) => !uuids(latecomer).includes(uuid)), []);
        await becomes(() => uuids(latecomer).filter((uuid) => !uuids(player).includes(uuid)), []);
        const seen = await until(() => latecomer.view.playerEntity(player.name));
        await until(() => distance(seen.position, player.view.self.position) < 0.001);
        assert.equal(seen.equipment[0] ?? null, player.view.inventory[36 + player.view.selected]);
      }
      await latecomer.quit();
    }
  });
}
