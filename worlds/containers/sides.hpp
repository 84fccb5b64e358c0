#pragma once

#include <cstdint>
#include <span>

#include "worlds/model/block_entity.hpp"

// What each kind of container allows hoppers and droppers.
namespace orrery {

/// The slots behind one face, in the order in which they are tried. None for a campfire, a lectern or an ender chest.
std::span<const std::uint8_t> slots_behind(const BlockEntity& container, Face side);

/// How many of the stack's kind the slot may hold; 0 if it refuses them.
int slot_capacity(BlockEntityKind kind, int slot, const ItemStack& stack);

/// Whether the slot gives this stack up.
bool slot_releases(BlockEntityKind kind, int slot, const ItemStack& stack);

}  // namespace orrery
