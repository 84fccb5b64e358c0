#pragma once

#include "worlds/inventory/menu_kind.hpp"
#include "worlds/model/actions.hpp"

// A beacon's one number is the height of its pyramid. Its data names its powers, as the game saves them.
namespace orrery {

MenuRules beacon_menu();

/// For a player who has a beacon open. False, and nothing changes, without a payment or a pyramid that is high enough.
bool buy_powers(Tx& tx, EntityId player, const actions::ChoosePowers& powers);

}  // namespace orrery
