// Crafting that depends on components, and the recipes of furnaces, stonecutters and smithing tables.
import { each, eachColor, eachCopper, shapesOfStone } from './notation.js';

/** @param {string} flowers @param {string} effect @param {number} ticks */
const stew = (flowers, effect, ticks) =>
  each(flowers, `suspicious_stew @ =~_from_% effect=${effect} ticks=${ticks}: bowl brown_mushroom red_mushroom %`);

const special = `
[misc]
${stew('allium', 'fire_resistance', 60)}
${stew('azure_bluet open_eyeblossom', 'blindness', 220)}
${stew('blue_orchid {,golden_}dandelion', 'saturation', 7)}
${stew('closed_eyeblossom', 'nausea', 140)}
${stew('cornflower', 'jump_boost', 100)}
${stew('lily_of_the_valley', 'poison', 220)}
${stew('oxeye_daisy', 'regeneration', 140)}
${stew('poppy torchflower', 'night_vision', 100)}
${stew('{orange,pink,red,white}_tulip', 'weakness', 140)}
${stew('wither_rose', 'wither', 140)}
${eachColor(`[equipment]
  %_bundle @bundle_dye kind=transmute: #bundles %_dye
  [misc]
  %_shulker_box @shulker_box_dye kind=transmute: #shulker_boxes %_dye
  %_banner =~_duplicate kind=banner_duplicate: ~`)}
filled_map @map_cloning =map_cloning kind=transmute materials=8: ~ map
${each('leather_{helmet,chestplate,leggings,boots,horse_armor} wolf_armor', '% @dyed_armor =~_dyed kind=dye: ~ #dyes')}
tipped_arrow*8 kind=imbue: lingering_potion arrow
decorated_pot kind=decorated_pot: #decorated_pot_ingredients*4
firework_rocket*3 kind=firework_rocket: paper gunpowder firework_star
firework_star kind=firework_star: gunpowder #dyes diamond glowstone_dust fire_charge gold_nugget #skulls feather
firework_star =~_fade kind=firework_star_fade: ~ #dyes
written_book =book_cloning kind=book_cloning: ~ #book_cloning_target
filled_map =map_extending kind=map_extending: ~ paper
shield =shield_decoration kind=shield_decoration: ~ #banners
air =repair_item kind=repair_item:`;

/** @param {string} food @param {string} raw */
const cooked = (food, raw, experience = 0.35, name = '~') => `
  ${food} =${name} kind=smelting experience=${experience}: ${raw}
  ${each('smoking campfire_cooking', `${food} =~_from_% kind=% experience=${experience}: ${raw}`)}`;

/** @param {string} product @param {string} ores @param {number} experience */
const refined = (product, ores, experience) =>
  ['smelting', 'blasting']
    .map((kind) => each(ores, `${product} @ =~_from_${kind}_% kind=${kind} experience=${experience}: %`))
    .join('\n');

/** @param {string} product @param {string} source @param {number} experience @param {string} name Of the smelting. */
const melted = (product, source, experience, name) => `
  ${product} =${name} kind=smelting experience=${experience}: ${source}
  ${product} =~_from_blasting kind=blasting experience=${experience}: ${source}`;

/** @param {string} product @param {string} source */
const fired = (product, source, experience = 0.1) => `${product} kind=smelting experience=${experience}: ${source}`;

const meats = ['beef', 'chicken', 'cod', 'mutton', 'porkchop', 'rabbit', 'salmon'];
const metalGear = '{*axe,hoe,shovel,spear,sword,helmet,chestplate,leggings,boots,*_armor}';

const cooking = `
[food]
${meats.map((raw) => cooked(`cooked_${raw}`, raw)).join('')}
${cooked('baked_potato', 'potato')}
${cooked('dried_kelp', 'kelp', 0.1, '~_from_smelting')}
[blocks]
${each('deepslate_{bricks,tiles} {nether,polished_blackstone,stone}_bricks', fired('cracked_%', '%'))}
${each('basalt {,red_}sandstone stone', fired('smooth_%', '%'))}
${eachColor(fired('%_glazed_terracotta', '%_terracotta'))}
${fired('smooth_quartz', 'quartz_block')}
${fired('stone', 'cobblestone')}
${fired('deepslate', 'cobbled_deepslate')}
${fired('glass', '#smelts_to_glass')}
${fired('leaf_litter', '#leaves')}
${fired('sponge', 'wet_sponge', 0.15)}
${fired('terracotta', 'clay', 0.35)}
${refined('redstone', '{,deepslate_}redstone_ore', 0.7)}
[misc]
${refined('coal', '{,deepslate_}coal_ore', 0.1)}
${refined('lapis_lazuli', '{,deepslate_}lapis_ore', 0.2)}
${refined('copper_ingot', '{,deepslate_}copper_ore raw_copper', 0.7)}
${refined('iron_ingot', '{,deepslate_}iron_ore raw_iron', 0.7)}
${refined('gold_ingot', '{,deepslate_,nether_}gold_ore raw_gold', 1)}
${refined('diamond', '{,deepslate_}diamond_ore', 1)}
${refined('emerald', '{,deepslate_}emerald_ore', 1)}
${melted('quartz', 'nether_quartz_ore', 0.2, '~')}
${melted('netherite_scrap', 'ancient_debris', 2, '~')}
${melted('copper_nugget', `copper_${metalGear}`, 0.1, '~_from_smelting')}
${melted('gold_nugget', `golden_${metalGear}`, 0.1, '~_from_smelting')}
${melted('iron_nugget', `iron_${metalGear}|chainmail_*`, 0.1, '~_from_smelting')}
${fired('brick', 'clay_ball', 0.3)}
${fired('nether_brick', 'netherrack')}
${fired('resin_brick', 'resin_clump')}
${fired('charcoal', '#logs_that_burn', 0.15)}
${fired('green_dye', 'cactus', 1)}
${fired('lime_dye =~_from_smelting', 'sea_pickle')}
${fired('popped_chorus_fruit', 'chorus_fruit')}`;

