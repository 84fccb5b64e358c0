#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// The other half of a double chest, if that is there and points back. None for any other container.
std::optional<PlacedBlock> partner_of(const View& view, PlacedBlock chest);

/// Whether this half of a double chest has the upper slots.
bool is_first_half(BlockState chest);

}  // namespace orrery
