#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::net {

/// Only what a client draws: a sign's text or a campfire's food, never a chest's stacks. Empty for most.
nbt::Compound shown_data_of(const BlockEntity& row);

/// Appends one whole frame.
void write_block_entity(Bytes& out, BlockPos at, BlockEntityKind kind, const nbt::Compound& shown);

}  // namespace orrery::net
