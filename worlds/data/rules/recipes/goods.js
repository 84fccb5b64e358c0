// Crafting of gear, redstone parts, food, furniture and the rest.
import { each } from './notation.js';

/** @param {string} tier @param {string} material */
const tools = (tier, material) => `
  ${tier}_axe: AA/AB/.B ${material} stick
  ${tier}_hoe: AA/.B/.B ${material} stick
  ${tier}_pickaxe: AAA/.B./.B. ${material} stick
  ${tier}_shovel: A/B/B ${material} stick
  ${tier}_spear: ..A/.B./B.. ${material} stick
  ${tier}_sword: A/A/B ${material} stick`;

/** @param {string} tier @param {string} material */
const armor = (tier, material) => `
  ${tier}_helmet: AAA/A.A ${material}
  ${tier}_chestplate: A.A/AAA/AAA ${material}
  ${tier}_leggings: AAA/A.A/A.A ${material}
  ${tier}_boots: A.A/A.A ${material}`;

const equipment = `
[equipment]
${each('wooden stone copper iron diamond', tools('%', '#%_tool_materials'))}
${tools('golden', '#gold_tool_materials')}
${each('copper iron', armor('%', '%_ingot'))}
${each('diamond leather', armor('%', '%'))}
${armor('golden', 'gold_ingot')}
turtle_helmet: AAA/A.A turtle_scute
wolf_armor: A../AAA/A.A armadillo_scute
saddle: .A./ABA leather iron_ingot
shield: ABA/AAA/.A. #wooden_tool_materials iron_ingot
mace: COLUMN heavy_core breeze_rod
bow: .AB/A.B/.AB stick string
crossbow: ABA/CDC/.A. stick iron_ingot string tripwire_hook
arrow*4: A/B/C flint stick feather
spectral_arrow*2: CROSS glowstone_dust arrow
brush: A/B/C feather copper_ingot stick
bundle: COLUMN string leather
clock: CROSS gold_ingot redstone
compass: CROSS iron_ingot redstone
recovery_compass: RING echo_shard compass
fishing_rod: ..A/.AB/A.B stick string
flint_and_steel: iron_ingot flint
lead*2: AA./AA./..A string
name_tag: .A/B. #metal_nuggets paper
shears: .A/A. iron_ingot
spyglass: A/B/B amethyst_shard copper_ingot`;

const redstone = `
[redstone]
redstone_torch: COLUMN redstone stick
lever: COLUMN stick cobblestone
repeater: ABA/CCC redstone_torch redstone stone
comparator: .A./ABA/CCC redstone_torch quartz stone
observer: AAA/BBC/AAA cobblestone redstone quartz
piston: AAA/BCB/BDB #planks cobblestone iron_ingot redstone
sticky_piston: COLUMN slime_ball piston
dispenser: AAA/ABA/ACA cobblestone bow redstone
dropper: AAA/A.A/ABA cobblestone redstone
hopper: A.A/ABA/.A. iron_ingot chest
crafter: AAA/ABA/CDC iron_ingot crafting_table redstone dropper
daylight_detector: AAA/BBB/CCC glass quartz #wooden_slabs
calibrated_sculk_sensor: .A./ABA amethyst_shard sculk_sensor
heavy_weighted_pressure_plate: AA iron_ingot
light_weighted_pressure_plate: AA gold_ingot
${each('copper iron', '%_door*3: DOOR %_ingot\n%_trapdoor: SQUARE %_ingot')}
honey_block: SQUARE honey_bottle
lectern: AAA/.B./.A. #wooden_slabs bookshelf
lightning_rod: A/A/A copper_ingot
note_block: RING #planks redstone
redstone_lamp: CROSS redstone glowstone
target: CROSS redstone hay_block
tnt: ABA/BAB/ABA gunpowder {,red_}sand
trapped_chest: chest tripwire_hook
tripwire_hook*2: A/B/C iron_ingot stick #planks
[misc]
rail*16: A.A/ABA/A.A iron_ingot stick
activator_rail*6: ABA/ACA/ABA iron_ingot stick redstone_torch
detector_rail*6: A.A/ABA/ACA iron_ingot stone_pressure_plate redstone
powered_rail*6: A.A/ABA/ACA gold_ingot stick redstone
minecart: A.A/AAA iron_ingot
${each('chest furnace hopper tnt', '%_minecart: % minecart')}`;

