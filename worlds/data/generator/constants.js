// The headers that name ids and count them.
import { blockEntities } from '../rules/blocks.js';
import { header } from './cpp.js';
import { namesIn } from './registries.js';
import { blocks, entities, items, namesOf, states, syncedEntries, syncedRegistries } from './source.js';
import { tagsOf } from './tags.js';

/** @param {string} type @param {string[]} names */
const constantsOf = (type, names) => names.map((name, id) => `inline constexpr ${type} ${name}{${id}};`).join('\n');
/** @param {string} name @param {number} count */
const countOf = (name, count) => `inline constexpr std::size_t ${name}_count = ${count};`;

/** @param {string} namespace @param {string} type @param {string[]} names */
function namesHeader(namespace, type, names) {
  return header(['"worlds/data/ids.hpp"'], `orrery::${namespace}`, [constantsOf(type, names)]);
}

/** @param {string} name @param {string} type @param {string} registry @param {string[]} more Other declarations. */
function gameplayNames(name, type, registry, ...more) {
  const names = namesIn(registry);
  const parts = [
    `namespace ${name}s {\n${constantsOf(type, names)}\n}`,
    `namespace data {\n${[countOf(name, names.length), ...more].join('\n')}\n}`,
  ];
  const includes = ['<cstddef>', '"worlds/data/gameplay_ids.hpp"'];
  return { [`worlds/data/${name}_names.hpp`]: header(includes, 'orrery', parts) };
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
  }).map(([name, count]) => countOf(name, count));
  const damageTags = `enum class DamageTag : std::uint8_t {${tagsOf('damage_type').join(', ')}};`;
  return {
    ...gameplayNames('attribute', 'Attribute', 'attribute'),
    ...gameplayNames('damage_type', 'DamageType', 'damage_type', damageTags),
    ...gameplayNames('effect', 'Effect', 'mob_effect'),
    ...gameplayNames('enchantment', 'Enchantment', 'enchantment'),
    ...gameplayNames('potion', 'Potion', 'potion'),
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
