// Decodes packets by minecraft-data's layouts. Unlike the client libraries it refuses whatever it does not understand.
import { need } from './fault.js';
import { game } from './game.js';
import { Reader } from './reader.js';

/** Where the layouts differ from the game. */
function corrected(layouts) {
  const field = (type, name) => layouts[type]?.[1].find((candidate) => candidate.name === name);
  field('packet_player_info', 'action')?.type[1].flags.splice(-2, 2, 'update_list_order', 'update_hat');
  return layouts;
}

const layoutsByState = Object.fromEntries(
  ['status', 'login', 'configuration', 'play'].map((state) => [
    state,
    corrected(structuredClone({ ...game.protocol.types, ...game.protocol[state].toClient.types })),
  ]),
);

const primitives = {
  void: () => undefined,
  UUID: (reader) => reader.uuid(),
  string: (reader) => reader.string(),
  restBuffer: (reader) => reader.rest(),
  anonOptionalNbt: (reader) => reader.nbt(),
  anonymousNbt(reader) {
    const tag = reader.nbt();
    need(tag !== undefined, 'NBT is missing');
    return tag;
  },
  lpVec3(reader) {
    const first = reader.u8();
    if (first !== 0) reader.take(5);
    if (first & 4) reader.varint();
    return { moving: first !== 0 };
  },
};

class Decoder {
  /** Every item stack met, however deep. */
  stacks = [];
  #reader;
  #layouts;
  /** The containers being read, innermost last: later fields depend on earlier ones. */
  #scopes = [];

  constructor(reader, layouts) {
    this.#reader = reader;
    this.#layouts = layouts;
  }

  read(type) {
    if (Array.isArray(type)) return this[type[0]](type[1]);
    if (type in primitives) return primitives[type](this.#reader);
    if (this.#layouts[type] === 'native') return this.#reader[type]();
    const value = this.read(this.#layouts[type]);
    if (type === 'Slot') this.stacks.push(value);
    return value;
  }

  #earlier(path) {
    const steps = path.split('/');
    const outwards = steps.filter((step) => step === '..').length;
    const scope = this.#scopes.slice(0, this.#scopes.length - outwards).findLast((fields) => steps[outwards] in fields);
    return steps.slice(outwards).reduce((value, step) => value[step], scope);
  }

  #count({ count, countType }) {
    if (countType) return this.read(countType);
    return typeof count === 'number' ? count : this.#earlier(count);
  }

  container(fields) {
    const value = {};
    this.#scopes.push(value);
    for (const { name, anon, type } of fields) {
      if (anon) Object.assign(value, this.read(type));
      else value[name] = this.read(type);
    }
    this.#scopes.pop();
    return value;
  }

  switch({ compareTo, fields, default: otherwise = 'void' }) {
    return this.read(fields[this.#earlier(compareTo)] ?? otherwise);
  }

  array(layout) {
    if (layout.type === 'u8') return this.buffer(layout);
    return this.#reader.list(this.#count(layout), () => this.read(layout.type));
  }

  buffer(layout) {
    return this.#reader.take(this.#count(layout));
  }

  option(type) {
    return this.#reader.bool() ? this.read(type) : undefined;
  }

  mapper({ type, mappings }) {
    const id = this.read(type);
    const name = mappings[id] ?? mappings[`0x${id.toString(16).padStart(2, '0')}`];
    need(name !== undefined, `unknown id ${id} among ${Object.values(mappings).slice(0, 3)}...`);
    return name;
  }

  bitfield(fields) {
    let left = fields.reduce((sum, { size }) => sum + size, 0);
    const bits = BigInt(`0x${this.#reader.take(left / 8).toString('hex')}`);
    const next = ({ size, signed }) => (signed ? BigInt.asIntN : BigInt.asUintN)(size, bits >> BigInt((left -= size)));
    return Object.fromEntries(fields.map((field) => [field.name, Number(next(field))]));
  }

  bitflags({ type, flags }) {
    const bits = this.read(type);
    need(bits < 2 ** flags.length, `unknown flags in ${bits}`);
    return Object.fromEntries(flags.map((name, index) => [name, Boolean((bits >> index) & 1)]));
  }

  entityMetadataLoop({ type, endVal }) {
    const fieldsAfterKey = this.#layouts[type][1].slice(1);
    const entries = [];
    for (let key = this.#reader.u8(); key !== endVal; key = this.#reader.u8()) {
      entries.push({ key, ...this.container(fieldsAfterKey) });
    }
    return entries;
  }

  topBitSetTerminatedArray({ type }) {
    const entries = [];
    do entries.push(this.read(type));
    while (entries.at(-1).slot < 0);
    return entries.map((entry) => ({ ...entry, slot: entry.slot & 0x7f }));
  }

  registryEntryHolder({ otherwise }) {
    const id = this.#reader.varint() - 1;
    return id === -1 ? { inline: this.read(otherwise.type) } : { id };
  }

  registryEntryHolderSet({ base, otherwise }) {
    const count = this.#reader.varint() - 1;
    return count === -1 ? { tag: this.read(base.type) } : { ids: this.array({ count, type: otherwise.type }) };
  }
}

/** Decodes one packet from the server, to its last byte. */
export function decodePacket(state, bytes) {
  const reader = new Reader(bytes);
  const decoder = new Decoder(reader, layoutsByState[state]);
  const { name, params = {} } = decoder.read('packet');
  reader.finish(name);
  return { name, fields: params, stacks: decoder.stacks };
}
