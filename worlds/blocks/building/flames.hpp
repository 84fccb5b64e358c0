#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Puts out candles, a candle on a cake or a campfire, with the sound. False if it was not lit.
bool put_out_flame(Tx& tx, PlacedBlock block);

}  // namespace orrery
