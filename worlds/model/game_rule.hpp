#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// Every game rule, as X(name, default). The default's type is the rule's.
// clang-format off
#define ORRERY_GAME_RULES(X) \
  X(advance_time, true) \
  X(advance_weather, true) \
  X(allow_entering_nether_using_portals, true) \
  X(block_drops, true) \
  X(block_explosion_drop_decay, true) \
  X(command_block_output, true) \
  X(command_blocks_work, false) \
  X(drowning_damage, true) \
  X(elytra_movement_check, true) \
  X(ender_pearls_vanish_on_death, true) \
  X(entity_drops, true) \
  X(fall_damage, true) \
  X(fire_damage, true) \
  X(fire_spread_radius_around_player, 128) \
  X(forgive_dead_players, true) \
  X(freeze_damage, true) \
  X(global_sound_events, true) \
  X(immediate_respawn, false) \
  X(keep_inventory, false) \
  X(lava_source_conversion, false) \
  X(limited_crafting, false) \
  X(locator_bar, true) \
  X(log_admin_commands, true) \
  X(max_block_modifications, 16777216) \
  X(max_command_forks, 65536) \
  X(max_command_sequence_length, 65536) \
  X(max_entity_cramming, 24) \
  X(max_snow_accumulation_height, 1) \
  X(mob_drops, true) \
  X(mob_explosion_drop_decay, true) \
  X(mob_griefing, true) \
  X(natural_health_regeneration, true) \
  X(player_movement_check, true) \
  X(players_nether_portal_creative_delay, 0) \
  X(players_nether_portal_default_delay, 80) \
  X(players_sleeping_percentage, 100) \
  X(projectiles_can_break_blocks, true) \
  X(pvp, true) \
  X(raids, true) \
  X(random_tick_speed, 3) \
  X(reduced_debug_info, false) \
  X(respawn_radius, 10) \
  X(send_command_feedback, true) \
  X(show_advancement_messages, true) \
  X(show_death_messages, true) \
  X(spawn_mobs, true) \
  X(spawn_monsters, true) \
  X(spawn_patrols, true) \
  X(spawn_phantoms, true) \
  X(spawn_wandering_traders, true) \
  X(spawn_wardens, true) \
  X(spawner_blocks_work, true) \
  X(spectators_generate_chunks, true) \
  X(spread_vines, true) \
  X(tnt_explodes, true) \
  X(tnt_explosion_drop_decay, false) \
  X(universal_anger, false) \
  X(water_source_conversion, true)
// clang-format on

namespace orrery {

#define ORRERY_GAME_RULE(name, value) name,
enum class GameRule : std::uint8_t { ORRERY_GAME_RULES(ORRERY_GAME_RULE) };
#undef ORRERY_GAME_RULE

constexpr auto names_of(GameRule /*any*/) {
#define ORRERY_GAME_RULE(name, value) #name,
  return std::to_array<std::string_view>({ORRERY_GAME_RULES(ORRERY_GAME_RULE)});
#undef ORRERY_GAME_RULE
}

}  // namespace orrery
