#pragma once

#include "worlds/mobs/species.hpp"

// A captain is whoever wears the ominous banner.
namespace orrery {

const ItemStack& ominous_banner();
void make_captain(Tx& tx, EntityId mob);

/// A captain leaves its banner, and a pillager that led no raid an ominous bottle too.
void drop_captains_spoils(const Mob& mob);

}  // namespace orrery
