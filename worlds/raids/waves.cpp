#include "worlds/raids/waves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/raids/roll_call.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/villages/life/pursuits.hpp"

namespace orrery {
namespace {

struct Troop {
  EntityKind kind{};
  std::array<int, Raid::most_waves> by_wave{};
};

/// The first to come is the captain.
constexpr std::array troops{
    Troop{entity_kinds::vindicator, {0, 2, 0, 1, 4, 2, 5}}, Troop{entity_kinds::evoker, {0, 0, 0, 0, 1, 1, 2}},
    Troop{entity_kinds::pillager, {4, 3, 3, 4, 4, 4, 2}}, Troop{entity_kinds::witch, {0, 0, 0, 3, 0, 0, 1}},
    Troop{entity_kinds::ravager, {0, 0, 1, 0, 1, 0, 2}}};

/// The furthest that ticks is taken.
constexpr std::array muster_distances_blocks{64, 48, 32, 16, 4};
constexpr int tries_per_distance = 12;
/// The horn's sound carries only a few blocks, so it is blown this far from each player, on the raiders' side.
constexpr double horn_distance_blocks = 13;
constexpr double horn_reach_blocks = 15;
constexpr float horn_volume = 64;

int most_extras(EntityKind kind, int wave, bool is_bonus_wave, Difficulty difficulty, Random& random) {
  const bool easy = difficulty == Difficulty::easy;
  if (kind == entity_kinds::vindicator || kind == entity_kinds::pillager) {
    const int usual = difficulty == Difficulty::hard ? 2 : 1;
    return easy ? random.below(2) : usual;
  }
  const bool may_have_one =
      (kind == entity_kinds::witch && wave > 2 && wave != 4) || (kind == entity_kinds::ravager && is_bonus_wave);
  return may_have_one && !easy ? 1 : 0;
}

std::optional<EntityKind> rider_in(int wave, bool on_first_ravager) {
  if (wave >= wave_count_on(Difficulty::hard)) {
    return on_first_ravager ? entity_kinds::evoker : entity_kinds::vindicator;
  }
  return wave == wave_count_on(Difficulty::normal) ? std::optional(entity_kinds::pillager) : std::nullopt;
}

std::optional<Vec3> mustering_place(const View& view, BlockPos center, Random& random) {
  for (const int distance : muster_distances_blocks) {
    for (int tries = 0; tries < tries_per_distance; ++tries) {
      const Vec3 way = direction_of({.yaw = static_cast<float>(random.below(360))});
      const auto at = open_surface(view, entity_kinds::ravager, block_at(center.center() + way * distance));
      if (at && (at->center() - center.center()).length_squared() < raid_range_blocks * raid_range_blocks) {
        return standing_in(*at);
      }
    }
  }
  return std::nullopt;
}

void sound_horn(Tx& tx, BlockPos center, Vec3 muster) {
  const Crowd listeners = watchers_in(tx);
  Crowd horns({});
  for (const Vec3 listener : listeners.places()) {
    if ((listener - center.center()).length_squared() > raid_range_blocks * raid_range_blocks ||
        horns.any_within(listener, horn_reach_blocks)) {
      continue;
    }
    const float yaw = listener == muster ? 0 : rotation_along(muster - listener).yaw;
    const Vec3 horn = listener + direction_of({.yaw = yaw}) * horn_distance_blocks;
    play_sound(tx, "event.raid.horn", horn, {.source = SoundSource::neutral, .volume = horn_volume});
    horns.add(horn);
  }
}

}  // namespace

int wave_count_on(Difficulty difficulty) {
  constexpr std::array by_difficulty{0, 3, 5, Raid::most_waves};
  return by_difficulty.at(static_cast<std::size_t>(difficulty));
}

bool has_more_waves(const Raid& raid) {
  return raid.waves_sent < raid.wave_count + (raid.omen_level > 1 ? 1 : 0);
}

std::vector<Recruit> next_wave_of(const Raid& raid, Difficulty difficulty, Random& random) {
  const int wave = raid.waves_sent + 1;
  std::vector<Recruit> recruits;
  for (const Troop& troop : troops) {
    // The omen's extra wave is like the last.
    const int count = troop.by_wave.at(static_cast<std::size_t>(std::min(wave, raid.wave_count) - 1)) +
                      random.between(0, most_extras(troop.kind, wave, wave > raid.wave_count, difficulty, random));
    for (int index = 0; index < count; ++index) {
      recruits.push_back({troop.kind});
      if (const auto rider = rider_in(wave, index == 0); rider && troop.kind == entity_kinds::ravager) {
        recruits.push_back({*rider, true});
      }
    }
  }
  return recruits;
}

bool send_wave(Tx& tx, Uuid key, Raid& raid) {
  Random random = tx.random("wave", key.low);
  const auto muster = mustering_place(tx, raid.center, random);
  if (!muster) {
    return false;
  }
  raid.full_health = 0;
  for (const Recruit& recruit : next_wave_of(raid, difficulty_of(tx), random)) {
    const EntityId raider = tx.spawn(make_entity(recruit.kind, {*muster}));
    tx.set(raider, Raider{key});
    if (raid.members.empty()) {
      make_captain(tx, raider);
    } else if (recruit.rides) {
      mount(tx, raider, tx.entity_with(raid.members.back().uuid));
    }
    raid.members.push_back(member_record(tx, raider));
    raid.full_health += raid.members.back().health;
  }
  ++raid.waves_sent;
  sound_horn(tx, raid.center, *muster);
  sound_alarm(tx, raid.center);
  return true;
}

}  // namespace orrery
