// Facts about blocks that the data package lacks.

export const alwaysWet = 'water bubble_column kelp{,_plant} {,tall_}seagrass';

/** Whether a block stops motion follows from the size of its collision shape, but for these. */
export const alwaysSolid = `*_sign *_banner *_pressure_plate *_fence_gate *_wall -resin_brick_wall *cake moving_piston
  turtle_egg dead_*_coral{,*_fan} conduit bamboo bell *lantern *_chain amethyst_cluster *_amethyst_bud *lightning_rod
  pointed_dripstone sculk_vein dried_ghast`;
export const neverSolid = 'ladder snow powder_snow scaffolding end_rod chorus_* {,flowering_}azalea big_dripleaf';
export const solidAverageSize = 35 / 48;

/** How far a block's shape may stand off centre, by its position, in sixteenths. @type {[string, number][]} */
export const maxShifts = [
  ['bamboo', 4],
  ['pointed_dripstone', 2],
];

export const usualFriction = 0.6;
/** @type {[string, number][]} */
export const frictions = [
  ['slime_block', 0.8],
  ['{,packed_,frosted_}ice', 0.98],
  ['blue_ice', 0.989],
];

/** The blocks of each kind of block entity. The order gives the ids. */
export const blockEntities = {
  furnace: 'furnace',
  chest: 'chest *copper_chest',
  trapped_chest: 'trapped_chest',
  ender_chest: 'ender_chest',
  jukebox: 'jukebox',
  dispenser: 'dispenser',
  dropper: 'dropper',
  sign: '*_sign -*_hanging_sign',
  hanging_sign: '*_hanging_sign',
  mob_spawner: 'spawner',
  creaking_heart: 'creaking_heart',
  piston: 'moving_piston',
  brewing_stand: 'brewing_stand',
  enchanting_table: 'enchanting_table',
  end_portal: 'end_portal',
  beacon: 'beacon',
  skull: '*_skull *_head -piston_head',
  daylight_detector: 'daylight_detector',
  hopper: 'hopper',
  comparator: 'comparator',
  banner: '*_banner',
  structure_block: 'structure_block',
  end_gateway: 'end_gateway',
  command_block: '*command_block',
  shulker_box: '*shulker_box',
  bed: '*_bed',
  conduit: 'conduit',
  barrel: 'barrel',
  smoker: 'smoker',
  blast_furnace: 'blast_furnace',
  lectern: 'lectern',
  bell: 'bell',
  jigsaw: 'jigsaw',
  campfire: '*campfire',
  beehive: 'beehive bee_nest',
  sculk_sensor: 'sculk_sensor',
  calibrated_sculk_sensor: 'calibrated_sculk_sensor',
  sculk_catalyst: 'sculk_catalyst',
  sculk_shrieker: 'sculk_shrieker',
  chiseled_bookshelf: 'chiseled_bookshelf',
  shelf: '*_shelf',
  brushable_block: 'suspicious_*',
  decorated_pot: 'decorated_pot',
  crafter: 'crafter',
  trial_spawner: 'trial_spawner',
  vault: 'vault',
  test_block: 'test_block',
  test_instance_block: 'test_instance_block',
  copper_golem_statue: '*copper_golem_statue',
};

/** What a block can hold up follows from its collision shape, but for these. */
export const holdsNothing = '#leaves';
export const holdsAsCube = 'soul_sand mud';
/** A whole cube passes redstone power on, but for these. */
export const neverConducts = `#leaves *glass {,frosted_}ice glowstone sea_lantern beacon redstone_block observer tnt
  {,sticky_}piston *copper_grate *copper_bulb chorus_flower`;

export const ticksRandomly = `#leaves #saplings -*azalea #crops farmland grass_block mycelium
  #nylium sugar_cane cactus bamboo{,_sapling} {brown,red}_mushroom nether_wart cocoa sweet_berry_bush vine kelp
  {weeping,twisting,cave}_vines chorus_flower ice snow lava {,deepslate_}redstone_ore budding_amethyst
  pointed_dripstone {open,closed}_eyeblossom {,exposed_,weathered_}{cut,chiseled}_copper* copper_block
  {exposed,weathered}_copper {,exposed_,weathered_}lightning_rod
  {,exposed_,weathered_}copper_{door,trapdoor,grate,bulb,bars,chain,lantern,chest,golem_statue}`;

/** @type {Record<string, string>} */
const ripeAges = { wheat: '7', carrots: '7', potatoes: '7', beetroots: '3', nether_wart: '3', cocoa: '2' };

/** Whether a state of one of those has nothing left to do. @param {string} name @param {Record<string, string>} values */
export function isSettled(name, values) {
  if (name.endsWith('_leaves')) return values.persistent === 'true' || values.distance !== '7';
  return values.lit === 'false' && name.endsWith('_ore') ? true : name in ripeAges && values.age === ripeAges[name];
}
