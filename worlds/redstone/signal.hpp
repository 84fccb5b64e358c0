#pragma once

#include "worlds/store/view.hpp"

// How much redstone power reaches a place, from 0 to 15. Blocks give it through their `power` and `strong_power` hooks.
namespace orrery {

inline constexpr int full_power = 15;

/// Wire leaves out what other wire gives, or it would keep itself powered through the block that it lies on.
enum class WirePower : std::uint8_t { counted, ignored };

/// What the block on `side` gives to `at`: its own power, and if it conducts, the strong power that goes into it.
int power_from(const View& view, BlockPos at, Face side, WirePower wire = WirePower::counted);

/// The greatest `power_from` of the six sides.
int strongest_power_into(const View& view, BlockPos at, WirePower wire = WirePower::counted);

/// What works a door, a lamp or a hopper.
bool is_powered(const View& view, BlockPos at);

/// Pistons, droppers and dispensers also answer to power for the place above them.
bool is_powered_here_or_above(const View& view, BlockPos at);

}  // namespace orrery
