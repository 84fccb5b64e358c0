#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

/// Piglins and their brutes; hoglins and zoglins.
void add_piglins(SpeciesTable& table);
void add_hoglins(SpeciesTable& table);

enum class Trespass : std::uint8_t { opening, breaking };

/// If piglins guard such a block, those nearby turn on the player: all for breaking it, and for opening it those who
/// see that.
void offend_piglins(Tx& tx, EntityId player, BlockState block, Trespass trespass);

}  // namespace orrery
