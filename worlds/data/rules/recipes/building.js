// Crafting with wood, stone, copper and dye: the recipes that come in families.
import { each, eachColor, eachCopper, fungi, shapesOfStone, trees } from './notation.js';

const wood = `
${each(
  `${trees} ${fungi} bamboo`,
  `[building]
  %_slab*6 @wooden_slab: AAA %_planks
  %_stairs*4 @wooden_stairs: STAIRS %_planks
  [redstone]
  %_button @wooden_button: %_planks
  %_door*3 @wooden_door: DOOR %_planks
  %_fence_gate @wooden_fence_gate: BAB/BAB %_planks stick
  %_pressure_plate @wooden_pressure_plate: AA %_planks
  %_trapdoor*2 @wooden_trapdoor: WALL %_planks
  [misc]
  %_fence*3 @wooden_fence: ABA/ABA %_planks stick
  %_sign*3 @wooden_sign: AAA/AAA/.B. %_planks stick
  %_hanging_sign*6 @hanging_sign: B.B/AAA/AAA stripped_%_*|-*_wood|-*_hyphae iron_chain
  %_shelf*6 @shelf: AAA/.../AAA stripped_%_*|-*_wood|-*_hyphae`,
)}
${each(
  trees,
  `%_boat @boat: A.A/AAA %_planks
  %_chest_boat @chest_boat: chest %_boat`,
)}
bamboo_raft @boat: A.A/AAA bamboo_planks
bamboo_chest_raft @chest_boat: chest bamboo_raft
bamboo_mosaic: PILE bamboo_slab
[building]
${each(trees, '%_planks*4 @planks: #%_logs')}
${each(fungi, '%_planks*4 @planks: #%_stems')}
${each(trees, '%_wood*3 @bark: SQUARE %_log\nstripped_%_wood*3 @bark: SQUARE stripped_%_log')}
${each('{,stripped_}{crimson,warped}', '%_hyphae*3 @bark: SQUARE %_stem')}
bamboo_planks*2 @planks: #bamboo_blocks
bamboo_mosaic_slab*6: AAA bamboo_mosaic
bamboo_mosaic_stairs*4: STAIRS bamboo_mosaic`;

/** Slabs and stairs that take more than the plain stone. @type {Record<string, string>} */
const alsoFrom = {
  purpur_slab: '|purpur_pillar',
  purpur_stairs: '|purpur_pillar',
  quartz_slab: '|chiseled_quartz_block|quartz_pillar',
  quartz_stairs: '|chiseled_quartz_block|quartz_pillar',
  red_sandstone_slab: '|chiseled_red_sandstone',
  red_sandstone_stairs: '|{chiseled,cut}_red_sandstone',
  sandstone_slab: '|chiseled_sandstone',
  sandstone_stairs: '|{chiseled,cut}_sandstone',
};

/** @param {'wall' | 'stairs' | 'slab'} shape @param {number} count @param {string} pattern */
const masonry = (shape, count, pattern) =>
  shapesOfStone(shape)
    .map(({ stone, shaped }) => `${shaped}*${count}: ${pattern} ${stone}${alsoFrom[shaped] ?? ''}`)
    .join('\n');

const stone = `
[misc]
${masonry('wall', 6, 'WALL')}
nether_brick_fence*6: ABA/ABA nether_bricks nether_brick
[redstone]
${each('stone polished_blackstone', '%_button: %\n%_pressure_plate: AA %')}
[building]
${masonry('stairs', 4, 'STAIRS')}
${masonry('slab', 6, 'AAA')}
${each('andesite basalt blackstone diorite granite tuff', 'polished_%*4: SQUARE %')}
${each('end_stone polished_blackstone stone', '%_bricks*4: SQUARE %')}
${each('deepslate tuff', '%_bricks*4: SQUARE polished_%')}
${each('{,nether_,resin_}brick', '%s: SQUARE %')}
${each('{nether,resin,stone,tuff}_brick', 'chiseled_%s: PILE %_slab')}
${each('polished_blackstone {,red_}sandstone tuff', 'chiseled_%: PILE %_slab')}
${each('{,red_}sand', '%stone: SQUARE %\ncut_%stone*4: SQUARE %stone')}
${each('cobblestone stone_bricks', 'mossy_% @ =~_from_vine: % vine\nmossy_% @ =~_from_moss_block: % moss_block')}
chiseled_deepslate: PILE cobbled_deepslate_slab
chiseled_quartz_block: PILE quartz_slab
polished_deepslate*4: SQUARE cobbled_deepslate
deepslate_tiles*4: SQUARE deepslate_bricks
mud_bricks*4: SQUARE packed_mud
packed_mud: mud wheat
muddy_mangrove_roots: mud mangrove_roots
quartz_block: SQUARE quartz
quartz_bricks*4: SQUARE quartz_block
quartz_pillar*2: PILE quartz_block
purpur_block*4: SQUARE popped_chorus_fruit
purpur_pillar: PILE purpur_slab
prismarine: SQUARE prismarine_shard
prismarine_bricks: prismarine_shard*9
dark_prismarine: RING prismarine_shard black_dye
red_nether_bricks: AB/BA nether_brick nether_wart
coarse_dirt*4: AB/BA dirt gravel
diorite*2: AB/BA cobblestone quartz
andesite*2: diorite cobblestone
granite: diorite quartz`;

