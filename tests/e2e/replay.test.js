// Recording on a real server, and `orrery replay` on what it wrote.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, scenario } from './harness/scenario.js';

const replay = (server, trace) => server.launch(['replay', trace]).ended();

scenario("a bot's play replays to the same digests", async (server) => {
  const alice = await server.bot('alice');
  await server.ctl('summon pig 4 -60 4', 'replay start overworld play.trace', 'give alice torch 2');
  await alice.walkTo(at(4.5, 0, 0.5));
  await alice.build('torch', at(6, -1, 0));
  await server.ctl('world tp alice the_nether', 'world tp alice overworld');
  const trace = join(server.data, 'traces', 'play.trace');
  assert.ok((await server.ctl('replay stop overworld')).endsWith(trace));

  const { exit, output } = await replay(server, trace);
  assert.equal(exit.code, 0, output);
  assert.match(output, /^Replayed [1-9]\d+ tick\(s\) of world overworld with 0 failure/);
});

scenario('a stop completes a trace, and a spoilt one is refused and left alone', async (server) => {
  const trace = join(server.folder, 'stop.trace');
  await server.ctl(`replay start overworld ${trace}`, 'setblock 1 -60 1 stone');
  await server.stop();
  assert.match((await replay(server, trace)).output, /every digest matches[^]*because the server stopped/);

  const whole = readFileSync(trace);
  const flipped = (place) => whole.map((byte, index) => (index === place ? byte ^ 2 : byte));
  const spoilt = [
    [whole.subarray(0, -1), /cut short/],
    [flipped(100), /damaged/],
    [flipped(13), /format version 3/],
  ];
  for (const [bytes, cause] of spoilt) {
    writeFileSync(trace, bytes);
    const { exit, lines } = await replay(server, trace);
    assert.deepEqual([exit.code, lines.length], [1, 1]);
    assert.match(lines[0], cause);
    assert.ok(readFileSync(trace).equals(bytes));
  }
  assert.match((await replay(server, server.folder)).output, /cannot read .*directory/);
});