const storage = `
${each('coal diamond dried_kelp emerald raw_{copper,gold,iron}', '[building]\n%_block: FULL %\n[misc]\n%*9: %_block')}
${each('copper gold iron', '%_nugget*9: %_ingot\n%_ingot @ =~_from_nuggets: FULL %_nugget')}
${each('gold iron netherite', '%_ingot*9 @ =~_from_%_block: %_block')}
copper_ingot*9 @: copper_block
copper_ingot*9 @ =~_from_waxed_copper_block: waxed_copper_block
netherite_ingot @: netherite_scrap*4 gold_ingot*4
bone_meal*3 @bonemeal: bone
bone_meal*9 @bonemeal =~_from_bone_block: bone_block
honeycomb_block: SQUARE honeycomb
lapis_lazuli*9: lapis_block
resin_clump*9: resin_block
slime_ball*9: slime_block
wheat*9: hay_block
[redstone]
redstone*9: redstone_block
redstone_block: FULL redstone
slime_block: FULL slime_ball
[building]
${each('copper gold iron netherite', '%_block: FULL %_ingot')}
bone_block: FULL bone_meal
lapis_block: FULL lapis_lazuli
resin_block: FULL resin_clump
${each('bamboo nether_wart', '%_block: %*9')}
hay_block: wheat*9
melon: melon_slice*9
packed_ice: ice*9
blue_ice: packed_ice*9
amethyst_block: SQUARE amethyst_shard
clay: SQUARE clay_ball
dripstone_block: SQUARE pointed_dripstone
glowstone: SQUARE glowstone_dust
magma_block: SQUARE magma_cream
snow_block: SQUARE snowball
white_wool =~_from_string: SQUARE string`;

const furniture = `
[building]
bookshelf: AAA/BBB/AAA #planks book
chiseled_bookshelf: AAA/BBB/AAA #planks #wooden_slabs
dried_ghast @dry_ghast: RING ghast_tear soul_sand
jack_o_lantern: COLUMN carved_pumpkin torch
sea_lantern: ABA/BBB/ABA prismarine_shard prismarine_crystals
tinted_glass*2: CROSS amethyst_shard glass
[misc]
crafting_table: SQUARE #planks
cartography_table: AA/BB/BB paper #planks
fletching_table: AA/BB/BB flint #planks
smithing_table: AA/BB/BB iron_ingot #planks
enchanting_table: .A./BCB/CCC book diamond obsidian
furnace: AAA/A.A/AAA #stone_crafting_materials
blast_furnace: AAA/ABA/CCC iron_ingot furnace smooth_stone
smoker: CROSS #logs furnace
campfire: .A./ABA/CCC stick #coals #logs
soul_campfire: .A./ABA/CCC stick #soul_fire_base_blocks #logs
anvil: AAA/.B./BBB iron_block iron_ingot
brewing_stand: .A./BBB blaze_rod #stone_crafting_materials
cauldron: A.A/A.A/AAA iron_ingot
composter: A.A/A.A/AAA #wooden_slabs
grindstone: ABA/C.C stick stone_slab #planks
loom: AA/BB string #planks
stonecutter: .A./BBB iron_ingot stone
chest: AAA/A.A/AAA #planks
copper_chest: RING copper_ingot chest
ender_chest: RING obsidian ender_eye
barrel: ABA/A.A/ABA #planks #wooden_slabs
shulker_box: A/B/A shulker_shell chest
decorated_pot =~_simple: .A./A.A/.A. brick
flower_pot: CUP brick
torch*4: COLUMN {,char}coal stick
copper_torch*4: A/B/C copper_nugget {,char}coal stick
soul_torch*4: A/B/C {,char}coal stick #soul_fire_base_blocks
${each('{,soul_}', '%lantern: RING iron_nugget %torch')}
copper_lantern: RING copper_nugget copper_torch
candle: COLUMN string honeycomb
end_rod*4: COLUMN blaze_rod popped_chorus_fruit
${each('copper iron', '%_bars*16: WALL %_ingot\n%_chain: A/B/A %_nugget %_ingot')}
glass_pane*16: WALL glass
ladder*3: A.A/AAA/A.A stick
scaffolding*6: ABA/A.A/A.A bamboo string
${each('{,pale_}moss', '%_carpet*3 @carpet: AA %_block')}
snow*6: AAA snow_block
armor_stand: AAA/.A./ABA stick smooth_stone_slab
item_frame: RING stick leather
glow_item_frame: item_frame glow_ink_sac
painting: RING stick #wool
beacon: AAA/ABA/CCC glass nether_star obsidian
beehive: AAA/BBB/AAA #planks honeycomb
conduit: RING nautilus_shell heart_of_the_sea
creaking_heart: A/B/A pale_oak_log resin_block
end_crystal: AAA/ABA/ACA glass ender_eye ghast_tear
jukebox: RING #planks diamond
lodestone: RING chiseled_stone_bricks iron_ingot
respawn_anchor: AAA/BBB/AAA crying_obsidian glowstone`;

