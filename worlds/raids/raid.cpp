#include "worlds/raids/raid.hpp"

#include <algorithm>
#include <utility>

#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/raids/bar.hpp"
#include "worlds/raids/roll_call.hpp"
#include "worlds/raids/waves.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/village.hpp"

namespace orrery {
namespace {

constexpr std::int32_t longest_raid_ticks = 48'000;
constexpr std::int32_t securing_ticks = 40;
constexpr std::int32_t aftermath_ticks = 600;
constexpr std::int32_t hero_ticks = 48'000;
constexpr std::size_t most_heroes = 1024;
constexpr std::int32_t village_check_ticks = 40;
constexpr int village_radius_chunks = 3;
/// How far from its middle a raid looks for what is left of a village.
constexpr int remnant_blocks = 32;

bool are_raids_possible(const View& view) {
  return rule_is_on(view, GameRule::raids) && difficulty_of(view) != Difficulty::peaceful && !is_nether(view);
}

bool is_decided(const Raid& raid) {
  return raid.stage == RaidStage::won || raid.stage == RaidStage::lost;
}

void enter_stage(Raid& raid, RaidStage stage) {
  raid.stage = stage;
  raid.stage_ticks = 0;
}

/// A place that is in the village: its middle if that will do, which a ring of houses may leave outside.
std::optional<BlockPos> heart_of_village(const View& view, BlockPos at) {
  const auto middle = village_around(view, at.center());
  return middle && !village_around(view, middle->center()) ? at : middle;
}

/// The raid follows what is left of its village. One that seems empty may only be partly loaded, as after a restart.
bool has_village_fallen(Tx& tx, Raid& raid) {
  if (village_around(tx, raid.center.center())) {
    return false;
  }
  if (!require_around(tx, raid.center, village_radius_chunks * 16)) {
    return false;
  }
  for (const ChunkPos way : neighbours_of({0, 0})) {
    if (const auto heart =
            heart_of_village(tx, raid.center + BlockPos{way.x * remnant_blocks, 0, way.z * remnant_blocks})) {
      raid.center = *heart;
      return false;
    }
  }
  return true;
}

void honour_heroes(Tx& tx, const Raid& raid) {
  for (const Uuid uuid : raid.heroes) {
    if (const EntityId hero = tx.entity_with(uuid); is_player(tx, hero) && !is_spectator(tx, hero)) {
      add_effect(tx, hero,
                 {.effect = effects::hero_of_the_village,
                  .ticks = hero_ticks,
                  .amplifier = raid.omen_level - 1,
                  .particles = false});
    }
  }
}

/// Returns whether the raid goes on, for these two.
bool run_stage(Tx& tx, Uuid key, Raid& raid) {
  if (raid.stage == RaidStage::gathering && raid.stage_ticks >= raid_gathering_ticks) {
    enter_stage(raid, RaidStage::fighting);
    return send_wave(tx, key, raid);
  }
  if (raid.stage == RaidStage::fighting) {
    call_roll(tx, raid);
    if (raid.members.empty()) {
      enter_stage(raid, has_more_waves(raid) ? RaidStage::gathering : RaidStage::securing);
    }
  } else if (raid.stage == RaidStage::securing && raid.stage_ticks >= securing_ticks) {
    enter_stage(raid, RaidStage::won);
    honour_heroes(tx, raid);
  }
  return true;
}

bool run_step(Tx& tx, Uuid key, Raid& raid) {
  raid.stage_ticks += raid_step_ticks;
  if (is_decided(raid)) {
    return raid.stage_ticks < aftermath_ticks;
  }
  raid.age_ticks += raid_step_ticks;
  if (raid.age_ticks % village_check_ticks == 0 && has_village_fallen(tx, raid)) {
    enter_stage(raid, RaidStage::lost);
    return raid.waves_sent > 0;
  }
  return raid.age_ticks < longest_raid_ticks && run_stage(tx, key, raid);
}

}  // namespace

std::optional<Uuid> raid_around(const View& view, Vec3 at) {
  std::optional<Uuid> nearest;
  double least = raid_range_blocks * raid_range_blocks;
  for (const auto& [key, raid] : view.rows<Raid>()) {
    if (const double squared = (raid.center.center() - at).length_squared(); squared < least && !is_decided(raid)) {
      least = squared;
      nearest = key;
    }
  }
  return nearest;
}

void start_raid(Tx& tx, BlockPos at, int omen_level) {
  const auto center = are_raids_possible(tx) ? heart_of_village(tx, at) : std::nullopt;
  if (!center) {
    return;
  }
  Random random = tx.random("raid", center->chunk().packed());
  const Uuid key = raid_around(tx, center->center()).value_or(Uuid{random.next(), random.next()});
  const auto* running = tx.row<Raid>(key);
  Raid raid = running != nullptr
                  ? *running
                  : Raid{.center = *center, .omen_level = 0, .wave_count = wave_count_on(difficulty_of(tx))};
  raid.omen_level = std::clamp(raid.omen_level + omen_level, 1, Raid::highest_omen_level);
  tx.put_row(key, std::move(raid));
}

void advance_raid(Tx& tx, Uuid key) {
  Raid raid = *tx.row<Raid>(key);
  const bool possible = are_raids_possible(tx);
  if (possible && (!tx.ticking(raid.center.chunk()) || !tx.surrounded(raid.center.chunk()))) {
    tx.erase_row<LocalBar>(key);
  } else if (possible && run_step(tx, key, raid)) {
    tx.put_row(key, bar_of(raid));
    tx.put_row(key, std::move(raid));
  } else {
    call_off_raid(tx, key);
  }
}

void call_off_raid(Tx& tx, Uuid key) {
  if (const auto* raid = tx.row<Raid>(key)) {
    for (const RaidMember& member : raid->members) {
      discharge_raider(tx, tx.entity_with(member.uuid));
    }
  }
  tx.erase_row<Raid>(key);
  tx.erase_row<LocalBar>(key);
}

const Raid* raid_of(const View& view, EntityId mob) {
  const auto* raider = view.find<Raider>(mob);
  return raider != nullptr ? view.row<Raid>(raider->raid) : nullptr;
}

void credit_raider_kill(Tx& tx, EntityId raider, EntityId killer) {
  const Raid* current = raid_of(tx, raider);
  if (current == nullptr || !is_player(tx, killer)) {
    return;
  }
  Raid raid = *current;
  const Uuid hero = tx.get<Identity>(killer).uuid;
  if (raid.heroes.size() < most_heroes && std::ranges::find(raid.heroes, hero) == raid.heroes.end()) {
    raid.heroes.push_back(hero);
    tx.put_row(tx.get<Raider>(raider).raid, std::move(raid));
  }
}

}  // namespace orrery
