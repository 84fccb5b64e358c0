// The parts of a chunk packet that minecraft-data's layouts leave as bytes.
import { need, needDistinct, needWithin } from './fault.js';
import { blockState, blockStateCount } from './game.js';
import { Reader } from './reader.js';

const blocksPerSection = 4096;
const biomesPerSection = 64;
const lightBytes = 2048;

export const indexInSection = (x, y, z) => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
const bitsFor = (count) => Math.ceil(Math.log2(count));
const longsFor = (count, bits) => Math.ceil(count / Math.floor(64 / bits));

/** Values never straddle two longs. */
function unpackLongs(longs, count, bits) {
  const values = new Uint16Array(count);
  const shift = BigInt(bits);
  const perLong = Math.floor(64 / bits);
  longs.forEach((long, word) => {
    let rest = BigInt.asUintN(perLong * bits, long);
    for (let index = word * perLong; rest !== 0n && index < count; index++, rest >>= shift) {
      values[index] = Number(BigInt.asUintN(bits, rest));
    }
  });
  return values;
}

/** A single id stands for a container that holds nothing else. */
function readContainer(reader, { what, count, paletteBits: [least, most], idCount }) {
  const known = (id) => {
    needWithin(id, 0, idCount - 1, `a ${what} id`);
    return id;
  };
  const bits = reader.u8();
  if (bits === 0) return known(reader.varint());
  const direct = bits === bitsFor(idCount);
  need(direct || (bits >= least && bits <= most), `${bits} bits for each ${what}`);
  const palette = direct ? [] : reader.list(reader.varint(), reader.varint).map(known);
  if (!direct) needWithin(palette.length, 1, 2 ** bits, `the size of a ${what} palette`);
  needDistinct(palette, `${what} palette entry`);
  const values = unpackLongs(reader.list(longsFor(count, bits), reader.i64), count, bits);
  if (direct) return values.map(known);
  needWithin(Math.max(...values), 0, palette.length - 1, `a ${what} palette index`);
  return values.map((index) => palette[index]);
}

function countOf(blocks, matches) {
  if (typeof blocks === 'number') return matches(blockState(blocks)) ? blocksPerSection : 0;
  return blocks.reduce((count, id) => count + Number(matches(blockState(id))), 0);
}

function readSection(reader, biomeCount) {
  const stated = { nonAir: reader.i16(), fluids: reader.i16() };
  const blocks = readContainer(reader, {
    what: 'block state',
    count: blocksPerSection,
    paletteBits: [4, 8],
    idCount: blockStateCount,
  });
  readContainer(reader, { what: 'biome', count: biomesPerSection, paletteBits: [1, 3], idCount: biomeCount });
  const nonAir = countOf(blocks, (state) => !state.air);
  const fluids = countOf(blocks, (state) => state.wet);
  need(stated.nonAir === nonAir, `a section's non-air count is ${stated.nonAir}, but it holds ${nonAir}`);
  need(stated.fluids === fluids, `a section's fluid count is ${stated.fluids}, but it holds ${fluids}`);
  return blocks;
}

/** The heights above the floor, at z * 16 + x. */
export function readHeightmap(longs, worldHeight) {
  const bits = bitsFor(worldHeight + 1);
  need(longs.length === longsFor(256, bits), `a heightmap has ${longs.length} longs, not ${longsFor(256, bits)}`);
  return unpackLongs(longs, 256, bits);
}

function setBits(mask) {
  const bitsOf = (long, word) =>
    [...BigInt.asUintN(64, long).toString(2)].reverse().map((bit, at) => [bit, word * 64 + at]);
  return mask.flatMap(bitsOf).flatMap(([bit, index]) => (bit === '1' ? [index] : []));
}

const darkness = Buffer.alloc(lightBytes);

/** One chunk as the client keeps it. Heights count from the world's floor. */
export class Column {
  /** By section, starting one below the floor. Sparse. */
  light = { sky: [], block: [] };

  constructor(bytes, sectionCount, biomeCount) {
    const reader = new Reader(bytes);
    this.sections = Array.from({ length: sectionCount }, () => readSection(reader, biomeCount));
    reader.finish('the sections of a chunk');
  }

  stateAt(x, height, z) {
    const blocks = this.sections[height >> 4];
    return blockState(typeof blocks === 'number' ? blocks : blocks?.[indexInSection(x, height, z)]);
  }

  setState(x, height, z, id) {
    const blocks = this.sections[height >> 4];
    if (typeof blocks === 'number') this.sections[height >> 4] = new Uint16Array(blocksPerSection).fill(blocks);
    this.sections[height >> 4][indexInSection(x, height, z)] = id;
  }

  /** The height just above the highest block that matches. */
  heightOf(x, z, matches) {
    for (let height = this.sections.length * 16 - 1; height >= 0; height--) {
      if (matches(this.stateAt(x, height, z))) return height + 1;
      if (typeof this.sections[height >> 4] === 'number') height &= ~15;
    }
    return 0;
  }

  setLight(kind, { mask, emptyMask, arrays }) {
    const [lit, dark] = [setBits(mask), setBits(emptyMask)];
    needDistinct([...lit, ...dark], `in the ${kind} light masks, section`);
    need(lit.length === arrays.length, `${arrays.length} ${kind} light arrays for ${lit.length} bits of the mask`);
    for (const section of [...lit, ...dark]) {
      needWithin(section, 0, this.sections.length + 1, `a bit of a ${kind} light mask`);
      const array = arrays[lit.indexOf(section)] ?? darkness;
      need(array.length === lightBytes, `a light array has ${array.length} bytes`);
      this.light[kind][section] = array;
    }
  }

  /** Where no sky light was sent, the client takes it from the bottom of the next section above, or the open sky. */
  lightAt(kind, x, height, z) {
    const section = (height >> 4) + 1;
    const array = this.light[kind][section];
    if (array) {
      const index = indexInSection(x, height, z);
      return (array[index >> 1] >> (4 * (index & 1))) & 15;
    }
    if (kind === 'block') return 0;
    return section < this.light.sky.length ? this.lightAt(kind, x, section * 16, z) : 15;
  }
}
