#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

enum class Errand : std::uint8_t { under_way, arrived, failed };

/// For a goal's `run`: walks up to the block in `mind.place`, in several goes if need be. It uses `mind.count`.
Errand run_errand(const Mob& mob, const Goal& goal, Mind& mind);

}  // namespace orrery
