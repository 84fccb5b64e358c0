#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

inline constexpr std::int64_t day_length_ticks = 24'000;

/// In degrees: 0 at noon, 180 at midnight.
double sun_angle(const View& view);

/// How much dimmer sky light is than at a clear noon, from 0 to 11.
int sky_darkening(const View& view);

/// Night or a storm, when players may sleep. Never in the nether or the end.
bool is_dark_outside(const View& view);

/// The light that plants and mobs go by: `light_at` with the sky as it is now.
int brightness_at(const View& view, BlockPos at);

/// For a night that was slept through. The weather clears at once, and the group's clock follows within a few ticks.
/// Each is left alone if its game rule is off.
void skip_to_morning(Tx& tx);

}  // namespace orrery
