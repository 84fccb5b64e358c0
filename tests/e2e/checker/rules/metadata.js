// A metadata entry with an index that its entity lacks, or of another type, disconnects the client.
import { need, needDistinct, needWithin } from '../fault.js';
import { game } from '../game.js';
import { checkText } from '../text.js';
import { knownEntity } from './entities.js';

const poseCount = 18;

/** By the field's name, after "KIND." where kinds differ. A field that is not here is refused until it is added. */
const types = {
  shared_flags: 'byte',
  air_supply: 'int',
  custom_name: 'optional_component',
  custom_name_visible: 'boolean',
  silent: 'boolean',
  no_gravity: 'boolean',
  pose: 'pose',
  ticks_frozen: 'int',
  living_entity_flags: 'byte',
  health: 'float',
  effect_particles: 'particles',
  effect_ambience: 'boolean',
  arrow_count: 'int',
  stinger_count: 'int',
  sleeping_pos: 'optional_block_pos',
  mob_flags: 'byte',
  baby: 'boolean',
  age_locked: 'boolean',
  item: 'item_stack',
  player_main_hand: 'humanoid_arm',
  player_mode_customisation: 'byte',
  player_absorption: 'float',
  score: 'int',
  shoulder_parrot_left: 'optional_unsigned_int',
  shoulder_parrot_right: 'optional_unsigned_int',
  item_stack: 'item_stack',
  in_ground: 'boolean',
  'arrow.flags': 'byte',
  'spectral_arrow.flags': 'byte',
  'spider.flags': 'byte',
  'cave_spider.flags': 'byte',
  'blaze.flags': 'byte',
  'creeper.swell_dir': 'int',
  'creeper.is_powered': 'boolean',
  'creeper.is_ignited': 'boolean',
  villager_data: 'villager_data',
  unhappy_counter: 'int',
  converting: 'boolean',
  'snow_golem.pumpkin': 'byte',
  is_celebrating: 'boolean',
  is_charging_crossbow: 'boolean',
  spell_casting: 'byte',
  drowned_conversion: 'boolean',
  stray_conversion: 'boolean',
  attack_target: 'int',
  'vex.flags': 'byte',
  'enderman.carry_state': 'optional_block_state',
  'ender_dragon.phase': 'int',
  'end_crystal.beam_target': 'optional_block_pos',
  'end_crystal.show_bottom': 'boolean',
  'area_effect_cloud.radius': 'float',
  'area_effect_cloud.waiting': 'boolean',
  'area_effect_cloud.particle': 'particle',
  'wither.inv': 'int',
  'shulker.peek': 'byte',
  'enderman.creepy': 'boolean',
  'ghast.is_charging': 'boolean',
  'witch.using_item': 'boolean',
  'slime.size': 'int',
  'magma_cube.size': 'int',
  hurt: 'int',
  hurtdir: 'int',
  damage: 'float',
  paddle_left: 'boolean',
  paddle_right: 'boolean',
  'furnace_minecart.fuel': 'boolean',
  'horse.flags': 'byte',
  'horse.type_variant': 'int',
  'donkey.flags': 'byte',
  'donkey.chest': 'boolean',
  'mule.flags': 'byte',
  'mule.chest': 'boolean',
  'tnt.fuse': 'int',
  pierce_level: 'byte',
  'trident.flags': 'byte',
  'trident.loyalty': 'byte',
  'trident.foil': 'boolean',
  fireworks_item: 'item_stack',
  attached_to_target: 'optional_unsigned_int',
  shot_at_angle: 'boolean',
  hooked_entity: 'int',
  biting: 'boolean',
  direction: 'direction',
  rotation: 'int',
  painting_variant: 'painting_variant',
  'armor_stand.client_flags': 'byte',
  head_pose: 'rotations',
  body_pose: 'rotations',
  left_arm_pose: 'rotations',
  right_arm_pose: 'rotations',
  left_leg_pose: 'rotations',
  right_leg_pose: 'rotations',
  'experience_orb.value': 'int',
  owneruuid: 'optional_uuid',
  collar_color: 'int',
  anger_end_time: 'long',
  'cat.flags': 'byte',
  'cat.variant': 'cat_variant',
  'wolf.flags': 'byte',
  'wolf.variant': 'wolf_variant',
  'chicken.variant': 'chicken_variant',
  'cow.variant': 'cow_variant',
  'mooshroom.type': 'int',
  'rabbit.type': 'int',
  'sheep.wool': 'byte',
  'pig.boost_time': 'int',
  'pig.variant': 'pig_variant',
  'pig.sound_variant': 'pig_sound_variant',
};

export function metadata(view) {
  function set(entity, { key, type, value }) {
    const field = game.entitiesByName[entity.kind].metadataKeys[key];
    need(field, `a ${entity.kind} has no metadata at index ${key}`);
    const expected = types[`${entity.kind}.${field}`] ?? types[field];
    need(type === expected, `${field} of a ${entity.kind} is ${type}, not ${expected}`);
    if (type === 'pose') needWithin(value, 0, poseCount - 1, 'a pose');
    if (type === 'optional_component' && value !== undefined) checkText(value);
    if (type.endsWith('_variant')) need(view.entry(type, value.id ?? value), `unknown ${type} ${value}`);
    entity.metadata[field] = value;
  }

  return {
    entity_metadata({ entityId, metadata: entries }) {
      const entity = knownEntity(view, entityId);
      const indexes = entries.map(({ key }) => key);
      needDistinct(indexes, 'metadata index');
      entries.forEach((entry) => set(entity, entry));
    },
  };
}
