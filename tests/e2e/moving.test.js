// Importing a world, playing in it, and exporting it.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import offline from 'minecraft-protocol/src/datatypes/uuid.js';
import vec3 from 'vec3';
import { readDimension, readTree, writeRegion, writeTree } from './harness/anvil.js';
import { becomes, runScenario, until, words } from './harness/scenario.js';

const references = resolve(process.env.E2E_WORLDS ?? '../shared/reference/worlds');
const skip = !(process.env.E2E_FULL && existsSync(references)) && `needs E2E_FULL, and the game's own worlds`;

async function run(server, ...args) {
  const { exit, output } = await server.launch([...args, '--data', server.data]).ended();
  return { failed: exit.code !== 0, output };
}

/** Stops the scenario's server, which has made its first worlds, and imports over them. */
async function importOver(server, folder) {
  assert.match((await run(server, 'import', folder, '--replace')).output, /orrery: .*(in use|another)/i);
  await server.stop();
  assert.match((await run(server, 'import', folder)).output, /already a world named overworld/);
  return run(server, 'import', folder, '--replace');
}

async function exportFrom(server, name) {
  const { failed, output } = await run(server, 'export', 'overworld', name);
  assert.ok(!failed, output);
  return readDimension(join(server.folder, name, 'dimensions/minecraft/overworld'));
}

const renamed = (text) =>
  text
    .replaceAll(/minecraft:grass\b/g, 'minecraft:short_grass')
    .replaceAll(/minecraft:chain\b/g, 'minecraft:iron_chain')
    .replaceAll(/minecraft:scute\b/g, 'minecraft:turtle_scute');

/** Every stack in the tags, however deep, as its count and name. */
function stacksIn(tags) {
  if (typeof tags !== 'object') return [];
  const count = tags.count ?? tags.Count;
  const own = count && tags.id && tags.id !== 'minecraft:air' && !tags.UUID ? [`${count} ${renamed(tags.id)}`] : [];
  return [...own, ...Object.values(tags).flatMap(stacksIn)].sort();
}

/** Tags whose name or form has changed since 1.18. All others must come back the same, whether or not Orrery reads them. */
const reshaped = new Set(
  `id keepPacked CustomName LastOutput Pos Rotation Items Item Book Offers front_text back_text components FallDistance
  Attributes ArmorItems HandItems ArmorDropChances HandDropChances Saddle TileX TileY TileZ Type TNTFuse BurnTime
  CookTime CookTimeTotal IsPlaying TickCount RecordStartTick Patterns`.split(/\s+/),
);

function assertKept(before, after, what) {
  assert.ok(after, `${what} is missing`);
  assert.deepEqual(stacksIn(after), stacksIn(before), what);
  for (const key of Object.keys(before).filter((name) => !reshaped.has(name))) {
    assert.deepEqual(after[key], before[key], `${key} of ${what}`);
  }
}

function assertHasAllOf(source, exported) {
  for (const [place, { blocks, biomes }] of source.sections) {
    const section = exported.sections.get(place);
    if (!section && blocks === '0 minecraft:air[]') continue;
    assert.equal(section?.blocks, renamed(blocks), `the blocks of section ${place}`);
    if (biomes) assert.equal(section.biomes, biomes, `the biomes of section ${place}`);
  }
  for (const [place, tags] of source.blockEntities) {
    assertKept(tags, exported.blockEntities.get(place), `the ${tags.id} at ${place}`);
    assert.equal(exported.blockEntities.get(place).id, tags.id);
  }
  assert.equal(exported.entities.size, source.entities.size);
  for (const [uuid, tags] of source.entities) {
    const entity = exported.entities.get(uuid);
    assertKept(tags, entity, `the ${tags.id} ${uuid}`);
    assert.equal(entity.id, tags.id.replace(/(?<=:)(?=(chest_)?boat$)/, `${tags.Type}_`).replace(/(?<=bamboo.*)boat/, 'raft'));
    // What hangs is placed by its block.
    const moved = vec3(entity.Pos).distanceTo(vec3(tags.Pos));
    assert.ok('TileX' in tags ? String(entity.block_pos) === String([tags.TileX, tags.TileY, tags.TileZ]) : moved === 0, uuid);
  }
  // Of several ticks for one place, only that of the block which is there does anything.
  const placesOf = ({ ticks }) => new Set([...ticks.keys()].map((tick) => tick.split(' minecraft:')[0]));
  assert.deepEqual(placesOf(exported), placesOf(source));
  for (const [tick, delay] of exported.ticks) assert.equal(delay, source.ticks.get(tick), tick);
}

