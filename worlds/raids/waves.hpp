#pragma once

#include <vector>

#include "worlds/model/environment.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Before each wave.
inline constexpr std::int32_t raid_gathering_ticks = 300;

int wave_count_on(Difficulty difficulty);
bool has_more_waves(const Raid& raid);

/// Who comes in a raid's next wave. Each ravager is followed by its rider, if it has one.
struct Recruit {
  EntityKind kind{};
  bool rides = false;
};
std::vector<Recruit> next_wave_of(const Raid& raid, Difficulty difficulty, Random& random);

/// Spawns the next wave around the village, and sounds the horn. False if there is nowhere for it to stand.
bool send_wave(Tx& tx, Uuid key, Raid& raid);

}  // namespace orrery
