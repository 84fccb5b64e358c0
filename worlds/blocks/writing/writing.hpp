#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

// An edit that is not allowed changes nothing, and the client is put right.
namespace orrery {

/// Only for the player who was last shown the sign's editor, while they stay near.
void edit_sign(Tx& tx, EntityId player, const actions::EditSign& edit);
/// Writes in, or signs, a book and quill in the hotbar or the off hand.
void edit_book(Tx& tx, EntityId player, const actions::EditBook& edit);

}  // namespace orrery