const food = `
[misc]
bread: AAA wheat
cake: AAA/BCB/DDD milk_bucket sugar #eggs wheat
cookie*8: ABA wheat cocoa_beans
pumpkin_pie: pumpkin sugar #eggs
beetroot_soup: bowl beetroot*6
mushroom_stew: brown_mushroom red_mushroom bowl
${each('{brown,red}_mushroom', 'rabbit_stew @ =~_from_%: baked_potato cooked_rabbit bowl carrot %')}
golden_apple: RING gold_ingot apple
${each('carrot dandelion', 'golden_%: RING gold_nugget %')}
glistering_melon_slice: RING gold_nugget melon_slice
honey_bottle*4: honey_block glass_bottle*4
sugar @ =~_from_sugar_cane: sugar_cane
sugar*3 @ =~_from_honey_bottle: honey_bottle
melon_seeds: melon_slice
pumpkin_seeds*4: pumpkin`;

/** @param {string} trims @param {string} block */
const templateCopies = (trims, block) =>
  each(trims, `%_armor_trim_smithing_template*2: ABA/ACA/AAA diamond ~ ${block}`);

const sundries = `
[misc]
stick*4 @sticks: PILE #planks
stick @sticks =~_from_bamboo_item: PILE bamboo
bowl*4: CUP #planks
bucket: CUP iron_ingot
glass_bottle*3: CUP glass
paper*3: AAA sugar_cane
book: paper*3 leather
writable_book: book ink_sac feather
map: RING paper compass
leather: SQUARE rabbit_hide
leather_horse_armor: A.A/AAA/A.A leather
${each('carrot warped_fungus', '%_on_a_stick: A./.B fishing_rod %')}
blaze_powder*2: blaze_rod
ender_eye: ender_pearl blaze_powder
fermented_spider_eye: spider_eye brown_mushroom sugar
magma_cream: blaze_powder slime_ball
fire_charge*3: gunpowder blaze_powder {,char}coal
firework_rocket*3 =~_simple: gunpowder paper
wind_charge*4: breeze_rod
music_disc_5: disc_fragment_5*9
bordure_indented_banner_pattern: paper vine
creeper_banner_pattern: paper creeper_head
field_masoned_banner_pattern: paper bricks
flower_banner_pattern: paper oxeye_daisy
mojang_banner_pattern: paper enchanted_golden_apple
skull_banner_pattern: paper wither_skeleton_skull
netherite_upgrade_smithing_template*2: ABA/ACA/AAA diamond ~ netherrack
${templateCopies('bolt', '{,waxed_}copper_block')}
${templateCopies('coast sentry vex', 'cobblestone')}
${templateCopies('dune', 'sandstone')}
${templateCopies('eye', 'end_stone')}
${templateCopies('flow', 'breeze_rod')}
${templateCopies('host raiser shaper wayfinder', 'terracotta')}
${templateCopies('rib', 'netherrack')}
${templateCopies('silence ward', 'cobbled_deepslate')}
${templateCopies('snout', 'blackstone')}
${templateCopies('spire', 'purpur_block')}
${templateCopies('tide', 'prismarine')}
${templateCopies('wild', 'mossy_cobblestone')}`;

export const goods = [equipment, redstone, storage, furniture, food, sundries].join('\n');
