#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Shows that the number of players who hold a chest, a barrel or a shulker box open has changed.
void move_lid(Tx& tx, BlockPos at, int viewers_before, int viewers);

}  // namespace orrery
