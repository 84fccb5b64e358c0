// The ids of block properties and of the words that they take as values.
import { header, identifier } from './cpp.js';
import { blocks } from './source.js';

const properties = blocks.flatMap((block) => block.properties);
const faces = ['down', 'up', 'north', 'south', 'west', 'east'];

/** @param {string} value */
const isWord = (value) => !/^(true|false|\d+)$/.test(value);

export const propertyNames = [...new Set(properties.map(({ name }) => name))].sort();
/** The faces come first, so that a word for one is its Face too. */
const words = [...new Set([...faces, ...properties.flatMap(({ values }) => values.filter(isWord)).sort()])];

/** What the typed accessors give for a value: 0 or 1, the number itself, or the word's id. @param {string} value */
export const codeOf = (value) => (isWord(value) ? Math.max(words.indexOf(value), 0) : Number(JSON.parse(value)));

/** @param {string} name @param {string[]} members */
const enumeration = (name, members) => `enum class ${name} : std::uint8_t {\n${members.map(identifier).join(',\n')}};`;

export function propertyFiles() {
  const parts = [enumeration('Property', propertyNames), enumeration('Word', words)];
  return { 'worlds/data/property_names.hpp': header(['<cstdint>'], 'orrery', parts) };
}
