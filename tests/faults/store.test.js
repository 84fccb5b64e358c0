// `orrery check`, and stores that must be refused.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, becomes, scenario } from '../e2e/harness/scenario.js';
import { check, linesWith, logFileOf, seldomSaved, tryCheck } from './harness/faults.js';

const pageBytes = 4096;
const storeIn = (data) => join(data, 'orrery.db');

/** The store's own files, with a mark for each other entry of the folder. */
function filesIn(data) {
  const contentsOf = (name) => name.startsWith('orrery.db') && readFileSync(join(data, name));
  return Object.fromEntries(readdirSync(data).map((name) => [name, contentsOf(name)]));
}

const edit = (change) => (file) => {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
};
const cutBy = (count) => (file) => truncateSync(file, readFileSync(file).length - count);

/** A row's value follows its key, and starts with the envelope's version. */
const spoilRecord = (key) =>
  edit((bytes) => {
    const row = Buffer.from(`${key}\x00\x01`);
    assert.ok(bytes.includes(row), `no record ${key}`);
    // Pages may hold dead copies of a row.
    for (let found = bytes.indexOf(row); found >= 0; found = bytes.indexOf(row, found + 1)) bytes[found + row.length + 12] ^= 1;
  });

const damaged = /is cut short or damaged/;
const spoilings = {
  'cut to nothing': [(file) => truncateSync(file, 0), damaged],
  'cut to its first page': [(file) => truncateSync(file, pageBytes), damaged],
  'cut by a page': [cutBy(pageBytes), damaged],
  'cut by a byte': [cutBy(1), damaged],
  'with a page of zeros': [edit((bytes) => bytes.fill(0, pageBytes, 2 * pageBytes)), damaged],
  'with a key that its index lacks': [edit((bytes) => bytes.write('catalog/9', bytes.indexOf('catalog/0'))), damaged],
  'of text': [(file) => writeFileSync(file, 'level-name=world\n'.repeat(99)), /is not an Orrery store/],
  "of another program's": [edit((bytes) => bytes.write('GPKG', 68)), /is not an Orrery store/],
  'of a later version': [edit((bytes) => bytes.writeUInt32BE(2, 60)), /has store version 2/],
};

async function furnish(server) {
  await server.join('alice');
  await server.ctl('give alice diamond 70', 'summon pig 4 -60 4', 'summon item 6 -60 6 {Item:{id:"diamond",count:3}}');
  await server.ctl('setblock 1 -60 1 gold_block', 'save-all flush');
}

function spoiltCopy(server, name, spoil) {
  const data = join(server.folder, name);
  cpSync(server.data, data, { recursive: true, filter: (path) => !path.endsWith('.sock') });
  spoil(storeIn(data));
  return data;
}

async function expectRefusal(server, args, data, cause) {
  const before = filesIn(data);
  const { exit, lines, output } = await server.launch(args).ended();
  assert.deepEqual([exit.code, lines.length], [1, 1], `${data}: ${output}`);
  assert.match(lines[0], cause);
  assert.deepEqual(filesIn(data), before);
}

async function expectBothRefuse(server, name, spoil, cause) {
  const data = spoiltCopy(server, name, spoil);
  await expectRefusal(server, ['check', '--data', data], data, cause);
  await expectRefusal(server, server.serveArguments({ data }), data, cause);
}

scenario('check counts a running, a killed and a stopped server, and changes nothing', seldomSaved, async (server) => {
  await furnish(server);
  const counts = { worlds: 3, chunks: 1, players: 1, entities: 3, travellers: 0, quarantined: 0 };
  const expected = { ...counts, entity: { item: 1, pig: 1, player: 1 }, item: { diamond: 73 } };
  const expectCounts = async () => {
    const totals = await check(server);
    assert.deepEqual(totals, { ...expected, records: totals.records });
  };
  const expectUnchanged = async () => {
    const before = filesIn(server.data);
    await expectCounts();
    assert.deepEqual(filesIn(server.data), before);
  };
  await expectCounts();
  await server.crash();
  await expectUnchanged();
  rmSync(`${storeIn(server.data)}-shm`);
  await expectUnchanged();
  await server.start();
  await server.stop();
  await expectUnchanged();
});

scenario('check refuses a missing store, and creates none', async (server) => {
  await expectRefusal(server, ['check', '--data', server.folder], server.folder, /there is no store at/);
  const { exit, output } = await tryCheck(server, join(server.folder, 'nowhere'));
  assert.deepEqual([exit.code, existsSync(join(server.folder, 'nowhere'))], [1, false]);
  assert.match(output, /there is no store at/);
});

scenario('a store that is cut, damaged, foreign or of a later version is refused and left as it is', async (server) => {
  await furnish(server);
  // So that the store has pages which a later write-ahead log does not hold.
  await server.ctl('fill 0 -61 0 127 -61 127 stone');
  await server.stop();
  for (const [name, [spoil, cause]] of Object.entries(spoilings)) await expectBothRefuse(server, name, spoil, cause);

  await server.start();
  await server.ctl('op alice');
  await server.crash();
  for (const name of ['cut to nothing', 'cut to its first page', 'of a later version']) {
    await expectBothRefuse(server, `${name}, with a log`, ...spoilings[name]);
  }
  await expectBothRefuse(server, 'with only its log', rmSync, /is missing, although its write-ahead log is there/);
  const data = spoiltCopy(server, 'with a damaged catalog', spoilRecord('catalog/0000000001'));
  await expectRefusal(server, server.serveArguments({ data }), data, /catalog\/0000000001 cannot be used/);
  await server.start();
});

scenario('a damaged chunk is reported and kept, and never generated anew', async (server) => {
  const key = 'world/0000000001/terrain/5,5';
  const report = /Chunk 5 5 of world overworld stays unloaded/;
  server.expectedErrors.push(report);
  await server.ctl('setblock 85 -60 85 gold_block');
  await server.stop();
  spoilRecord(key)(storeIn(server.data));
  const expectProblem = async () => {
    const { exit, lines } = await tryCheck(server);
    assert.equal(exit.code, 1);
    assert.match(lines.filter((line) => line.startsWith('problem')).join(), new RegExp(`^problem: ${key}: [^,]*checksum[^,]*$`));
  };
  await expectProblem();

  await server.start();
  assert.equal((await server.tryCtl('setblock 85 -60 85 stone')).exit.code, 1);
  await server.program.prints(report);
  await server.stop();
  await expectProblem();

  spoilRecord(key)(storeIn(server.data));
  await server.start();
  const alice = await server.joinAt('alice', at(83, 0, 83));
  await becomes(() => alice.view.blockAt(at(85, 0, 85)), 'gold_block');
});

scenario("the console's changes show once on the screen, and are in the log file", async (server) => {
  const reply = /Changed the block at 1, -60, 1/;
  server.program.input.write('setblock 1 -60 1 stone\nstop\n');
  await server.ended();
  assert.equal(linesWith(server, reply).length, 1);
  assert.match(logFileOf(server), reply);
});
