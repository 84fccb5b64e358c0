// The English that the console prints.
import { serverKeyGroups } from '../rules/language.js';
import { nameTable, stringTable, tableSource } from './cpp.js';
import { words } from './patterns.js';
import { read } from './source.js';

export function languageFiles() {
  /** @type {Record<string, string>} */
  const language = read('language');
  const groups = words(serverKeyGroups);
  const keys = Object.keys(language).filter((key) => groups.some((group) => `${key}.`.startsWith(`${group}.`)));
  // The game gives a key the text of its `.new` twin when it loads the file.
  const texts = keys.map((key) => language[`${key}.new`] ?? language[key]);
  return {
    'worlds/data/language_tables.cpp': tableSource(
      ['tables'],
      [nameTable('language_keys', keys), stringTable('language_texts', texts)],
    ),
  };
}
