// The tables of attributes, and of what each kind of entity starts with.
import * as rules from '../rules/attributes.js';
import { array, row } from './cpp.js';
import { attributeId, runsOf, label } from './pools.js';
import { attributes, entities } from './source.js';
import { assignIn, selectIn } from './tags.js';

/**
 * @typedef {object} Modifier
 * @property {string} attribute
 * @property {string} id
 * @property {number} amount
 * @property {string} [operation]
 * @property {string} [slots]
 * @property {boolean} [hidden]
 */

const modifierRun = runsOf('Modifier', 'modifier_pool');
const baseValueRun = runsOf('BaseValue', 'base_value_pool');

/** @param {Modifier[]} list */
export const modifiers = (list = []) =>
  modifierRun(
    list.map(({ attribute, id, amount, operation = 'add_value', slots = 'any', hidden = false }) =>
      row(attributeId(attribute), `ModifierOperation::${operation}`, `SlotGroup::${slots}`, hidden, label(id), amount),
    ),
  );

function kindRows() {
  const categories = assignIn('entity_type', rules.categories);
  const fireImmune = selectIn('entity_type', rules.fireImmune);
  const columns = attributes.map(({ name, default: usual }) => {
    const values = assignIn('entity_type', rules.baseValues[name] ?? []);
    const holders = selectIn('entity_type', rules.holders[name] ?? '*');
    return { name, holders, valueOf: (/** @type {string} */ kind) => values.get(kind) ?? usual };
  });
  return entities.map(({ name: kind, metadataKeys }) => {
    const held = metadataKeys.includes('health') ? columns.filter(({ holders }) => holders.has(kind)) : [];
    const values = held.map(({ name, valueOf }) => row(attributeId(name), valueOf(kind)));
    return row(baseValueRun(values), `MobCategory::${categories.get(kind) ?? 'misc'}`, fireImmune.has(kind));
  });
}

export function attributeTables() {
  const unsynced = selectIn('attribute', rules.unsynced);
  const rows = attributes.map(({ name, min, max, default: usual }) => row(min, max, usual, !unsynced.has(name)));
  return [array('AttributeFacts', 'attribute_rows', rows), array('KindRow', 'kind_rows', kindRows())];
}