/** The halves of a chest, in the order of its window. */
function halvesOf(chest) {
  const { type, facing } = chest.getProperties();
  const clockwise = { north: vec3(1, 0, 0), east: vec3(0, 0, 1), south: vec3(-1, 0, 0), west: vec3(0, 0, -1) }[facing];
  const at = chest.position;
  return { single: [at], left: [at.plus(clockwise), at], right: [at, at.minus(clockwise)] }[type];
}

async function walkAndOpen(bot, goal, chest, source) {
  await bot.walkTo(goal);
  assert.ok(bot.bot.entity.position.distanceTo(goal) < 1.5, `the bot stopped at ${bot.bot.entity.position}`);
  const window = await bot.bot.openContainer(bot.bot.blockAt(chest));
  const stacks = halvesOf(bot.bot.blockAt(chest)).flatMap((half) => source.blockEntities.get(words(half)).Items);
  const original = stacks.map((stack) => `${stack.count ?? stack.Count} ${renamed(stack.id)}`);
  assert.deepEqual(window.containerItems().map(({ count, name }) => `${count} minecraft:${name}`), original);
  return window;
}

/** From 1.20.2: a floor at y 0 in 3 x 3 chunks, with a chest and a chain on it in the middle one, and a player. */
function makeWorld(folder, player) {
  const section = (y, palette, longs) => `{Y:${y}b,biomes:{palette:["minecraft:desert"]},block_states:{palette:[${palette}]${longs ? `,data:[L;${longs}]` : ''}}}`;
  const floor = section(-1, '{Name:"minecraft:sandstone"}');
  const things = section(
    0,
    `{Name:"minecraft:air"},{Name:"minecraft:chest",Properties:{facing:"north",type:"single",waterlogged:"false"}},
     {Name:"minecraft:chain",Properties:{axis:"x",waterlogged:"false"}}`,
    ['33L', ...Array(255).fill('0L')],
  );
  const chest = `{id:"minecraft:chest",x:16,y:0,z:16,Items:[{Slot:0b,id:"minecraft:diamond",Count:7b},
    {Slot:5b,id:"minecraft:grass",Count:2b},{Slot:26b,id:"minecraft:bow",Count:1b,tag:{Damage:9,Enchantments:[{id:"pack:homing",lvl:1s}]}}]}`;
  const chunks = Array.from({ length: 9 }, (_, index) => {
    const [x, z] = [index % 3, Math.floor(index / 3)];
    const held = index === 4 ? `sections:[${floor},${things}],block_entities:[${chest}],block_ticks:[{i:"minecraft:chest",x:16,y:0,z:16,t:9,p:0}]` : `sections:[${floor}]`;
    return { x, z, snbt: `{DataVersion:3578,xPos:${x},zPos:${z},Status:"minecraft:full",isLightOn:${index === 4 ? 0 : 1}b,${held}}` };
  });
  writeRegion(join(folder, 'region'), chunks);
  const entities = `{id:"minecraft:boat",Type:"acacia",UUID:[I;0,0,0,1],Pos:[28.5d,0d,28.5d],Passengers:[
    {id:"minecraft:goat",UUID:[I;0,0,0,2],Pos:[28.5d,0d,28.5d],IsScreamingGoat:1b,CustomName:'{"text":"Billy"}'}]}`;
  writeRegion(join(folder, 'entities'), [{ x: 1, z: 1, snbt: `{DataVersion:3578,Position:[I;1,1],Entities:[${entities}]}` }]);
  writeTree(
    join(folder, 'level.dat'),
    `{Data:{DataVersion:3578,Time:500L,DayTime:6000L,SpawnX:20,SpawnY:0,SpawnZ:20,GameRules:{doMobSpawning:"false",doDaylightCycle:"false"},
      WorldGenSettings:{seed:7L,dimensions:{"minecraft:overworld":{type:"minecraft:overworld",generator:{type:"minecraft:flat",settings:{layers:[]}}}}}}}`,
  );
  writeTree(
    join(folder, 'playerdata', `${player}.dat`),
    `{DataVersion:3578,Pos:[16.5d,0d,22.5d],Dimension:"minecraft:overworld",Health:20f,XpLevel:12,Inventory:[{Slot:3b,id:"minecraft:apple",Count:4b}]}`,
  );
}

