#pragma once

#include "worlds/model/environment.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

const Environment& environment_of(const View& view);
void set_environment(Tx& tx, const Environment& environment);

inline Difficulty difficulty_of(const View& view) {
  return environment_of(view).difficulty;
}

/// From 0 to 6. It rises over a world's first 50 hours, and is the same everywhere in it.
double local_difficulty(const View& view);

/// Where a player without a bed starts. Its chunk may not be loaded, and blocks may stand there by now.
BlockPos world_spawn(const View& view);

bool is_nether(const View& view);
bool is_overworld(const View& view);

double border_size(const Border& border, std::uint64_t tick);
/// How far the place is inside the world border; below 0 outside it.
double distance_to_border(const View& view, Vec3 at);

}  // namespace orrery
