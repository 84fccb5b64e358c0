#pragma once

#include "worlds/model/boss_bar.hpp"
#include "worlds/model/raids.hpp"

namespace orrery {

/// It fills while a wave gathers, and empties with the raiders' health.
LocalBar bar_of(const Raid& raid);

}  // namespace orrery