/** Only the waxed forms of these have groups. @param {string} group */
const cutCopper = (group) => `
  %cut_copper*4 ${group}: SQUARE %BLOCK
  %cut_copper_slab*6 ${group}: AAA %cut_copper
  %cut_copper_stairs*4 ${group}: STAIRS %cut_copper`;
const copperFittings = `
  [redstone]
  %copper_bulb*4 @: .A./ABA/.C. %BLOCK blaze_rod redstone
  [building]
  %copper_grate*4 @: .A./A.A/.A. %BLOCK`;
/** @param {string} name @param {string} group */
const waxing = (name, group) => `waxed_%${name} @${group} =~_from_honeycomb: %${name} honeycomb`;

const copper = `
${eachCopper(
  '',
  `${copperFittings}${cutCopper('')}
  %chiseled_copper: PILE %cut_copper_slab`,
)}
${eachCopper(
  'waxed_',
  `${copperFittings}${cutCopper('@')}
  %chiseled_copper @: PILE %cut_copper_slab`,
)}
${eachCopper(
  '',
  [
    '[redstone]',
    waxing('copper_bulb', ''),
    ...['copper_door', 'copper_trapdoor'].map((name) => waxing(name, `waxed_${name}`)),
    '[building]',
    ...['chiseled_copper', 'copper_grate', 'cut_copper', 'cut_copper_slab', 'cut_copper_stairs'].map((name) =>
      waxing(name, ''),
    ),
    ...['copper_chain', 'copper_chest', 'copper_golem_statue', 'copper_lantern', 'lightning_rod'].map((name) =>
      waxing(name, `waxed_${name}`),
    ),
    waxing('copper_bars', 'waxed_copper_bar'),
    waxing('BLOCK', 'waxed_copper_block'),
  ].join('\n'),
)}`;

const colored = eachColor(`
  [building]
  %_concrete_powder*8 @concrete_powder: %_dye sand*4 gravel*4
  %_stained_glass*8 @stained_glass: RING glass %_dye
  %_terracotta*8 @stained_terracotta: RING terracotta %_dye
  %_wool @wool =dye_~: %_dye #wool|-~
  [equipment]
  %_harness @harness: AAA/BCB leather glass %_wool
  %_harness @harness_dye =dye_~: %_dye #harnesses|-~
  [misc]
  %_banner @banner: AAA/AAA/.B. %_wool stick
  %_bed @bed: AAA/BBB %_wool #planks
  %_bed @bed_dye =dye_~: %_dye #beds|-~
  %_candle @dyed_candle: candle %_dye
  %_carpet*3 @carpet: AA %_wool
  %_carpet @carpet_dye =dye_~: %_dye #wool_carpets|-~
  %_stained_glass_pane*16 @stained_glass_pane: WALL %_stained_glass
  %_stained_glass_pane*8 @stained_glass_pane =~_from_glass_pane: RING glass_pane %_dye`);

/** @param {string} dye @param {string} plants */
const pressed = (dye, plants) => each(plants, `${dye} @ =~_from_%: %`);

const dyes = `
[misc]
${pressed('black_dye', 'wither_rose')}
${pressed('blue_dye', 'cornflower')}
${pressed('cyan_dye*2', 'pitcher_plant')}
${pressed('gray_dye', 'closed_eyeblossom')}
${pressed('light_blue_dye', 'blue_orchid')}
${pressed('light_gray_dye', 'azure_bluet oxeye_daisy white_tulip')}
${pressed('magenta_dye', 'allium')}
${pressed('magenta_dye*2', 'lilac')}
${pressed('orange_dye', 'open_eyeblossom orange_tulip torchflower')}
${pressed('pink_dye', 'cactus_flower pink_{petals,tulip}')}
${pressed('pink_dye*2', 'peony')}
${pressed('red_dye', 'beetroot poppy')}
${pressed('red_dye*2', 'rose_bush')}
${pressed('white_dye', 'lily_of_the_valley')}
${pressed('yellow_dye', '{,golden_}dandelion wildflowers')}
${pressed('yellow_dye*2', 'sunflower')}
black_dye @: ink_sac
blue_dye @: lapis_lazuli
brown_dye @: cocoa_beans
white_dye @: bone_meal
red_dye @ =~_from_tulip: red_tulip
cyan_dye*2 @: blue_dye green_dye
gray_dye*2 @: black_dye white_dye
lime_dye*2: green_dye white_dye
purple_dye*2: blue_dye red_dye
light_blue_dye*2 @ =~_from_blue_white_dye: blue_dye white_dye
light_gray_dye*2 @ =~_from_gray_white_dye: gray_dye white_dye
light_gray_dye*3 @ =~_from_black_white_dye: black_dye white_dye*2
magenta_dye*2 @ =~_from_purple_and_pink: purple_dye pink_dye
magenta_dye*3 @ =~_from_blue_red_pink: blue_dye red_dye pink_dye
magenta_dye*4 @ =~_from_blue_red_white_dye: blue_dye red_dye*2 white_dye
orange_dye*2 @ =~_from_red_yellow: red_dye yellow_dye
pink_dye*2 @ =~_from_red_white_dye: red_dye white_dye`;

export const building = [wood, stone, copper, colored, dyes].join('\n');
