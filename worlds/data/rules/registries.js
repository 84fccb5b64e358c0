// The registries that are built into the client and missing from the data package. The order gives the ids.

export const fluids = 'empty {flowing_,}water {flowing_,}lava';

export const menus = `generic_9x{1,2,3,4,5,6} {generic,crafter}_3x3 anvil beacon blast_furnace brewing_stand crafting
  enchantment furnace grindstone hopper lectern loom merchant shulker_box smithing smoker cartography_table
  stonecutter`;

export const potions = `water mundane thick awkward {,long_}night_vision {,long_}invisibility {,long_,strong_}leaping
  {,long_}fire_resistance {,long_,strong_}swiftness {,long_,strong_}slowness {,long_,strong_}turtle_master
  {,long_}water_breathing {,strong_}healing {,strong_}harming {,long_,strong_}poison {,long_,strong_}regeneration
  {,long_,strong_}strength {,long_}weakness luck {,long_}slow_falling wind_charged weaving oozing infested`;

export const gameEvents = `block_{activate,attach,change,close,deactivate,destroy,detach,open,place}
  container_{close,open} drink eat elytra_glide entity_{damage,die,dismount,interact,mount,place,action} equip explode
  flap fluid_{pickup,place} hit_ground instrument_play item_interact_{finish,start} jukebox_{,stop_}play
  lightning_strike note_block_play prime_fuse projectile_{land,shoot} sculk_sensor_tendrils_clicking shear shriek
  splash step swim teleport unequip resonate_{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15}`;

export const pointsOfInterest = `armorer butcher cartographer cleric farmer fisherman fletcher leatherworker librarian
  mason shepherd {tool,weapon}smith home meeting beehive bee_nest nether_portal lodestone test_instance lightning_rod`;

/** Effects that the package calls by another name than the game does. @type {Record<string, string>} */
export const renamedEffects = { BadLuck: 'unluck' };

/** The registry that a tag belongs to, by the field of synced data that names it. @type {Record<string, string>} */
export const tagFields = {
  blocks: 'block',
  dialogs: 'dialog',
  exclusive_set: 'enchantment',
  id: 'damage_type',
  immune_blocks: 'block',
  infiniburn: 'block',
  items: 'item',
  primary_items: 'item',
  supported_items: 'item',
  tag: 'block',
  timelines: 'timeline',
  type: 'entity_type',
};
