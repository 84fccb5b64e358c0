// Facts about items that the data package lacks.

/** An item places the block of its own name, but for this one and those below. */
export const placesNothing = 'wheat';
export const placesOtherBlock = {
  beetroot_seeds: 'beetroots',
  carrot: 'carrots',
  cocoa_beans: 'cocoa',
  glow_berries: 'cave_vines',
  melon_seeds: 'melon_stem',
  pitcher_pod: 'pitcher_crop',
  potato: 'potatoes',
  powder_snow_bucket: 'powder_snow',
  pumpkin_seeds: 'pumpkin_stem',
  redstone: 'redstone_wire',
  string: 'tripwire',
  sweet_berries: 'sweet_berry_bush',
  torchflower_seeds: 'torchflower_crop',
  wheat_seeds: 'wheat',
};

/** Each is placed by the item whose name is the same without "wall_". */
export const wallBlocks = '*wall_{torch,sign,hanging_sign,banner,skull,head,fan}';

/** Blocks that no item places, and the item that picking them gives. @type {[string, string][]} */
export const sharedItems = [
  ['*_cauldron', 'cauldron'],
  ['*candle_cake', 'cake'],
  ['attached_melon_stem', 'melon_seeds'],
  ['attached_pumpkin_stem', 'pumpkin_seeds'],
  ['bamboo_sapling', 'bamboo'],
  ['big_dripleaf_stem', 'big_dripleaf'],
  ['cave_vines_plant', 'glow_berries'],
  ['kelp_plant', 'kelp'],
  ['tall_seagrass', 'seagrass'],
  ['twisting_vines_plant', 'twisting_vines'],
  ['weeping_vines_plant', 'weeping_vines'],
];

/** @param {string} pot */
export const pottedPlant = (pot) => pot.replace('potted_', '').replace('azalea_bush', 'azalea');

/** These share a block's name, but not its translation key. */
export const namedAsItem = 'nether_wart resin_clump wheat';

/** @type {[string, string][]} */
export const equipmentSlots = [
  ['*_helmet *_head *_skull carved_pumpkin', 'head'],
  ['*_chestplate elytra', 'chest'],
  ['*_leggings', 'legs'],
  ['*_boots', 'feet'],
  ['shield', 'off_hand'],
  ['*_armor *_harness *_carpet -*moss_carpet', 'body'],
  ['saddle', 'saddle'],
];
