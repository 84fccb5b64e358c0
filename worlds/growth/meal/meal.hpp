#pragma once

#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

/// Brings up seagrass around `middle`, and coral in a warm ocean. False unless that is still water.
bool feed_seabed(Tx& tx, BlockPos middle, Random& random);

void add_undergrowth(Behaviours& behaviours);
void add_fed_plants(Behaviours& behaviours);

}  // namespace orrery
