// What pistons, fire, feet, note blocks and composters make of blocks. The last rule that selects a block decides.

const woods = '{acacia,bamboo,birch,cherry,dark_oak,jungle,mangrove,oak,pale_oak,spruce}';
const grasses = '{short,tall}_{,dry_}grass {,large_}fern {,dead_,firefly_}bush';
const blooms = '#small_flowers lilac peony pitcher_plant rose_bush sunflower cactus_flower pink_petals wildflowers';

/** @type {[string, number][]} */
export const speedFactors = [['soul_sand honey_block', 0.4]];
/** @type {[string, number][]} */
export const jumpFactors = [['honey_block', 0.5]];

/** What cannot be broken cannot be pushed either. @type {[string, string][]} */
export const pushReactions = [
  ['*_glazed_terracotta', 'push_only'],
  ['*obsidian respawn_anchor reinforced_deepslate *anvil grindstone lodestone piston_head', 'block'],
  [
    `#replaceable -#air -light #flowers #saplings #crops #leaves #flower_pots #beds #buttons #doors #pressure_plates
     #candles #candle_cakes #shulker_boxes #lanterns #copper_golem_statues #cave_vines #corals #wall_corals *torch
     *_skull *_head -piston_head *_vines{,_plant} *_amethyst_bud *dripleaf* *moss_carpet {dragon,turtle}_egg *_fungus
     {,carved_}pumpkin {brown,red}_mushroom attached_* suspicious_* amethyst_cluster bamboo{,_sapling} bell
     budding_amethyst cactus cake chorus_plant cobweb cocoa comparator decorated_pot firefly_bush frogspawn
     jack_o_lantern kelp* ladder lever lily_pad melon *moss_block nether_wart pale_hanging_moss pointed_dripstone
     redstone_wire repeater scaffolding sculk_vein sea_pickle sugar_cane sweet_berry_bush tripwire*`,
    'destroy',
  ],
];

/** The odds of catching fire, and of burning away. @type {[string, number[]][]} */
export const fireOdds = [
  [`${woods}_{planks,slab,stairs,fence,fence_gate} bamboo_mosaic* mangrove_roots composter beehive`, [5, 20]],
  ['#logs_that_burn #bamboo_blocks coal_block', [5, 5]],
  ['#leaves #wool {,flowering_}azalea hanging_roots dried_kelp_block', [30, 60]],
  [`${woods}_shelf bookshelf lectern bee_nest`, [30, 20]],
  [`${grasses} ${blooms} leaf_litter sweet_berry_bush spore_blossom *dripleaf*`, [60, 100]],
  ['tnt vine glow_lichen', [15, 100]],
  ['#cave_vines', [15, 60]],
  ['target', [15, 20]],
  ['#wool_carpets hay_block', [60, 20]],
  ['bamboo scaffolding', [60, 60]],
  ['pale_moss_{block,carpet} pale_hanging_moss', [5, 100]],
];

const woodwork = `*_mushroom_block mushroom_stem *bookshelf {,trapped_}chest
  {cartography,crafting,fletching,smithing}_table #banners #beehives #campfires barrel composter daylight_detector
  jukebox lectern loom note_block`;

export const ignitedByLava = `${woods}_{planks,slab,stairs,fence,fence_gate,door,trapdoor,pressure_plate,shelf,*sign}
  #logs_that_burn #bamboo_blocks bamboo{,_sapling,_mosaic*} mangrove_roots #leaves #wool #wool_carpets #beds ${woodwork}
  ${grasses} lilac peony pitcher_plant rose_bush sunflower cactus_flower tnt vine glow_lichen hanging_roots
  pale_moss_{block,carpet} pale_hanging_moss resin_clump {crimson,warped}_shelf`;

/** The rest are harps. @type {[string, string][]} */
export const instruments = [
  [
    `#mineable/pickaxe -#ice -#rails -#buttons -#lanterns -#chains -#bars -#cauldrons -#anvil -#shulker_boxes -*copper*
     -#lightning_rods -*amethyst* -*piston* -iron_* -*_weighted_* -{diamond,lapis,netherite,redstone}_block
     -ancient_debris -bell -brewing_stand -conduit -crafter -grindstone -heavy_core -hopper -infested_* -lodestone
     *copper_ore raw_copper_block bedrock creaking_heart end_portal_frame reinforced_deepslate resin_block *spawner
     vault`,
    'basedrum',
  ],
  ['#sand #concrete_powder *gravel heavy_core', 'snare'],
  ['*glass{,_pane} beacon conduit sea_lantern', 'hat'],
  [
    `#logs #planks #bamboo_blocks #all_signs #fence_gates
     #wooden_{doors,fences,pressure_plates,shelves,slabs,stairs,trapdoors} bamboo_mosaic* mangrove_roots ${woodwork}`,
    'bass',
  ],
  ['#wool', 'guitar'],
  ['clay', 'flute'],
  ['gold_block', 'bell'],
  ['packed_ice', 'chime'],
  ['bone_block', 'xylophone'],
  ['iron_block', 'iron_xylophone'],
  ['soul_sand', 'cow_bell'],
  ['pumpkin', 'didgeridoo'],
  ['emerald_block', 'bit'],
  ['hay_block', 'banjo'],
  ['glowstone', 'pling'],
  ['{,waxed_}{copper_block,cut_copper*,chiseled_copper}', 'trumpet'],
  ...['exposed', 'weathered', 'oxidized'].map(
    (stage) => /** @type {[string, string]} */ ([`*${stage}_{copper,cut_copper*,chiseled_copper}`, `trumpet_${stage}`]),
  ),
];

/** These sound from above the note block. @type {Record<string, string>} */
export const headInstruments = {
  creeper_head: 'creeper',
  dragon_head: 'dragon',
  piglin_head: 'piglin',
  player_head: 'custom_head',
  skeleton_skull: 'skeleton',
  wither_skeleton_skull: 'wither_skeleton',
  zombie_head: 'zombie',
};

export const copperStages = ['', 'exposed_', 'weathered_', 'oxidized_'];

/** Of items, in percent. @type {[string, number][]} */
export const compostChances = [
  [
    `#leaves #saplings *_seeds *_berries *moss_carpet {short,tall}_dry_grass {,dried_}kelp {,firefly_}bush
     {hanging,mangrove}_roots cactus_flower leaf_litter pale_hanging_moss pink_petals pitcher_pod seagrass short_grass
     small_dripleaf wildflowers`,
    30,
  ],
  [
    `*_vines vine cactus dried_kelp_block flowering_azalea_leaves glow_lichen melon_slice nether_sprouts sugar_cane
     tall_grass`,
    50,
  ],
  [
    `#small_flowers -golden_dandelion lilac peony rose_bush sunflower {,carved_}pumpkin {,large_}fern
     {brown,red}_mushroom {crimson,warped}_{fungus,roots} *moss_block apple azalea beetroot big_dripleaf carrot
     cocoa_beans lily_pad melon mushroom_stem nether_wart potato sea_pickle shroomlight spore_blossom wheat`,
    65,
  ],
  ['*_mushroom_block #wart_blocks baked_potato bread cookie flowering_azalea hay_block pitcher_plant torchflower', 85],
  ['cake pumpkin_pie', 100],
];
