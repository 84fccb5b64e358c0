// The default components of tools, weapons and what is worn.

/** @typedef {import('./item_defaults.js').Rule} Rule */

const single = Math.fround;

/** @param {number} damage @param {number} speed Both are added to the holder's own. */
const attack = (damage, speed) => [
  { attribute: 'attack_damage', id: 'base_attack_damage', amount: damage, slots: 'main_hand' },
  { attribute: 'attack_speed', id: 'base_attack_speed', amount: speed, slots: 'main_hand' },
];

/** By the word in item names: enchantability, added damage, an axe's damage and speed, and a hoe's speed. */
const toolTiers = {
  wooden: [15, 0, 6, -3.2, -3],
  stone: [5, 1, 8, -3.2, -2],
  copper: [13, 1, 8, -3.2, -2],
  iron: [14, 2, 8, -3.1, -1],
  golden: [22, 0, 6, -3, -3],
  diamond: [10, 3, 8, -3, 0],
  netherite: [15, 4, 9, -3, 0],
};

/**
 * In ticks: the stab, the delay of a charge, and how long that dismounts, knocks back and hurts. Then the speed that
 * dismounts, and the multiplier of damage.
 * @type {Record<string, number[]>}
 */
const spearTiers = {
  wooden: [13, 15, 100, 200, 300, 14, 0.7],
  stone: [15, 14, 90, 180, 275, 13, 0.82],
  copper: [17, 13, 80, 165, 250, 12, 0.82],
  iron: [19, 12, 50, 135, 225, 11, 0.95],
  golden: [19, 14, 70, 170, 275, 13, 0.7],
  diamond: [21, 10, 60, 130, 200, 10, 1.075],
  netherite: [23, 8, 50, 110, 175, 9, 1.2],
};

/** @param {string} tier @param {number} bonus */
function spear(tier, bonus) {
  const [swing, delay, dismount, knockback, damage, speed, multiplier] = spearTiers[tier];
  const stages = [
    [dismount, speed],
    [knockback, 5.1],
    [damage, 4.6],
  ];
  const sounds = tier === 'wooden' ? 'item.spear_wood' : 'item.spear';
  return {
    modifiers: attack(bonus, single(1 / single(swing / 20)) - 4),
    spear: { range: [2, 4.5, 2, 6.5, 0.125, 0.5], swing, delay, stages, forward: 0.38, multiplier, sounds },
  };
}

/** @param {string} tier */
const shortGold = (tier) => tier.replace('golden', 'gold');

/** @type {Rule[]} */
const tools = Object.entries(toolTiers).flatMap(([tier, [enchantability, bonus, axeDamage, axeSpeed, hoeSpeed]]) => [
  [`${tier}_{*axe,hoe,shovel,spear,sword}`, { enchantability, repairedBy: `#${shortGold(tier)}_tool_materials` }],
  [`${tier}_axe`, { modifiers: attack(axeDamage, single(axeSpeed)) }],
  [`${tier}_hoe`, { modifiers: attack(0, hoeSpeed) }],
  [`${tier}_pickaxe`, { modifiers: attack(1 + bonus, single(-2.8)) }],
  [`${tier}_shovel`, { modifiers: attack(1.5 + bonus, -3) }],
  [`${tier}_sword`, { modifiers: attack(3 + bonus, single(-2.4)) }],
  [`${tier}_spear`, spear(tier, bonus)],
]);

/** Defence is of the helmet, chestplate, leggings, boots and an animal's armour. */
const armorTiers = {
  leather: { defence: [1, 3, 2, 1, 3], enchantability: 15 },
  copper: { defence: [2, 4, 3, 1, 4], enchantability: 8 },
  chainmail: { defence: [2, 5, 4, 1], enchantability: 12 },
  iron: { defence: [2, 6, 5, 2, 5], enchantability: 9 },
  golden: { defence: [2, 5, 3, 1, 7], enchantability: 25 },
  diamond: { defence: [3, 8, 6, 3, 11], enchantability: 10, toughness: 2 },
  netherite: { defence: [3, 8, 6, 3, 19], enchantability: 15, toughness: 3, steadiness: single(0.1) },
};
const pieces = { helmet: 'head', chestplate: 'chest', leggings: 'legs', boots: 'feet', body: 'body' };

