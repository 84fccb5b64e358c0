// Writes the game's tables as C++. Usage: node main.js OUTPUT_FOLDER
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { attributeTables } from './attributes.js';
import { blockFactTables } from './block_facts.js';
import { blockFiles } from './blocks.js';
import { constantFiles } from './constants.js';
import { diggingFiles } from './digging.js';
import { effectTables } from './effects.js';
import { enchantmentTables } from './enchantments.js';
import { entityFiles } from './entities.js';
import { itemDefaultTables } from './item_defaults.js';
import { itemFiles } from './items.js';
import { languageFiles } from './language.js';
import { lootTables } from './loot.js';
import { mobLootTables } from './mob_loot.js';
import { factFiles } from './pools.js';
import { propertyFiles } from './properties.js';
import { protocolFiles } from './protocol.js';
import { recipeTables } from './recipes.js';
import { registryFiles } from './registries.js';
import { tagFiles } from './tags.js';

/** An unchanged file keeps its time, so that nothing is rebuilt. @param {string} path @param {string} text */
function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node main.js OUTPUT_FOLDER');
  process.exit(2);
}
const generators = [
  blockFiles,
  constantFiles,
  diggingFiles,
  entityFiles,
  () =>
    factFiles([
      attributeTables,
      blockFactTables,
      effectTables,
      enchantmentTables,
      itemDefaultTables,
      lootTables,
      mobLootTables,
      recipeTables,
    ]),
  itemFiles,
  languageFiles,
  propertyFiles,
  protocolFiles,
  registryFiles,
  tagFiles,
];
for (const generate of generators) {
  for (const [path, text] of Object.entries(generate())) writeIfChanged(join(folder, path), text);
}
