// Writes and reads the game's worlds with deepslate, which shares nothing with the server.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NbtChunk, NbtFile, NbtRegion, NbtTag } from 'deepslate/nbt';

function write(path, bytes) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

function fileOf(snbt, compression) {
  const file = NbtFile.create({ compression });
  file.root = NbtTag.fromString(snbt);
  return file;
}

export const writeTree = (path, snbt) => write(path, fileOf(snbt, 'gzip').write());

export const readTree = (path) => NbtFile.read(new Uint8Array(readFileSync(path))).root.toSimplifiedJson();

/** `chunks` are `{x, z, snbt}`, all of region 0, 0. */
export function writeRegion(folder, chunks) {
  const region = new NbtRegion(chunks.map(({ x, z, snbt }) => NbtChunk.create(x, z, fileOf(snbt, 'zlib'))));
  write(join(folder, 'r.0.0.mca'), region.write());
}

function* chunksIn(folder) {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const region = NbtRegion.read(new Uint8Array(readFileSync(join(folder, name))));
    for (const [x, z] of region.getChunkPositions()) yield region.findChunk(x, z).getRoot().toSimplifiedJson();
  }
}

/** The name of each cell, in runs. A long is a pair of ints, the high one first. */
function runsOf({ palette, data }, cells, leastBits, nameOf) {
  const names = palette.map(nameOf);
  const bits = Math.max(Math.ceil(Math.log2(names.length)), leastBits);
  const longs = (data ?? []).map(([high, low]) => (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0));
  const perLong = Math.floor(64 / bits);
  const runs = [];
  for (let cell = 0, last; cell < (names.length > 1 ? cells : 1); cell++) {
    const packed = names.length > 1 ? longs[Math.floor(cell / perLong)] >> BigInt((cell % perLong) * bits) : 0n;
    const name = names[Number(BigInt.asUintN(bits, packed))];
    if (name !== last) runs.push(`${cell} ${name}`);
    last = name;
  }
  return runs.join();
}

const stateName = ({ Name, Properties = {} }) => `${Name}[${Object.entries(Properties).sort().join(' ')}]`;

/** A dimension's finished chunks, as maps by place or by UUID. */
export function readDimension(folder) {
  const land = { sections: new Map(), blockEntities: new Map(), entities: new Map(), ticks: new Map() };
  for (const chunk of chunksIn(join(folder, 'region'))) {
    if (!chunk.Status.endsWith('full')) continue;
    for (const { Y, block_states: blocks, biomes } of chunk.sections.filter((section) => section.block_states)) {
      land.sections.set(`${chunk.xPos} ${Y} ${chunk.zPos}`, {
        blocks: runsOf(blocks, 4096, 4, stateName),
        biomes: biomes && runsOf(biomes, 64, 1, String),
      });
    }
    for (const tags of chunk.block_entities ?? []) land.blockEntities.set(`${tags.x} ${tags.y} ${tags.z}`, tags);
    for (const tick of [...(chunk.block_ticks ?? []), ...(chunk.fluid_ticks ?? [])]) {
      land.ticks.set(`${tick.x} ${tick.y} ${tick.z} ${tick.i}`, Math.max(tick.t, 0));
    }
  }
  const add = ({ Passengers = [], ...entity }, vehicle) => {
    land.entities.set(String(entity.UUID), { ...entity, vehicle });
    for (const rider of Passengers) add(rider, String(entity.UUID));
  };
  for (const chunk of chunksIn(join(folder, 'entities'))) chunk.Entities.forEach((entity) => add(entity));
  return land;
}
