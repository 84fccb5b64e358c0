import { Fault, need, needWithin } from './fault.js';

const maxStringLength = 32767;
const maxNbtDepth = 512;
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Reads the wire's primitive values, and throws a Fault where client libraries would guess. */
export class Reader {
  #bytes;
  #at = 0;

  constructor(bytes) {
    this.#bytes = bytes;
  }

  get left() {
    return this.#bytes.length - this.#at;
  }

  finish(what) {
    need(this.left === 0, `${this.left} bytes left over in ${what}`);
  }

  take(count) {
    if (count < 0 || count > this.left) throw new Fault(`cut short: ${count} bytes wanted, ${this.left} left`);
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }

  rest = () => this.take(this.left);
  u8 = () => this.take(1)[0];
  i8 = () => this.take(1).readInt8();
  u16 = () => this.take(2).readUInt16BE();
  i16 = () => this.take(2).readInt16BE();
  u32 = () => this.take(4).readUInt32BE();
  i32 = () => this.take(4).readInt32BE();
  i64 = () => this.take(8).readBigInt64BE();
  f32 = () => finite(this.take(4).readFloatBE());
  f64 = () => finite(this.take(8).readDoubleBE());
  varint = () => Number(BigInt.asIntN(32, this.#groupsOfSeven(5)));
  varlong = () => BigInt.asIntN(64, this.#groupsOfSeven(10));

  bool() {
    const byte = this.u8();
    needWithin(byte, 0, 1, 'a boolean');
    return byte === 1;
  }

  uuid() {
    const digits = this.take(16).toString('hex');
    return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }

  string() {
    const bytes = this.take(this.varint());
    try {
      const text = utf8.decode(bytes);
      needWithin(text.length, 0, maxStringLength, 'the length of a string');
      return text;
    } catch (error) {
      throw error instanceof Fault ? error : new Fault('a string is not UTF-8');
    }
  }

  list(count, read) {
    needWithin(count, 0, this.left, 'the length of a list');
    return Array.from({ length: count }, () => read());
  }

  /** A nameless tag as a plain value; undefined for the end tag. */
  nbt() {
    const type = this.u8();
    return type === 0 ? undefined : this.#tag(type, 0);
  }

  #groupsOfSeven(most) {
    let value = 0n;
    for (let index = 0; index < most; index++) {
      const byte = this.u8();
      value |= BigInt(byte & 0x7f) << BigInt(7 * index);
      if (byte < 0x80) return value;
    }
    throw new Fault(`a variable-length number has more than ${most} bytes`);
  }

  #tag(type, depth) {
    needWithin(depth, 0, maxNbtDepth, 'the depth of NBT');
    const arrayOf = (read) => () => this.list(this.i32(), read);
    const readers = [
      ...[this.i8, this.i16, this.i32, this.i64, this.f32, this.f64],
      arrayOf(this.i8),
      () => this.#modifiedUtf8(),
      () => this.#tagList(depth + 1),
      () => this.#compound(depth + 1),
      arrayOf(this.i32),
      arrayOf(this.i64),
    ];
    needWithin(type, 1, readers.length, 'the type of a tag');
    return readers[type - 1]();
  }

  /** The elements of a mixed list are each wrapped in a compound, under the empty name. */
  #tagList(depth) {
    const type = this.u8();
    const elements = this.list(this.i32(), () => this.#tag(type, depth));
    return elements.map((element) => element[''] ?? element);
  }

  #compound(depth) {
    const fields = {};
    for (let type = this.u8(); type !== 0; type = this.u8()) {
      const name = this.#modifiedUtf8();
      fields[name] = this.#tag(type, depth);
    }
    return fields;
  }

  /** Java's encoding: each UTF-16 unit by itself, in one to three bytes. */
  #modifiedUtf8() {
    const bytes = this.take(this.u16());
    if (bytes.every((byte) => byte < 0x80)) return utf8.decode(bytes);
    let text = '';
    for (let at = 0; at < bytes.length;) {
      const lead = bytes[at++];
      need(lead < 0x80 || (lead >= 0xc0 && lead < 0xf0), 'a string in NBT is not modified UTF-8');
      const tail = Number(lead >= 0xc0) + Number(lead >= 0xe0);
      let unit = tail === 0 ? lead : lead & (0x3f >> tail);
      for (let index = 0; index < tail; index++) {
        need((bytes[at] & 0xc0) === 0x80, 'a string in NBT is not modified UTF-8');
        unit = (unit << 6) | (bytes[at++] & 0x3f);
      }
      text += String.fromCharCode(unit);
    }
    return text;
  }
}

function finite(value) {
  need(Number.isFinite(value), `a number is ${value}`);
  return value;
}
