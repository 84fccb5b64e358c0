// The client handles the packets between two delimiters within one of its ticks.
import { need } from '../fault.js';
import { game } from '../game.js';

const maxBundleSize = 4096;

export function bundles() {
  /** The number of packets in the open bundle. */
  let size;
  /** The client discards an item entity that it ticks before it knows the stack. */
  const emptyItems = new Set();

  return {
    any(key) {
      if (size !== undefined && key !== 'bundle_delimiter') need(++size <= maxBundleSize, 'the bundle is too large');
    },
    owed: () => (size === undefined ? [] : ['the end of a bundle']),
    bundle_delimiter() {
      size = size === undefined ? 0 : undefined;
      const [empty] = emptyItems;
      emptyItems.clear();
      need(empty === undefined, `item ${empty} has no stack by the end of its bundle`);
    },
    spawn_entity({ entityId, type }) {
      if (type !== game.entitiesByName.item.id) return;
      need(size !== undefined, 'an item is spawned outside a bundle');
      emptyItems.add(entityId);
    },
    entity_metadata({ entityId, metadata }) {
      if (metadata.some(({ value }) => value?.itemCount > 0)) emptyItems.delete(entityId);
    },
  };
}
