// The tables of items' default components.
import { colors, defaults, inedibleFood, usualConsumeTicks } from '../rules/item_defaults.js';
import { equipmentSlots } from '../rules/items.js';
import { modifiers } from './attributes.js';
import { array, float, Pool, row } from './cpp.js';
import { doses } from './effects.js';
import { entityKindSet, idIn, itemId, itemSet, runsOf, sound, label, labelIn } from './pools.js';
import { items, read } from './source.js';
import { assignIn, selectIn } from './tags.js';

/** What the rules say of one item. @typedef {Record<string, any>} Facts */

const consumeEffectRun = runsOf('ConsumeEffectFacts', 'consume_effect_pool');

/** @param {Facts[]} list */
const consumeEffects = (list = []) =>
  consumeEffectRun(
    list.map(({ kind, effects, probability = 1, diameter = 0, sound: name }) =>
      row(`ConsumeEffectFacts::Kind::${kind}`, doses(effects), float(probability), float(diameter), sound(name)),
    ),
  );

/** @returns {Facts[]} By the item's id. */
function gatherFacts() {
  const slots = assignIn('item', equipmentSlots);
  const inedible = selectIn('item', inedibleFood);
  /** @type {Facts[]} */
  const all = items.map(({ name }) => ({ slot: slots.get(name) }));
  for (const food of read('foods'))
    Object.assign(all[idIn('item', food.name)], { food, eaten: !inedible.has(food.name) });
  for (const [rule, facts] of defaults) {
    for (const name of selectIn('item', rule)) {
      for (const [key, value] of Object.entries(facts)) {
        all[idIn('item', name)][key] = typeof value === 'function' ? value(name) : value;
      }
    }
  }
  return all;
}

/** @param {Facts} facts */
const defaultsRow = (facts) =>
  row(
    `ItemRarity::${facts.rarity ?? 'common'}`,
    facts.enchantability ?? 0,
    facts.cooldownTicks ?? 0,
    facts.flightDuration ?? 0,
    facts.glider ?? false,
    facts.glint ?? false,
    itemId(facts.useRemainder ?? 'air'),
    facts.resists ? `DamageTag::${facts.resists}` : '{}',
    facts.dye ? `std::uint8_t{${colors.indexOf(facts.dye)}}` : '{}',
    float(facts.durationScale ?? 1),
    modifiers(facts.modifiers),
    itemSet(facts.repairedBy),
    consumeEffects(facts.onDeath),
    sound(facts.breakSound ?? 'entity.item.break'),
    labelIn('jukebox_song', facts.song),
    labelIn('trim_material', facts.trimMaterial),
    label(facts.bannerPatterns),
    labelIn('instrument', facts.instrument),
    labelIn('chicken_variant', facts.chickenVariant),
  );

/** @param {Facts} facts */
const foodRow = ({ food, alwaysEdible = false }) => food && row(food.foodPoints, float(food.saturation), alwaysEdible);

/** @param {Facts} facts */
function consumableRow({
  eaten,
  drunk,
  consumeTicks = usualConsumeTicks,
  consumeSound = 'entity.generic.eat',
  onConsume,
}) {
  if (!eaten && !drunk) return undefined;
  const animation = `UseAnimation::${drunk ? 'drink' : 'eat'}`;
  return row(consumeTicks, animation, sound(consumeSound), !drunk, consumeEffects(onConsume));
}

/** @param {Facts} facts */
const equippableRow = (facts) =>
  facts.slot &&
  row(
    `EquipmentSlot::${facts.slot}`,
    sound(facts.equipSound ?? 'item.armor.equip_generic'),
    label(facts.asset),
    label(facts.overlay),
    entityKindSet(facts.wearers),
    true,
    facts.swappable ?? true,
    facts.damageOnHurt ?? true,
    facts.equipOnInteract ?? false,
    facts.shearingSound !== undefined,
    sound(facts.shearingSound ?? 'item.shears.snip'),
  );

/** @param {Facts} facts */
const blockingRow = ({ blocking }) =>
  blocking &&
  row(
    blocking.delay,
    ...[blocking.angle, ...blocking.wear].map(float),
    `DamageTag::${blocking.bypassedBy}`,
    ...['block', 'break'].map((event) => sound(`${blocking.sounds}.${event}`)),
  );

/** @param {Facts} facts */
const spearRow = ({ spear }) =>
  spear &&
  row(
    row(...spear.range.map(float)),
    'damage_types::spear',
    spear.swing,
    spear.delay,
    ...spear.stages.map((/** @type {number[]} */ [ticks, speed]) => row(ticks, float(speed))),
    float(spear.forward),
    float(spear.multiplier),
    ...['use', 'attack', 'hit'].map((event) => sound(`${spear.sounds}.${event}`)),
  );

/** In the order of ComponentRow. @type {[type: string, name: string, rowOf: (facts: Facts) => string | undefined][]} */
const components = [
  ['ItemDefaults', 'defaults', defaultsRow],
  ['FoodFacts', 'food', foodRow],
  ['ConsumableFacts', 'consumable', consumableRow],
  ['WeaponFacts', 'weapon', ({ weapon }) => weapon && row(...weapon)],
  ['EquippableFacts', 'equippable', equippableRow],
  ['BlockingFacts', 'blocking', blockingRow],
  ['SpearFacts', 'spear', spearRow],
];

export function itemDefaultTables() {
  /** @type {Pool<string>[]} */
  const pools = components.map(() => new Pool());
  const rows = gatherFacts().map((facts) => {
    const own = components.map(([, , rowOf]) => rowOf(facts));
    return row(...own.map((value, index) => (value ? pools[index].add(value) : -1)));
  });
  return [
    array('ComponentRow', 'component_rows', rows),
    ...components.map(([type, name], index) => array(type, `${name}_rows`, pools[index].values)),
  ];
}
