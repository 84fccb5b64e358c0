// The synced registries, and those that are built into the client.
import { blockEntities } from '../rules/blocks.js';
import * as rules from '../rules/registries.js';
import { array, identifier, nameTable, row, stringTable, tableSource } from './cpp.js';
import { networkNbt } from './nbt.js';
import { expand, idsOf, words } from './patterns.js';
import {
  attributes,
  blocks,
  entities,
  items,
  namesOf,
  read,
  syncedEntries,
  syncedRegistries,
  withoutNamespace,
} from './source.js';

/** @param {string} name */
function effectName(name) {
  return rules.renamedEffects[name] ?? name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
}

/** @param {string} list */
const listed = (list) => words(list).flatMap(expand);

/** Their name tables are written with their other facts. */
const registriesWithTables = {
  block: namesOf(blocks),
  block_entity_type: Object.keys(blockEntities),
  entity_type: namesOf(entities),
  item: namesOf(items),
};

/** The names in each registry, by id. @type {Map<string, string[]>} */
const registries = new Map([
  ...[...syncedRegistries].map(([name, entries]) => /** @type {const} */ ([name, namesOf(entries)])),
  ...Object.entries({
    ...registriesWithTables,
    attribute: attributes.map(({ name }) => name),
    fluid: listed(rules.fluids),
    game_event: listed(rules.gameEvents),
    menu: listed(rules.menus),
    mob_effect: namesOf(read('effects')).map(effectName),
    particle_type: namesOf(read('particles')),
    point_of_interest_type: listed(rules.pointsOfInterest),
    potion: listed(rules.potions),
    // The package's sound ids are one too high; its order is right.
    sound_event: namesOf(read('sounds')),
  }),
]);

/** @param {string} registry */
export function namesIn(registry) {
  const names = registries.get(registry);
  if (!names) throw new Error(`there is no registry ${registry}`);
  return names;
}

function dimensionTypeRows() {
  const clockId = idsOf(namesOf(syncedEntries('world_clock')));
  return syncedEntries('dimension_type').map(({ id, name, nbt: { value: facts } }) => {
    const numbers = words('min_y height has_skylight has_ceiling coordinate_scale').map((key) => facts[key].value);
    const clock = facts.default_clock ? clockId(withoutNamespace(facts.default_clock.value)) : 'std::nullopt';
    return row(`"${name}"`, id, ...numbers, clock);
  });
}

export function registryFiles() {
  const parts = [];
  const rows = [];
  for (const [name, entries] of registries) {
    const table = identifier(name);
    const encoded = syncedRegistries.get(name)?.map(({ nbt }) => networkNbt(nbt));
    if (!(name in registriesWithTables)) parts.push(nameTable(`${table}_names`, entries));
    if (encoded) parts.push(stringTable(`${table}_nbt`, encoded));
    rows.push(row(`"${name}"`, `&${table}_names`, encoded ? `&${table}_nbt` : 'nullptr'));
  }
  return {
    'worlds/data/registry_tables.cpp': tableSource(
      ['block_tables', 'registries', 'tables'],
      [
        ...parts,
        array('Registry', 'registry_rows', rows),
        nameTable('registry_names', [...registries.keys()]),
        array('DimensionType', 'dimension_type_rows', dimensionTypeRows()),
      ],
    ),
  };
}
