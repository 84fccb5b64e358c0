#include <charconv>

#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"

namespace orrery::anvil {
namespace {

std::string in_snake_case(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    snake += is_capital && !snake.empty() ? "_" : "";
    snake += is_capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return snake;
}

/// Their values were strings, and those that began with "disable" said the opposite.
Compound upgraded_rules(Compound old) {
  const bool fire_spreads = take_as<std::string>(old, "doFireTick") != "false";
  if (take_as<std::string>(old, "allowFireTicksAwayFromPlayers") == "true" || !fire_spreads) {
    old.set("fire_spread_radius_around_player", {fire_spreads ? "-1" : "0"});
  }
  rename_entries(old, {{"announceAdvancements", "show_advancement_messages"},
                       {"commandBlocksEnabled", "command_blocks_work"},
                       {"commandModificationBlockLimit", "max_block_modifications"},
                       {"doDaylightCycle", "advance_time"},
                       {"doEntityDrops", "entity_drops"},
                       {"doImmediateRespawn", "immediate_respawn"},
                       {"doInsomnia", "spawn_phantoms"},
                       {"doLimitedCrafting", "limited_crafting"},
                       {"doMobLoot", "mob_drops"},
                       {"doMobSpawning", "spawn_mobs"},
                       {"doPatrolSpawning", "spawn_patrols"},
                       {"doTileDrops", "block_drops"},
                       {"doTraderSpawning", "spawn_wandering_traders"},
                       {"doVinesSpread", "spread_vines"},
                       {"doWardenSpawning", "spawn_wardens"},
                       {"doWeatherCycle", "advance_weather"},
                       {"maxCommandChainLength", "max_command_sequence_length"},
                       {"maxCommandForkCount", "max_command_forks"},
                       {"naturalRegeneration", "natural_health_regeneration"},
                       {"snowAccumulationHeight", "max_snow_accumulation_height"},
                       {"spawnRadius", "respawn_radius"},
                       {"spawnerBlocksEnabled", "spawner_blocks_work"}});
  old.erase("spawnChunkRadius");
  Compound rules;
  for (const nbt::Entry& rule : old.entries()) {
    constexpr std::string_view negation = "disable";
    const bool negated = rule.name.starts_with(negation);
    const std::string_view value = Fields(&old).name(rule.name);
    std::int32_t number = 0;
    const bool is_number = std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc();
    rules.set(with_namespace(in_snake_case(rule.name.substr(negated ? negation.size() : 0))),
              is_number ? Tag{number} : flag_tag((value == "true") != negated));
  }
  return rules;
}

Compound upgraded_fight(Compound old) {
  rename_entries(old, {{"Dragon", "dragon_uuid"}});
  upgrade_position(old, "ExitPortalLocation", "ExitPortalLocation");
  Compound fight;
  for (const auto& [name, value] : old.entries()) {
    fight.set(in_snake_case(name), value);
  }
  return fight;
}

void upgrade_level_itself(Compound& level) {
  const Fields fields(&level);
  if (level.find("SpawnX") != nullptr) {
    Compound spawn = compound({{"dimension", name_tag("overworld")}, {"pitch", {0.0F}}, {"yaw", {0.0F}}});
    gather_position(level, "Spawn", "pos");
    move_entries(level, spawn, {{"pos", "pos"}, {"SpawnAngle", "yaw"}});
    level.set("spawn", {std::move(spawn)});
  }
  if (const int difficulty = fields.whole("Difficulty", 0); take(level, "Difficulty")) {
    Compound settings = compound({{"difficulty", {std::string(word_at("peaceful easy normal hard", difficulty))}}});
    move_entries(level, settings, {{"hardcore", "hardcore"}, {"DifficultyLocked", "locked"}});
    level.set("difficulty_settings", {std::move(settings)});
  }
}

/// Each forced chunk was one long, with x in its low half.
void upgrade_tickets(Compound& files) {
  auto old = take_as<Compound>(files, "chunks");
  auto tickets = take_as<List>(old, "tickets");
  for (const std::int64_t packed : take_as<nbt::LongArray>(old, "Forced")) {
    const nbt::IntArray at{static_cast<std::int32_t>(packed), static_cast<std::int32_t>(packed >> 32)};
    tickets.push_back({compound({{"type", name_tag("forced")}, {"chunk_pos", {at}}})});
  }
  if (!tickets.empty()) {
    inside(files, "chunk_tickets").set("tickets", {std::move(tickets)});
  }
}

}  // namespace

void upgrade_level(Compound& files, int version) {
  auto level = take_as<Compound>(files, "level");
  const auto offer = [&files](std::string_view name, Compound data) {
    if (files.find(name) == nullptr) {
      set_unless_empty(files, name, std::move(data));
    }
  };
  upgrade_level_itself(level);
  offer("game_rules", take_as<Compound>(level, "game_rules"));
  offer("game_rules", upgraded_rules(take_as<Compound>(level, "GameRules")));
  offer("ender_dragon_fight", upgraded_fight(take_as<Compound>(level, "DragonFight")));
  auto generation = take_as<Compound>(level, "WorldGenSettings");
  rename_entries(generation, {{"generate_features", "generate_structures"}});
  offer("world_gen_settings", std::move(generation));
  if (auto time = take(level, "DayTime")) {
    offer("world_clocks", compound({{"minecraft:overworld", {compound({{"total_ticks", *time}})}}}));
  }
  Compound weather;
  move_entries(level, weather,
               {{"raining", "raining"},
                {"rainTime", "rain_time"},
                {"thundering", "thundering"},
                {"thunderTime", "thunder_time"},
                {"clearWeatherTime", "clear_weather_time"}});
  offer("weather", std::move(weather));
  Compound border;
  move_entries(level, border,
               {{"BorderCenterX", "center_x"},
                {"BorderCenterZ", "center_z"},
                {"BorderSize", "size"},
                {"BorderDamagePerBlock", "damage_per_block"},
                {"BorderSafeZone", "safe_zone"},
                {"BorderSizeLerpTarget", "lerp_target"},
                {"BorderSizeLerpTime", "lerp_time"},
                {"BorderWarningBlocks", "warning_blocks"},
                {"BorderWarningTime", "warning_time"}});
  offer("world_border", std::move(border));
  if (auto* timed = edit_as<Compound>(files, "world_border"); timed != nullptr && version < since::border_in_ticks) {
    constexpr int ticks_per_second = 20;
    constexpr int milliseconds_per_tick = 50;
    timed->set("warning_time", {Fields(timed).number("warning_time", 0) * ticks_per_second});
    timed->set("lerp_time", {long_in(Fields(timed), "lerp_time") / milliseconds_per_tick});
  }
  upgrade_tickets(files);
  files.set("level", {std::move(level)});
}

}  // namespace orrery::anvil
