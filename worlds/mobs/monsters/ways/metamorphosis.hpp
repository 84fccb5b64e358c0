#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

/// For a species' `each_second`. Under water a husk becomes a zombie and a zombie a drowned, in powder snow a skeleton
/// a stray, and outside the nether piglins and hoglins become undead. The new mob keeps the old one's gear and names.
void undergo_metamorphosis(const Mob& mob);

}  // namespace orrery