test('a world comes in whole, is played in, and goes out with what was done there', () =>
  runScenario({}, async (server) => {
    const folder = join(server.folder, 'world');
    const uuid = offline.nameToMcOfflineUUID('alice');
    makeWorld(folder, uuid);
    const source = readDimension(folder);
    const { output } = await importOver(server, folder);
    assert.match(output, /overworld: 100%\n[^]*overworld: 9 chunks, 1 block entities, 2 entities, 1 pending ticks/);
    assertHasAllOf(source, await exportFrom(server, 'untouched'));

    await server.start();
    const alice = await server.bot('alice');
    await becomes(() => alice.view.carried, ['4 apple']);
    await until(() => Object.values(alice.bot.entities).some(({ name }) => name === 'goat'), 'the goat');
    assert.match(await server.ctl('time query time'), /6000/);
    const chest = await walkAndOpen(alice, vec3(16.5, 0, 18.5), vec3(16, 0, 16), source);
    await chest.withdraw(alice.bot.registry.itemsByName.diamond.id, null, 7);
    chest.close();
    await alice.sync();

    const played = await exportFrom(server, 'played');
    assert.deepEqual(stacksIn(played.blockEntities.get('16 0 16')), ['1 minecraft:bow', '2 minecraft:short_grass']);
    assert.equal(played.entities.get('0,0,0,2').IsScreamingGoat, 1);
    const player = readTree(join(server.folder, 'played/players/data', `${uuid}.dat`));
    assert.deepEqual([stacksIn(player), player.XpLevel], [['4 minecraft:apple', '7 minecraft:diamond'], 12]);
    assert.equal(readTree(join(server.folder, 'played/level.dat')).Data.DataVersion, 4786);
    assert.match((await run(server, 'check')).output, /The store is sound/);

    await server.stop();
    writeFileSync(join(server.folder, 'server.properties'), 'motd=Old');
    writeFileSync(join(server.folder, 'other.toml'), 'worlds.hub.group = "lobby"');
    const { output: second } = await run(server, 'import', '.', '--name', 'hub', '--config', 'other.toml');
    assert.match(second, /into the group lobby\n[^]*orrery\.toml is not in use, since other\.toml comes first/);
  }));

test('a survival world that the game saved is played in, and none of it is lost', { skip }, () =>
  runScenario({}, async (server) => {
    const folder = join(references, 'survival-1.20.5');
    const source = readDimension(folder);
    assert.match((await importOver(server, folder)).output, /1473 chunks, 1597 block entities/);
    assertHasAllOf(source, await exportFrom(server, 'out'));
    await server.start();
    const alice = await server.bot('alice');
    const [place] = [...source.blockEntities].find(([, { id, y, Items }]) => id === 'minecraft:chest' && y === -60 && Items?.length > 9);
    const chest = vec3(place.split(' ').map(Number));
    await server.ctl(`tp alice ${words(chest.offset(0, 1, 0))}`);
    const isOpen = (at) => [0, 1].every((y) => alice.bot.blockAt(at.offset(0, y, 0))?.boundingBox === 'empty');
    const leadsUpToIt = (way) => [1, 2, 3, 4, 5].every((steps) => isOpen(chest.plus(way.scaled(steps))));
    const ways = [vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)];
    const way = await until(() => ways.find(leadsUpToIt), 'a way to the chest');
    await server.ctl(`tp alice ${words(chest.plus(way.scaled(5)))}`);
    await until(() => alice.bot.entity.position.distanceTo(chest) > 4 && alice.bot.entity.onGround, 'the start');
    await walkAndOpen(alice, chest.plus(way.scaled(2)).offset(0.5, 0, 0.5), chest, source);
    // All its entities and machines run, under the checker's eye.
    for (const spot of ['0 -50 130', '-30 -50 130', '30 -50 0', '-90 -50 210', '-285 -50 -10']) {
      await server.ctl(`tp alice ${spot}`);
      const { tick } = await server.world('overworld');
      await until(async () => (await server.world('overworld')).tick > tick + 120, 'six seconds of play');
    }
  }));

for (const name of ['superflat-1.18', 'region-only-1.21.1', 'tiny-1.20.4']) {
  test(`${name} goes out as it came in`, { skip }, () =>
    runScenario({}, async (server) => {
      assert.ok(!(await importOver(server, join(references, name))).failed);
      assertHasAllOf(readDimension(join(references, name)), await exportFrom(server, 'out'));
      await server.start();
      await server.join('alice');
    }));
}

test('a world of 1.15 is refused', { skip }, () =>
  runScenario({}, async (server) => {
    await server.stop();
    const { failed, output } = await run(server, 'import', join(references, 'too-old-1.15.2'), '--replace');
    assert.ok(failed && /before 1\.18.*--forceUpgrade/.test(output), output);
  }));
