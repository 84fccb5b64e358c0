// What each tool does to blocks. The first rule that selects a block and states a value decides that value.

/** @typedef {{blocks: string, speed?: number, harvests?: boolean}} ToolRule */
/**
 * @typedef {object} Tool
 * @property {string} items
 * @property {ToolRule[]} rules
 * @property {number} wear Durability lost for each block that takes time to break.
 * @property {string} [wornBy] The blocks that cost durability, if not those.
 * @property {boolean} [isWeapon] It breaks nothing in creative mode.
 */

/** Each tier's word in item names, its word in tag names, and its speed. @type {[string, string, number][]} */
const tiers = [
  ['wooden', 'wooden', 2],
  ['stone', 'stone', 4],
  ['copper', 'copper', 5],
  ['iron', 'iron', 6],
  ['diamond', 'diamond', 8],
  ['netherite', 'netherite', 9],
  ['golden', 'gold', 12],
];

const largestFloat = 3.4028235e38;
const cutsCobweb = { blocks: 'cobweb', speed: 15, harvests: true };

/** @type {Tool[]} */
export const tools = [
  ...tiers.flatMap(([itemWord, tagWord, speed]) =>
    ['axe', 'hoe', 'pickaxe', 'shovel'].map((kind) => ({
      items: `${itemWord}_${kind}`,
      rules: [
        { blocks: `#incorrect_for_${tagWord}_tool`, harvests: false },
        { blocks: `#mineable/${kind}`, speed, harvests: true },
      ],
      wear: 1,
    })),
  ),
  {
    items: '#swords',
    rules: [
      cutsCobweb,
      { blocks: '#sword_instantly_mines', speed: largestFloat },
      { blocks: '#sword_efficient', speed: 1.5 },
    ],
    wear: 2,
    isWeapon: true,
  },
  { items: 'mace trident', rules: [], wear: 2, isWeapon: true },
  {
    items: 'shears',
    rules: [
      cutsCobweb,
      { blocks: '#leaves', speed: 15 },
      { blocks: '#wool', speed: 5 },
      { blocks: 'vine glow_lichen', speed: 2 },
    ],
    wear: 1,
    wornBy: '* -#fire',
  },
];