/** @param {keyof pieces} piece @param {number} armor @param {any} [tier] */
function protection(piece, armor, { toughness = 0, steadiness = 0 } = {}) {
  const amounts = { armor, armor_toughness: toughness, ...(steadiness ? { knockback_resistance: steadiness } : {}) };
  return Object.entries(amounts).map(([attribute, amount]) => ({
    attribute,
    amount,
    id: `armor.${piece}`,
    slots: pieces[piece],
  }));
}

/** @type {Rule[]} */
const armor = Object.entries(armorTiers).flatMap(([name, tier]) => {
  const word = shortGold(name).replace('chainmail', 'chain');
  const worn = {
    enchantability: tier.enchantability,
    repairedBy: `#repairs_${word}_armor`,
    equipSound: `item.armor.equip_${word}`,
  };
  return tier.defence.map((points, index) => {
    const piece = /** @type {keyof pieces} */ (Object.keys(pieces)[index]);
    const facts = { asset: shortGold(name), modifiers: protection(piece, points, tier) };
    return /** @type {Rule} */ (
      piece === 'body' ? [`${name}_*_armor`, facts] : [`${name}_${piece}`, { ...facts, ...worn }]
    );
  });
});

/** @param {string} wearers @param {string} equipSound @param {string} shearingSound */
const forAnimals = (wearers, equipSound, shearingSound) => ({ wearers, equipSound, shearingSound });
const ownName = (/** @type {string} */ name) => name;
const hidesWaypoint = {
  attribute: 'waypoint_transmit_range',
  id: 'waypoint_transmit_range_hide',
  amount: -1,
  operation: 'add_multiplied_total',
  slots: 'head',
  hidden: true,
};

/** @type {Rule[]} */
export const gear = [
  ...tools,
  ['#swords #spears mace trident', { weapon: [1, 0] }],
  ['#{hoe,pickaxe,shovel}s', { weapon: [2, 0] }],
  ['#axes', { weapon: [2, 100] }],
  ['mace', { enchantability: 15, repairedBy: 'breeze_rod', modifiers: attack(5, single(-3.4)) }],
  ['trident', { modifiers: attack(8, single(-2.9)) }],
  ['*bow book fishing_rod trident', { enchantability: 1 }],
  ['shield', { repairedBy: '#wooden_tool_materials', breakSound: 'item.shield.break' }],
  [
    'shield',
    { blocking: { delay: 5, angle: 90, wear: [3, 1, 1], bypassedBy: 'bypasses_shield', sounds: 'item.shield' } },
  ],

  ...armor,
  ['turtle_helmet', { enchantability: 9, repairedBy: '#repairs_turtle_helmet', modifiers: protection('helmet', 2) }],
  ['turtle_helmet', { asset: 'turtle_scute', equipSound: 'item.armor.equip_turtle' }],
  ['elytra', { glider: true, repairedBy: 'phantom_membrane', asset: 'elytra', equipSound: 'item.armor.equip_elytra' }],
  ['#skulls carved_pumpkin', { modifiers: [hidesWaypoint] }],
  ['carved_pumpkin', { overlay: 'misc/pumpkinblur' }],
  ['#skulls carved_pumpkin shield', { swappable: false }],

  ['wolf_armor', { repairedBy: '#repairs_wolf_armor', breakSound: 'item.wolf_armor.break', asset: 'armadillo_scute' }],
  ['wolf_armor', { modifiers: protection('body', 11) }],
  ['wolf_armor', forAnimals('wolf', 'item.armor.equip_wolf', 'item.armor.unequip_wolf')],
  ['*_horse_armor', forAnimals('#can_wear_horse_armor', 'entity.horse.armor', 'item.horse_armor.unequip')],
  [
    '*_nautilus_armor',
    forAnimals('#can_wear_nautilus_armor', 'item.armor.equip_nautilus', 'item.armor.unequip_nautilus'),
  ],
  ['#harnesses', forAnimals('#can_equip_harness', 'entity.happy_ghast.equip', 'entity.happy_ghast.unequip')],
  ['#wool_carpets', forAnimals('*llama', 'entity.llama.swag', 'item.llama_carpet.unequip')],
  ['saddle', forAnimals('#can_equip_saddle', 'entity.horse.saddle', 'item.saddle.unequip')],
  ['#harnesses #wool_carpets saddle', { asset: ownName }],
  ['#harnesses *_nautilus_armor saddle', { equipOnInteract: true }],
  ['*_{horse,nautilus}_armor elytra', { damageOnHurt: false }],
];
