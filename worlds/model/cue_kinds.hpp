#pragma once

#include <cstdint>

// Sights and sounds that clients know by number. The numbers are the game's, and none is ever saved.
namespace orrery {

enum class SoundSource : std::uint8_t {
  master,
  music,
  record,
  weather,
  block,
  hostile,
  neutral,
  player,
  ambient,
  voice,
  ui
};

/// The game's level events: a sound, particles or both.
enum class Spectacle : std::int16_t {
  dispensed = 1000,
  dispenser_failed = 1001,
  dispenser_launched = 1002,
  fire_put_out = 1009,
  record_started = 1010,
  record_stopped = 1011,
  dragon_spat = 1017,
  fire_charge_shot = 1018,
  door_battered = 1019,
  door_broken = 1021,
  villager_infected = 1026,
  villager_cured = 1027,
  anvil_destroyed = 1029,
  anvil_used = 1030,
  anvil_landed = 1031,
  portal_crossed = 1032,
  chorus_grew = 1033,
  chorus_died = 1034,
  potion_brewed = 1035,
  grindstone_used = 1042,
  page_turned = 1043,
  smithing_table_used = 1044,
  dripstone_landed = 1045,
  crafter_crafted = 1049,
  crafter_failed = 1050,
  composter_filled = 1500,
  lava_fizzed = 1501,
  torch_burnt_out = 1502,
  eye_placed = 1503,
  bone_meal_used = 1505,
  dispenser_smoked = 2000,
  block_broken = 2001,
  potion_splashed = 2002,
  eye_shattered = 2003,
  spawner_flared = 2004,
  dragon_fireball_burst = 2006,
  instant_potion_splashed = 2007,
  block_burst = 2008,
  water_evaporated = 2009,
  crafter_smoked = 2010,
  mace_smashed = 2013,
  gateway_opened = 3000,
  sparked = 3002,
  wax_applied = 3003,
  wax_removed = 3004,
  copper_scraped = 3005,
};

enum class EntityStatus : std::uint8_t {
  hopped = 1,
  /// Also the burst of a snowball or an egg.
  died = 3,
  attacked = 4,
  taming_failed = 6,
  tamed = 7,
  finished_using_item = 9,
  began_grazing = 10,
  /// Of a minecart with TNT.
  fuse_lit = 10,
  /// A villager's hearts, storm clouds and green sparks.
  smitten = 12,
  angered = 13,
  pleased = 14,
  cure_began = 16,
  firework_burst = 17,
  in_love = 18,
  beam_charged = 21,
  stand_rattled = 32,
  totem_used = 35,
  stunned = 39,
  teleported = 46,
  main_hand_broke = 47,
  off_hand_broke = 48,
  helmet_broke = 49,
  chestplate_broke = 50,
  leggings_broke = 51,
  boots_broke = 52,
  slid_on_honey = 53,
  landed_on_honey = 54,
  vanished = 60,
  drowning = 67,
};

}  // namespace orrery
