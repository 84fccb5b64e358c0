#pragma once

#include <cstdint>

#include "worlds/store/tx.hpp"

namespace orrery {

/// It is given up after this long on dry land.
inline constexpr std::int32_t stranded_bobber_ticks = 1200;

/// Whether its angler is here, alive, near enough, and has a rod in hand.
bool is_on_line(const View& view, EntityId bobber);

void update_bobber(Tx& tx, EntityId bobber);

}  // namespace orrery
