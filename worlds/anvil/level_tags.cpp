#include "worlds/anvil/level_tags.hpp"

#include <fmt/core.h>

#include "worlds/anvil/transcript.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/usual_rule.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/portals/gateway.hpp"

namespace orrery::anvil {
namespace {

/// Over 800 years. A timer's order has room for it.
constexpr std::int64_t latest_tick = std::int64_t{1} << 39;

void copy_rules(const Transcript& rules, WorldRecord& record, const WorldInfo& world) {
  constexpr auto names = names_of(GameRule{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto rule = static_cast<GameRule>(index);
    const std::string key = with_namespace(names[index]);
    const std::int32_t usual = usual_rule_in(world, rule);
    std::int32_t value = record.game_rules.contains(rule) ? record.game_rules.at(rule).value : usual;
    if (facts_of(rule).is_switch) {
      rules.number<std::int8_t>(key, value, 0, 1);
    } else {
      rules.number<std::int32_t>(key, value, rule == GameRule::fire_spread_radius_around_player ? -1 : 0);
    }
    if (value != usual) {
      record.game_rules[rule] = {value};
    }
  }
  for (const nbt::Entry& given : rules.fields().entries()) {
    if (std::ranges::count(names, without_namespace(given.name)) == 0) {
      rules.remarks().add(fmt::format("kept without effect: the game rule '{}'", given.name));
    }
  }
}

void copy_spell(const Transcript& weather, std::string_view on_key, std::string_view time_key, Spell& spell,
                std::uint64_t tick) {
  auto ticks_left =
      static_cast<std::int32_t>(std::min<std::uint64_t>(std::max(spell.turn_tick, tick) - tick, INT32_MAX));
  weather.flag(on_key, spell.on);
  weather.number<std::int32_t>(time_key, ticks_left, 0);
  if (const int clear_ticks = weather.fields().whole("clear_weather_time", 0); weather.reading() && clear_ticks > 0) {
    spell.on = false;
    ticks_left = clear_ticks;
  }
  spell = {spell.on, ticks_left > 0 ? tick + ticks_left : 0, spell.on ? full_spell_strength : 0};
}

void copy_border(const Transcript& tags, Border& border, std::uint64_t tick) {
  auto ticks_left =
      static_cast<std::int32_t>(std::min<std::uint64_t>(std::max(border.to_tick, tick) - tick, INT32_MAX));
  const double share_left =
      ticks_left > 0 ? ticks_left / std::max(static_cast<double>(border.to_tick - border.from_tick), 1.0) : 0;
  border.from_size = border.to_size + (border.from_size - border.to_size) * share_left;
  tags.number<double>("center_x", border.center_x, -world_radius_blocks, world_radius_blocks);
  tags.number<double>("center_z", border.center_z, -world_radius_blocks, world_radius_blocks);
  tags.number<double>("size", border.from_size, 1, Border::max_size);
  tags.number<double>("lerp_target", border.to_size, 1, Border::max_size);
  tags.number<std::int64_t>("lerp_time", ticks_left, 0);
  tags.number<double>("damage_per_block", border.damage_per_block, 0);
  tags.number<double>("safe_zone", border.safe_blocks, 0);
  tags.number<std::int32_t>("warning_blocks", border.warning_blocks, 0);
  tags.number<std::int32_t>("warning_time", border.warning_ticks, 0);
  border.to_size = ticks_left > 0 ? border.to_size : border.from_size;
  border.from_tick = ticks_left > 0 ? tick : 0;
  border.to_tick = border.from_tick + ticks_left;
}

void copy_spawn(const Transcript& tags, std::optional<Placement>& spawn, std::string_view dimension) {
  std::optional at = spawn ? std::optional(block_at(spawn->position)) : std::nullopt;
  Rotation rotation = spawn ? spawn->rotation : Rotation{};
  std::string where(dimension);
  tags.name("dimension", where);
  tags.position("pos", at);
  tags.number<float>("yaw", rotation.yaw);
  tags.number<float>("pitch", rotation.pitch, -90, 90);
  if (at && where == dimension) {
    spawn = {at->corner() + Vec3{0.5, 0, 0.5}, rotation};
  }
}

void copy_environment(const Transcript& files, Environment& environment, const Passage& passage) {
  files.within("level", [&](const Transcript& level) {
    level.within("spawn", [&](const Transcript& spawn) {
      copy_spawn(spawn, environment.spawn, passage.dimension_of(passage.world.id));
    });
    level.within("difficulty_settings", [&](const Transcript& settings) {
      settings.choice("difficulty", environment.difficulty);
      settings.tags().set("difficulty",
                          {std::string(names_of(Difficulty{}).at(static_cast<std::size_t>(environment.difficulty)))});
    });
  });
  files.within("world_border",
               [&](const Transcript& border) { copy_border(border, environment.border, passage.tick); });
  if (passage.world.dimension_type.ends_with("overworld")) {
    files.within("weather", [&](const Transcript& weather) {
      copy_spell(weather, "raining", "rain_time", environment.rain, passage.tick);
      copy_spell(weather, "thundering", "thunder_time", environment.thunder, passage.tick);
    });
  }
}

std::size_t length_of(const Tag* list) {
  return list != nullptr && list->as<nbt::IntArray>() != nullptr ? list->as<nbt::IntArray>()->size()
                                                                 : elements_of(list).size();
}

/// None until a player has been there, and the arena is built.
std::optional<DragonFight> read_fight(Fields fight, const Passage& passage) {
  if (!fight || fight.flag("needs_state_scanning", false)) {
    return std::nullopt;
  }
  const auto gateways_left = static_cast<int>(std::min<std::size_t>(length_of(fight.find("gateways")), gateway_count));
  const int victories = fight.flag("previously_killed", false) ? std::max(gateway_count - gateways_left, 1) : 0;
  if (fight.flag("dragon_killed", false)) {
    return DragonFight{.stage = FightStage::won, .victories = victories};
  }
  const auto dragon = uuid_in(fight.find("dragon_uuid"));
  return DragonFight{
      .stage = FightStage::fighting, .dragon = passage.rename(dragon.value_or(Uuid{})), .victories = victories};
}

void write_fight(Compound& tags, const DragonFight& fight) {
  const bool is_over = fight.stage != FightStage::building && fight.stage != FightStage::fighting;
  tags.set("needs_state_scanning", flag_tag(fight.stage == FightStage::building));
  tags.set("dragon_killed", flag_tag(is_over));
  tags.set("previously_killed", flag_tag(is_over || fight.victories > 0));
  fight.dragon != Uuid{} ? tags.set("dragon_uuid", uuid_tag(fight.dragon)) : tags.erase("dragon_uuid");
}

void read_forced_chunks(Fields tickets, WorldRecord& record) {
  for (const Tag& ticket : tickets.list("tickets")) {
    const Tag* place = Fields(&ticket).find("chunk_pos");
    const auto* at = place != nullptr ? place->as<nbt::IntArray>() : nullptr;
    if (Fields(&ticket).name("type") == "forced" && at != nullptr && at->size() == 2 &&
        within_world_limits({at->front() * 16.0, 0, at->back() * 16.0})) {
      record.forced_chunks[{at->front(), at->back()}] = {};
    }
  }
}

List write_forced_chunks(const WorldRecord& record) {
  constexpr std::int32_t ticking_level = 31;
  List tickets;
  for (const auto& [at, forced] : record.forced_chunks) {
    tickets.push_back({compound(
        {{"type", name_tag("forced")}, {"chunk_pos", {nbt::IntArray{at.x, at.z}}}, {"level", {ticking_level}}})});
  }
  return tickets;
}

/// The game refuses a file that lacks a field.
void add_missing(Compound& tags, std::vector<nbt::Entry> usual) {
  for (nbt::Entry& entry : usual) {
    if (tags.find(entry.name) == nullptr) {
      tags.set(std::move(entry.name), std::move(entry.tag));
    }
  }
}

void write_level_itself(Compound& level, const Passage& passage) {
  constexpr std::int32_t anvil_format = 19133;
  level.set("version", {anvil_format});
  level.set("DataVersion", {exported_version});
  level.set(
      "Version",
      {compound(
          {{"Id", {exported_version}}, {"Name", {"26.1"}}, {"Series", {"main"}}, {"Snapshot", flag_tag(false)}})});
  level.set("Time", {static_cast<std::int64_t>(passage.tick)});
  level.set("initialized", flag_tag(true));
  add_missing(level, {{"LevelName", {passage.world.name}},
                      {"GameType", {0}},
                      {"allowCommands", flag_tag(false)},
                      {"DataPacks", {compound({{"Enabled", {List{Tag{"vanilla"}}}}, {"Disabled", {List()}}})}}});
  add_missing(inside(level, "difficulty_settings"), {{"hardcore", flag_tag(false)}, {"locked", flag_tag(false)}});
}

}  // namespace

std::uint64_t game_time_of(const Compound& files) {
  return std::clamp<std::int64_t>(long_in(Fields(files.find("level")), "Time"), 0, latest_tick);
}

std::int64_t day_time_of(const Compound& files) {
  const Fields clock(Fields(files.find("world_clocks")).find("minecraft:overworld"));
  return std::clamp<std::int64_t>(long_in(clock, "total_ticks"), 0, latest_tick);
}

Placement spawn_in(const WorldRecord& record, const WorldInfo& world) {
  const auto chosen = record.environment.empty() ? std::nullopt : record.environment.begin()->second.spawn;
  return chosen ? *chosen : Placement{spawn_of(world).corner() + Vec3{0.5, 0, 0.5}};
}

WorldRecord read_level(Compound files, const Passage& passage, Remarks& remarks) {
  WorldRecord record{.tick = passage.tick};
  const Transcript tags(files, Transcript::Way::in, remarks);
  tags.within("game_rules", [&](const Transcript& rules) { copy_rules(rules, record, passage.world); });
  copy_environment(tags, record.environment[{}], passage);
  read_forced_chunks(Fields(files.find("chunk_tickets")), record);
  if (const auto fight = read_fight(Fields(files.find("ender_dragon_fight")), passage);
      fight && passage.world.dimension_type.ends_with("the_end")) {
    record.dragon_fight[{}] = *fight;
  }
  return record;
}

void write_level(Compound& files, const WorldRecord& record, const Passage& passage, std::int64_t day_time) {
  Remarks none;
  const Transcript tags(files, Transcript::Way::out, none);
  WorldRecord rules_only{.game_rules = record.game_rules};
  tags.within("game_rules", [&](const Transcript& rules) { copy_rules(rules, rules_only, passage.world); });
  Environment environment = record.environment.empty() ? Environment{} : record.environment.begin()->second;
  environment.spawn = spawn_in(record, passage.world);
  copy_environment(tags, environment, passage);
  Compound& weather = inside(files, "weather");
  weather.set("clear_weather_time", {0});
  add_missing(
      weather,
      {{"raining", flag_tag(false)}, {"thundering", flag_tag(false)}, {"rain_time", {0}}, {"thunder_time", {0}}});
  // The game's codec takes whole numbers here, where level.dat had doubles.
  for (const char* key : {"warning_blocks", "warning_time"}) {
    inside(files, "world_border").set(key, {Fields(files.find("world_border")).whole(key, 0)});
  }
  inside(inside(files, "world_clocks"), "minecraft:overworld").set("total_ticks", {day_time});
  inside(files, "chunk_tickets").set("tickets", {write_forced_chunks(record)});
  if (!record.dragon_fight.empty()) {
    write_fight(inside(files, "ender_dragon_fight"), record.dragon_fight.begin()->second);
  } else if (!passage.world.dimension_type.ends_with("the_end")) {
    files.erase("ender_dragon_fight");
  }
  write_level_itself(inside(files, "level"), passage);
}

}  // namespace orrery::anvil
