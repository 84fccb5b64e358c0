// A crowd's random play, recorded in every world. In full: 20 players for ten minutes.
// E2E_OTHER_BUILD names a second build of the same sources, which must come to the same digests.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dice, seed } from '../e2e/harness/dice.js';
import { movesOf, revive } from '../e2e/harness/random_moves.js';
import { creative, scenario } from '../e2e/harness/scenario.js';
import { full } from './harness/faults.js';

const names = Array.from({ length: full ? 20 : 3 }, (_, index) => `player${index}`);
const playMs = full ? 600_000 : 3_000;
const turnsBetweenCulls = 20;
const otherBuild = process.env.E2E_OTHER_BUILD;
const worlds = ['overworld', 'twin'];

scenario('random play replays to the same digests', { ...creative, 'worlds.twin.generator': 'flat' }, async (server) => {
  await server.ctl(...worlds.map((world) => `replay start ${world} ${world}.trace`), 'execute in twin run summon pig');
  const players = [];
  for (const name of names) players.push(await server.joinAsOperator(name));
  const end = Date.now() + playMs;
  const play = async (player, index) => {
    const random = dice(seed * names.length + index);
    const moves = movesOf(random, names, worlds);
    for (let turn = 1; Date.now() < end; turn++) {
      // Hundreds of pigs, seen by every player, are more than this one process can check in time.
      if (index === 0 && turn % turnsBetweenCulls === 0) await server.tryCtl('kill @e[type=!player]');
      await revive(player);
      await random.pick(moves)(player);
      await player.ticks(names.length);
    }
  };
  await Promise.all(players.map(play));
  await server.stop();

  for (const world of worlds) {
    const replay = ['replay', join(server.data, 'traces', `${world}.trace`)];
    const { exit, output } = await server.launch(replay).ended();
    assert.equal(exit.code, 0, output);
    assert.match(output, /^Replayed [1-9]\d* tick\(s\) of world \w+ with 0 failure/);
    if (otherBuild) assert.equal((await promisify(execFile)(otherBuild, replay)).stdout, output);
    if (full) console.log(output.trim());
  }
});
