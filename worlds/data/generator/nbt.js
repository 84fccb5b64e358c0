// Encodes the package's JSON form of NBT as network NBT.

const types = 'end byte short int long float double byteArray string list compound intArray longArray'.split(' ');

/** @param {number} size @param {(bytes: Buffer) => void} write */
function fixed(size, write) {
  const bytes = Buffer.alloc(size);
  write(bytes);
  return bytes;
}

/** @param {number} size @param {number} value */
const integer = (size, value) => fixed(size, (bytes) => bytes.writeIntBE(value, 0, size));

/** @param {string} type */
const typeByte = (type) => integer(1, types.indexOf(type));

/** @param {string} text */
function string(text) {
  // Java's modified UTF-8 differs from UTF-8 in these characters alone.
  if (/[\0\ud800-\udfff]/.test(text)) throw new Error(`cannot encode ${JSON.stringify(text)}`);
  const bytes = Buffer.from(text);
  return [integer(2, bytes.length), bytes];
}

/** @param {string} type @param {any[]} values */
const sequence = (type, values) => [integer(4, values.length), ...values.flatMap((value) => payload(type, value))];

/** @param {string} type @param {any} value @returns {Buffer[]} */
function payload(type, value) {
  switch (type) {
    case 'byte':
      return [integer(1, value)];
    case 'short':
      return [integer(2, value)];
    case 'int':
      return [integer(4, value)];
    case 'long':
      return [integer(4, value[0]), integer(4, value[1])];
    case 'float':
      return [fixed(4, (bytes) => bytes.writeFloatBE(value))];
    case 'double':
      return [fixed(8, (bytes) => bytes.writeDoubleBE(value))];
    case 'string':
      return string(value);
    case 'byteArray':
    case 'intArray':
    case 'longArray':
      return sequence(type.replace('Array', ''), value);
    case 'list':
      return [typeByte(value.type), ...sequence(value.type, value.value)];
    case 'compound':
      return Object.entries(value)
        .flatMap(([key, field]) => [typeByte(field.type), ...string(key), ...payload(field.type, field.value)])
        .concat(typeByte('end'));
    default:
      throw new Error(`unknown NBT type ${type}`);
  }
}

/** The value without its types. @param {import('./source.js').Nbt} nbt @returns {any} */
export function plain({ type, value }) {
  if (type === 'list') return value.value.map((/** @type {any} */ inner) => plain({ type: value.type, value: inner }));
  if (type !== 'compound') return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, plain(field)]));
}

/** @param {import('./source.js').Nbt} nbt */
export const networkNbt = ({ type, value }) => Buffer.concat([typeByte(type), ...payload(type, value)]);
