// Which living entities have each attribute, and where they differ from its usual value.

/** The game gives many values as floats. */
const single = Math.fround;

export const unsynced = 'attack_{damage,knockback} {follow,tempt}_range knockback_resistance spawn_* waypoint_*';

const horses = '*horse *llama camel* donkey mule';
const zombies = 'zombie{,_villager} zombified_piglin drowned husk';
const huntingAnimals = '*nautilus axolotl bee cat fox frog goat hoglin ocelot panda parrot polar_bear rabbit wolf';
const meekAnimals = `${horses} armadillo chicken cow happy_ghast mooshroom pig sheep sniffer strider tadpole turtle`;
const monsters = `${zombies} #raiders *skeleton *guardian *spider piglin* blaze bogged breeze creaking creeper
  ender{man,mite} giant magma_cube parched phantom silverfish slime stray vex warden wither zoglin`;

/** All that live have the attributes that are not listed. @type {Record<string, string>} */
export const holders = {
  attack_damage: `${monsters} ${huntingAnimals} allay dolphin iron_golem player`,
  attack_speed: 'player',
  block_break_speed: 'player',
  block_interaction_range: 'player',
  flying_speed: '*ghast allay bee parrot wither',
  follow_range: '* -armor_stand -mannequin -player',
  luck: 'player',
  mining_efficiency: 'player',
  sneaking_speed: 'player',
  spawn_reinforcements: zombies,
  submerged_mining_speed: 'player',
  sweeping_damage_ratio: 'player',
  tempt_range: `${meekAnimals} ${huntingAnimals} -hoglin`,
  waypoint_receive_range: 'player',
};

/** The last rule that selects a kind decides. @type {Record<string, [string, number][]>} */
export const baseValues = {
  armor: [
    [zombies, 2],
    ['wither', 4],
  ],
  attack_damage: [
    ['player silverfish', 1],
    [`${zombies} *nautilus breeze cat creaking dolphin ocelot parrot rabbit`, 3],
    ['vex wolf', 4],
    ['*piglin pillager vindicator', 5],
    ['*oglin blaze guardian panda polar_bear', 6],
    ['enderman piglin_brute', 7],
    ['elder_guardian', 8],
    ['frog', 10],
    ['ravager', 12],
    ['iron_golem', 15],
    ['warden', 30],
    ['giant', 50],
  ],
  attack_knockback: [
    ['*oglin', 1],
    ['ravager warden', 1.5],
  ],
  camera_distance: [
    ['*ghast', 8],
    ['ender_dragon giant', 16],
  ],
  fall_damage_multiplier: [[horses, 0.5]],
  flying_speed: [
    ['happy_ghast', 0.05],
    ['ghast', 0.06],
    ['allay', single(0.1)],
    ['parrot', single(0.4)],
    ['bee wither', single(0.6)],
  ],
  follow_range: [
    ['*', 16],
    ['evoker piglin_brute vindicator', 12],
    ['illusioner', 18],
    ['polar_bear', 20],
    ['breeze warden', 24],
    ['creaking fox pillager ravager', 32],
    [zombies, 35],
    ['wither', 40],
    ['blaze', 48],
    ['enderman', 64],
    ['ghast', 100],
  ],
  jump_strength: [
    ['*llama donkey mule', 0.5],
    ['*horse', 0.7],
  ],
  knockback_resistance: [
    ['*nautilus', single(0.3)],
    ['*oglin', single(0.6)],
    ['ravager', 0.75],
    ['iron_golem warden', 1],
  ],
  max_health: [
    [horses, 53],
    ['creaking', 1],
    ['cod pufferfish rabbit salmon tropical_fish', 3],
    ['chicken snow_golem', 4],
    ['bat parrot tadpole', 6],
    ['endermite sheep silverfish wolf', 8],
    ['*squid bee cat cow dolphin fox frog ghast goat mooshroom ocelot pig', 10],
    ['armadillo cave_spider copper_golem', 12],
    ['axolotl sniffer vex', 14],
    ['*nautilus skeleton_horse', 15],
    ['bogged parched piglin spider', 16],
    ['evoker pillager vindicator', 24],
    ['zombie_horse', 25],
    ['witch', 26],
    ['breeze guardian polar_bear shulker turtle', 30],
    ['camel* illusioner', 32],
    ['*oglin enderman', 40],
    ['piglin_brute', 50],
    ['elder_guardian', 80],
    ['giant iron_golem ravager', 100],
    ['ender_dragon', 200],
    ['wither', 300],
    ['warden', 500],
  ],
  movement_speed: [
    ['happy_ghast', 0.05],
    ['camel*', single(0.09)],
    ['allay player sniffer', single(0.1)],
    ['armadillo', 0.14],
    ['panda', single(0.15)],
    ['*llama donkey mule strider', single(0.175)],
    ['{copper,snow}_golem cow goat magma_cube mooshroom parrot skeleton_horse', single(0.2)],
    ['{,zombie_}horse', single(0.225)],
    [`${zombies} blaze sheep`, single(0.23)],
    ['#skeletons -*horse chicken creeper endermite iron_golem pig polar_bear silverfish turtle witch', 0.25],
    ['ravager', 0.3],
    ['*oglin *spider bee cat elder_guardian enderman fox ocelot rabbit warden wolf', single(0.3)],
    ['piglin* pillager vindicator', single(0.35)],
    ['creaking', single(0.4)],
    ['evoker giant guardian illusioner villager', 0.5],
    ['wither', single(0.6)],
    ['breeze', single(0.63)],
    ['axolotl frog nautilus tadpole', 1],
    ['zombie_nautilus', single(1.1)],
    ['dolphin', single(1.2)],
  ],
  safe_fall_distance: [
    ['fox', 5],
    [horses, 6],
  ],
  step_height: [
    ['armor_stand', 0],
    [`${horses} {copper,iron}_golem axolotl drowned enderman frog ravager turtle`, 1],
    ['creaking', 1.0625],
    ['camel*', 1.5],
  ],
  tempt_range: [['happy_ghast', 16]],
  waypoint_receive_range: [['player', 6e7]],
  waypoint_transmit_range: [['player', 6e7]],
};

/** The rest are misc. @type {[string, string][]} */
export const categories = [
  [`${meekAnimals} ${huntingAnimals} allay wandering_trader`, 'creature'],
  [`${monsters} #zombies ender_dragon ghast hoglin shulker`, 'monster'],
  ['bat', 'ambient'],
  ['axolotl', 'axolotls'],
  ['glow_squid', 'underground_water_creature'],
  ['dolphin nautilus squid', 'water_creature'],
  ['cod pufferfish salmon tropical_fish', 'water_ambient'],
];

export const fireImmune = `area_effect_cloud blaze end_crystal ender_dragon ghast magma_cube shulker strider tnt vex
  warden wither{,_skeleton} zoglin zombified_piglin`;
