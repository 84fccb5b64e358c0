#pragma once

#include "worlds/mobs/species.hpp"

// A piglin takes a gold ingot, looks at it for six seconds, and throws something in return.
namespace orrery {

ItemStack draw_barter(Random& random);

/// For a species' `interact` and `slain`.
bool accept_gold(const Mob& mob, const Offer& offer);
void drop_admired_gold(const Mob& mob, EntityId killer);
/// One second of looking at the gold. False if it has none.
bool admire_gold(const Mob& mob);

namespace goals {

/// Stands still while it looks at its gold.
Goal admire();
/// Picks up a gold ingot that lies nearby.
Goal fetch_gold();

}  // namespace goals
}  // namespace orrery
