// The tables of enchantments and damage types, from their synced registries.
import { array, float, row } from './cpp.js';
import { plain } from './nbt.js';
import { attributeId, idIn, itemSet, runsOf, label } from './pools.js';
import { syncedEntries, withoutNamespace } from './source.js';
import { selectIn, tagsOf } from './tags.js';

const modifierRun = runsOf('EnchantmentModifier', 'enchantment_modifier_pool');

/** @param {number[]} places */
const bits = (places) => `${places.reduce((mask, place) => mask | (1n << BigInt(place)), 0n)}U`;

/** @param {string | string[]} holders A tag, a name or names. */
const ruleOf = (holders = []) => [holders].flat().join(' ').replaceAll('minecraft:', '');

/** The five numbers of an EnchantmentModifier. @param {any} value @returns {number[]} */
function termsOf(value) {
  if (typeof value === 'number') return [value, 0, 0, 1, 0];
  switch (withoutNamespace(value.type)) {
    case 'linear':
      return [value.base, value.per_level_above_first, 0, 1, 0];
    case 'levels_squared':
      return [value.added, 0, 1, 1, 0];
    case 'fraction':
      return [...termsOf(value.numerator).slice(0, 3), ...termsOf(value.denominator).slice(0, 2)];
    default:
      throw new Error(`unknown kind of value ${value.type}`);
  }
}

/** @param {any} modifier */
const modifierRow = ({ attribute, operation, id, amount }) =>
  row(
    attributeId(attribute),
    `ModifierOperation::${operation}`,
    label(withoutNamespace(id)),
    ...termsOf(amount).map(float),
  );

/** @param {any} facts */
function enchantmentRow(facts) {
  const slots = facts.slots.join() === 'mainhand,offhand' ? ['hand'] : facts.slots;
  if (slots.length !== 1) throw new Error(`no one group of slots is ${slots}`);
  return row(
    facts.max_level,
    facts.weight,
    facts.anvil_cost,
    `SlotGroup::${slots[0].replace(/(?<=.)hand/, '_hand')}`,
    ...[facts.min_cost, facts.max_cost].map((cost) => row(cost.base, cost.per_level_above_first)),
    itemSet(ruleOf(facts.supported_items)),
    itemSet(ruleOf(facts.primary_items ?? facts.supported_items)),
    bits([...selectIn('enchantment', ruleOf(facts.exclusive_set))].map((name) => idIn('enchantment', name))),
    modifierRun((facts.effects?.['minecraft:attributes'] ?? []).map(modifierRow)),
  );
}

function damageTypeRows() {
  const tags = tagsOf('damage_type').map((tag) => selectIn('damage_type', `#${tag}`));
  return syncedEntries('damage_type').map(({ name, nbt }) => {
    const facts = plain(nbt);
    return row(
      label(facts.message_id),
      float(facts.exhaustion),
      `DamageScaling::${facts.scaling}`,
      `DamageFeel::${facts.effects ?? 'hurt'}`,
      `DeathMessageKind::${facts.death_message_type ?? 'usual'}`,
      bits(tags.flatMap((members, place) => (members.has(name) ? [place] : []))),
    );
  });
}

export function enchantmentTables() {
  const rows = syncedEntries('enchantment').map(({ nbt }) => enchantmentRow(plain(nbt)));
  return [
    array('EnchantmentFacts', 'enchantment_rows', rows),
    array('DamageTypeFacts', 'damage_type_rows', damageTypeRows()),
  ];
}