const smithing = `
${each(
  'axe hoe pickaxe shovel spear sword helmet chestplate leggings boots {horse,nautilus}_armor',
  'netherite_% =~_smithing kind=smithing_transform: netherite_upgrade_* diamond_% #netherite_tool_materials',
)}
${each(
  'bolt coast dune eye flow host raiser rib sentry shaper silence snout spire tide vex ward wayfinder wild',
  'air =%_armor_trim_smithing_template_smithing_trim kind=smithing_trim trim=%: ' +
    '%_armor_* #trimmable_armor #trim_materials',
)}`;

export const stations = [special, cooking, smithing].join('\n');

/** @type {Record<string, number>} */
export const cookingTicks = { smelting: 200, blasting: 100, smoking: 100, campfire_cooking: 600 };
/** Every other recipe shows a toast when it is unlocked. */
export const unannounced = ['crafting_table'];

const copperCuts =
  '%BLOCK: %cut_copper*4 %copper_grate*4\n%cut_copper: %chiseled_copper %cut_copper_slab*2 %cut_copper_stairs';

/** What a stonecutter makes of a block in one step. It also offers, at once, all that further steps would give. */
export const cuts = `
${shapesOfStone('slab')
  .map(({ stone, shaped }) => `${stone}: ${shaped}*2`)
  .join('\n')}
${[...shapesOfStone('stairs'), ...shapesOfStone('wall')].map(({ stone, shaped }) => `${stone}: ${shaped}`).join('\n')}
${each('andesite basalt blackstone diorite granite tuff', '%: polished_%')}
${each('{nether,resin,stone,tuff}_bricks polished_blackstone quartz_block {,red_}sandstone tuff', '%: chiseled_%')}
${each('end_stone polished_blackstone stone', '%: %_bricks')}
${each('deepslate tuff', 'polished_%: %_bricks')}
${each('{,red_}sandstone', '%: cut_%')}
${eachCopper('', copperCuts)}
${eachCopper('waxed_', copperCuts)}
stone: cobblestone
deepslate: cobbled_deepslate
cobbled_deepslate: chiseled_deepslate polished_deepslate
deepslate_bricks: deepslate_tiles
purpur_block: purpur_pillar
quartz_block: quartz_bricks quartz_pillar`;

/** In ticks. The last rule that selects an item decides. @type {[string, number][]} */
export const fuels = [
  ['bamboo scaffolding', 50],
  ['#wool_carpets', 67],
  ['#wool #wooden_buttons #saplings *_dry_grass bowl dead_bush leaf_litter stick', 100],
  ['#wooden_slabs bamboo_mosaic_slab', 150],
  ['#signs #wooden_doors wooden_*', 200],
  [
    `#logs #planks #bamboo_blocks #banners #fence_gates #wooden_{fences,pressure_plates,shelves,stairs,trapdoors}
     bamboo_mosaic{,_stairs} *bookshelf {,trapped_}chest {cartography,crafting,fletching,smithing}_table *bow barrel
     composter daylight_detector fishing_rod jukebox ladder lectern loom mangrove_roots note_block`,
    300,
  ],
  ['#hanging_signs', 800],
  ['#boats', 1200],
  ['#coals', 1600],
  ['blaze_rod', 2400],
  ['dried_kelp_block', 4001],
  ['coal_block', 16000],
  ['lava_bucket', 20000],
  ['#non_flammable_wood', 0],
];

/** @type {[string, string][]} */
export const remainders = [
  ['{lava,milk,water}_bucket', 'bucket'],
  ['dragon_breath honey_bottle', 'glass_bottle'],
];
