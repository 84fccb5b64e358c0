// The headers that name ids and count them.
import { blockEntities } from '../rules/blocks.js';
import { header } from './cpp.js';
import { blocks, entities, items, namesOf, states, syncedEntries, syncedRegistries } from './source.js';

/** @param {string} namespace @param {string} type @param {string[]} names */
function namesHeader(namespace, type, names) {
  const constants = names.map((name, id) => `inline constexpr ${type} ${name}{${id}};`);
  return header(['"worlds/data/ids.hpp"'], `orrery::${namespace}`, [constants.join('\n')]);
}

export function constantFiles() {
  const biomes = syncedEntries('worldgen/biome');
  const counts = Object.entries({
    biome: biomes.length,
    block: blocks.length,
    block_state: states.length,
    entity_kind: entities.length,
    item: items.length,
    synced_registry: syncedRegistries.size,
  }).map(([name, count]) => `inline constexpr std::size_t ${name}_count = ${count};`);
  return {
    'worlds/data/biome_names.hpp': namesHeader('biomes', 'Biome', namesOf(biomes)),
    'worlds/data/block_entity_names.hpp': namesHeader(
      'block_entity_kinds',
      'BlockEntityKind',
      Object.keys(blockEntities),
    ),
    'worlds/data/block_names.hpp': namesHeader('blocks', 'Block', namesOf(blocks)),
    'worlds/data/counts.hpp': header(['<cstddef>'], 'orrery::data', [counts.join('\n')]),
    'worlds/data/entity_names.hpp': namesHeader('entity_kinds', 'EntityKind', namesOf(entities)),
    'worlds/data/item_names.hpp': namesHeader('items', 'Item', namesOf(items)),
  };
}
